"""Where each file goes in the page's file system, which shows none of the author's own paths."""

import os
from collections.abc import Iterable
from pathlib import Path

from wiles import content
from wiles.export.program import SITE
from wiles.files import real_path

_BUILT_IN = {
    content.ASSETS: f"{SITE}/wiles/assets",
    content.BEHAVIOURS: f"{SITE}/wiles/bundled/behaviours",
    content.TILED_MAPS: f"{SITE}/wiles/bundled/tiled_maps",
}


class Places:
    """Files below one of the `tops` keep their layout, so a map finds the same nearest folders."""

    def __init__(self, game_folder: Path | None, tops: Iterable[Path]) -> None:
        self._roots = dict(_BUILT_IN)
        for top in sorted(set(tops), key=lambda top: (len(top.parts), top)):
            if not any(map(top.is_relative_to, self._roots)):
                name = top.name if top == game_folder else "workspace"
                self._roots[top] = f"/game/{len(self._roots) - len(_BUILT_IN)}/{_as_text(name)}"
        self._elsewhere: dict[Path, str] = {}

    def of(self, path: Path) -> str:
        for spelling in Path(os.path.abspath(path)), real_path(path):  # noqa: PTH100
            for folder, root in self._roots.items():
                if spelling.is_relative_to(folder):
                    return f"{root}/{_as_text(spelling.relative_to(folder).as_posix())}"
        place = f"/game/elsewhere/{len(self._elsewhere)}/{_as_text(path.name)}"
        return self._elsewhere.setdefault(real_path(path), place)


def _as_text(name: str) -> str:
    """A file's name may hold bytes that are not UTF-8, which the page's file system refuses."""
    return name.encode(errors="backslashreplace").decode().replace("\\", "%")
