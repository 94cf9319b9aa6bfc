"""Looks made from the pictures in a `looks/` folder. See docs/guides/pictures-and-sound.md.

A picture that cannot be used is reported and left out. It does not stop the map, which may not
need it.
"""

import os
import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from wiles.files import OnUnreadable, find_files, nearest_folder, real_path
from wiles.maps import limits
from wiles.maps.images import BadImage, open_image
from wiles.maps.level import Art, Frame, Picture
from wiles.maps.references import LOOK_PREFIX, follow, recorded_looks
from wiles.problems import Problem
from wiles.space import DIRECTIONS

LOOKS_FOLDER = "looks"
FRAME_MILLISECONDS = 120
_SUFFIXES = (".png", ".gif", ".webp", ".jpg", ".jpeg", ".bmp")
_OPTION = re.compile(r"([1-9][0-9]{0,4}) ?(frame|ms|tile)s?")


@dataclass(frozen=True)
class _FileName:
    """What a name such as `bat.4frames.80ms.2tiles.once.png` asks for."""

    look: str
    frames: int | None
    milliseconds: int | None
    tiles: int | None
    once: bool


def look_files(map_path: Path, on_unreadable: OnUnreadable = lambda _: None) -> list[Path]:
    """The pictures in a map's looks folder, at any depth, except hidden ones.

    Their paths are relative if the map's is, like those of the files that it names.
    """
    folder = nearest_folder(LOOKS_FOLDER, map_path)
    if folder is None:
        return []
    if not map_path.is_absolute():
        folder = Path(os.path.relpath(folder))
    return find_files(folder, _SUFFIXES, on_unreadable)


def look_names(file: Path) -> set[str]:
    """The looks that the folder nearest to a map or script names. No picture is opened."""
    return set(map(look_name, look_files(file)))


def look_name(picture: Path) -> str:
    return _name_parts(picture.stem)[0]


def read_look_files(
    map_path: Path, tile_size: tuple[int, int], in_use: Collection[Path], problems: list[Problem]
) -> dict[str, Art]:
    """The looks by name. Files that are `in_use` as a tileset's or a layer's image are skipped."""
    references = _references(map_path, problems)
    if len(references) > limits.LOOK_FILES:
        cause = f"its looks folder has over {limits.LOOK_FILES:,} pictures, so none is used."
        problems.append(Problem(map_path, "too-large", cause))
        return {}
    looks: dict[str, Art] = {}
    skipped, pixels = set(map(real_path, in_use)), 0
    for reference in references:
        path = follow(map_path, reference)
        if real_path(path) in skipped:
            continue
        try:
            # The name comes from the reference because a recording may shorten a file's name.
            name = _parse_name(Path(reference).stem)
            if name.look in looks:
                other = looks[name.look].frames[0].picture.path
                cause = f"{other} is also the look '{name.look}', and is the one used."
                problems.append(Problem(path, "duplicate-look", cause, "warning"))
                continue
            art = _read_art(path, name, tile_size, limits.IMAGE_SIDE**2 - pixels)
        except BadImage as error:
            problems.append(Problem(path, error.code, f"this picture {error.cause}."))
        else:
            looks[name.look] = art
            pixels += sum(frame.picture.width * frame.picture.height for frame in art.frames)
    return looks


def replace_looks(looks: Mapping[str, Art], newer: Mapping[str, Art]) -> dict[str, Art]:
    """Both together. A newer look also removes the older one's pictures for its headings."""
    stale = {f"{name}_{heading}" for name, heading in product(newer, DIRECTIONS)}
    return {name: art for name, art in looks.items() if name not in stale} | dict(newer)


def _references(map_path: Path, problems: list[Problem]) -> list[str]:
    if (recorded := recorded_looks()) is not None:
        return recorded
    files = look_files(map_path, problems.append)
    relative = (Path(os.path.relpath(path, map_path.parent)) for path in files)
    return [f"{LOOK_PREFIX}./{path.as_posix()}" for path in relative]


def _name_parts(stem: str) -> list[str]:
    # macOS stores an accented letter as two characters, where a script has one.
    return [part.strip() for part in unicodedata.normalize("NFC", stem).lower().split(".")]


def _parse_name(stem: str) -> _FileName:
    look, *options = _name_parts(stem)
    numbers: dict[str, int] = {}
    for option in options:
        match = _OPTION.fullmatch(option)
        if match and match[2] not in numbers:
            numbers[match[2]] = int(match[1])
        elif option != "once":
            raise BadImage(
                "bad-look-name",
                f"has {option!r} in its name. After the look's name and a dot may come, once each,"
                " options like 4frames, 80ms, 2tiles and once",
            )
    return _FileName(
        look, numbers.get("frame"), numbers.get("ms"), numbers.get("tile"), "once" in options
    )


def _read_art(path: Path, name: _FileName, tile_size: tuple[int, int], pixels_left: int) -> Art:
    size, durations = _decode(path, pixels_left)
    if len(durations) == 1:
        frames = _strip_frames(path, size, name)
    elif name.frames not in (None, len(durations)):
        cause = f"is an animation of {len(durations)} frames, but its name says {name.frames}"
        raise BadImage("bad-look-name", cause)
    else:
        frames = [
            Frame(Picture(path, 0, 0, *size, index=index), name.milliseconds or duration)
            for index, duration in enumerate(durations)
        ]
    width, height = frames[0].picture.size
    grid = (max(1, round(width / name.tiles)),) * 2 if name.tiles else tile_size
    if max(width / grid[0], height / grid[1]) > limits.LOOK_TILES:
        raise BadImage(
            "too-large",
            f"would be {width / grid[0]:.3g} x {height / grid[1]:.3g} tiles; the limit is"
            f" {limits.LOOK_TILES} a side. To draw it 2 tiles wide, name it"
            f" {name.look}.2tiles{path.suffix}",
        )
    return Art(tuple(frames), properties={"once": name.once}, grid=grid)


def _decode(path: Path, pixels_left: int) -> tuple[tuple[int, int], list[int]]:
    """An image's size and the duration of each frame. Every frame is decoded, to find damage."""
    durations = []
    with open_image(path) as image:
        count = getattr(image, "n_frames", 1)
        _check_count(count)
        if count * image.width * image.height > min(limits.LOOK_SIDE**2, pixels_left):
            raise BadImage(
                "too-large",
                f"is over the limit of {limits.LOOK_SIDE} x {limits.LOOK_SIDE} pixels for all the"
                f" frames of a look, or {limits.IMAGE_SIDE} x {limits.IMAGE_SIDE} for all looks",
            )
        for index in range(count):
            image.seek(index)
            image.load()
            durations.append(round(image.info.get("duration", 0)) or FRAME_MILLISECONDS)
        return image.size, durations


def _strip_frames(path: Path, size: tuple[int, int], name: _FileName) -> list[Frame]:
    width, height = size
    count = name.frames or (1 if width % height else width // height)
    _check_count(count)
    if width % count:
        cause = f"is {width} pixels wide, which does not divide into {count} frames"
        raise BadImage("bad-look-name", cause)
    step, duration = width // count, name.milliseconds or FRAME_MILLISECONDS
    return [Frame(Picture(path, left, 0, step, height), duration) for left in range(0, width, step)]


def _check_count(frames: int) -> None:
    if frames > limits.LOOK_FRAMES:
        raise BadImage("too-large", f"has {frames:,} frames; the limit is {limits.LOOK_FRAMES}")
