"""Looks written as strips in a `looks/` folder, as an author's would be."""

from collections.abc import Iterable
from pathlib import Path

from art.sheet import Tile, compose
from wiles.maps.look_files import FRAME_MILLISECONDS


def write_strips(looks: Path, tiles: Iterable[Tile]) -> None:
    looks.mkdir(parents=True, exist_ok=True)
    for tile in tiles:
        width, height = tile.frames[0].size
        frames = ((frame, n * width, 0) for n, frame in enumerate(tile.frames))
        strip = compose((width * len(tile.frames), height), *frames)
        strip.save(looks / _file_name(tile), optimize=True)


def _file_name(tile: Tile) -> str:
    """The look's name, with the options that differ from the defaults."""
    (width, height), count = tile.frames[0].size, len(tile.frames)
    [milliseconds] = set(tile.durations)
    options = {
        f"{count}frame{'s' * (count > 1)}": width != height,
        f"{milliseconds}ms": milliseconds != FRAME_MILLISECONDS,
        "once": "once" in tile.properties,
    }
    return ".".join([tile.name, *(option for option, needed in options.items() if needed), "png"])
