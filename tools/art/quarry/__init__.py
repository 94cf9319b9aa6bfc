"""The pictures of Stand Well Back, written into its own folder as an author's would be."""

from pathlib import Path

from art.quarry import auger, cast, ground, props
from art.sheet import Tile
from art.strips import write_strips


def tiles() -> list[Tile]:
    return [tile for group in (cast, auger, props) for tile in group.tiles()]


def build(game: Path) -> None:
    write_strips(game / "looks", tiles())
    (game / "tilesets").mkdir(exist_ok=True)
    for name, rock in ground.SETTINGS.items():
        ground.setting(name, rock).write(game / "tilesets")
