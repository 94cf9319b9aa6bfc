"""What `wiles export` tells the binding about the game that it packed."""

import json
from dataclasses import asdict, dataclass
from typing import Self

MANIFEST_FILE = "/game/manifest.json"


@dataclass(frozen=True)
class Manifest:
    """Paths are those of the page's file system."""

    title: str
    maps: list[str]
    is_arcade: bool
    game_file: str | None
    references: dict[str, dict[str, str]]
    """For each Tiled file, where each reference in it leads. The text of a reference may be an
    absolute path, or go through a link, and so mean nothing in the page."""

    def encode(self) -> bytes:
        return json.dumps(asdict(self)).encode()

    @classmethod
    def decode(cls, data: bytes) -> Self:
        return cls(**json.loads(data))
