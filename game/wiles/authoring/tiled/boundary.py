"""Finds a map's workspace, and the files that are outside it."""

from collections.abc import Iterable
from pathlib import Path

from wiles import content
from wiles.files import is_inside, real_path
from wiles.lang.search_path import scripts_folder_in

PROJECT_SUFFIX = ".tiled-project"


def projects_in(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"[!.]*{PROJECT_SUFFIX}"))


def workspace_of(map_path: Path) -> Path:
    """Returns the nearest folder with a Tiled project or a scripts folder, else the map's own."""
    start = real_path(map_path.parent)
    marked = (
        each for each in (start, *start.parents) if projects_in(each) or scripts_folder_in(each)
    )
    return next(marked, start)


def files_outside(workspace: Path, paths: Iterable[Path]) -> list[Path]:
    """Returns the paths that lead neither into the workspace nor to the game's own files."""
    known = workspace, content.BEHAVIOURS, content.TILED_MAPS
    return [path for path in paths if not any(is_inside(path, folder) for folder in known)]
