"""Copies a stage's files into a PackedLevel, and builds a stage from one.

No path in a recording is ever followed on the disk. A Tiled file's references are looked up in the
recording's own table, so they work wherever the originals were, and can lead nowhere else.
"""

import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from weakref import finalize

from wiles import content
from wiles.authoring.recording.model import FileReference, PackedFile, PackedLevel, PackedMap
from wiles.authoring.tiled.boundary import files_outside, workspace_of
from wiles.files import real_path, write_file
from wiles.lang.library import Library, read_library
from wiles.maps.documents import read_document
from wiles.maps.images import BadImage, open_image
from wiles.maps.level import Level
from wiles.maps.load import load_level
from wiles.maps.references import noting_references, resolved_by
from wiles.problems import Problem, Refusal
from wiles.sim.core.stage import Stage
from wiles.sim.load.build import build_stage
from wiles.sim.load.vocabulary import VOCABULARY

_LONGEST_NAME = 60  # At four bytes a letter, this still fits any file system.
_STAGES_KEPT = 8
_ONCE_PYTHON = (
    "heroes/runner.foe",
    "rules/time_limit.foe",
    "things/fireball.foe",
    "things/fruit.foe",
    "things/items.foe",
)
"""The first release did these in Python, so a format 1 recording has no scripts for them."""


def plain_name(name: str) -> str:
    """Replaces any character that could make a file name act as a path."""
    return re.sub(r"[^\w .+()-]|^\.|[. ]\Z", "_", name[-_LONGEST_NAME:]) or "_"


def pack_map(map_path: Path) -> PackedMap:
    """Packs the map as it now is on disk. Raises a Refusal if it cannot be loaded."""
    with noting_references() as noted:
        load_level(map_path)
    files: dict[Path, PackedFile] = {}
    for path in dict.fromkeys([map_path, *noted.values()]):
        if path == map_path or is_tiled_asset(path):
            file = _pack_file(path)
            # Two tilesets can be alike in name and text, and yet lead to different pictures.
            while file in files.values():
                file = file._replace(name=plain_name(f"{len(files)}-{file.name[-40:]}"))
            files[path] = file
    references = (
        FileReference(files[holder], text, files.get(target))
        for (holder, text), target in noted.items()
    )
    return PackedMap(files[map_path], tuple(references))


def is_tiled_asset(path: Path) -> bool:
    """An unused "image" can be any file at all, and must not be passed on to other people."""
    with suppress(BadImage), open_image(path):
        return True
    for what in "tileset", "template":
        with suppress(Refusal):
            read_document(path, what)
            return True
    return False


def _pack_file(path: Path) -> PackedFile:
    name, whole = plain_name(path.name), real_path(path)
    if whole.suffix == ".png" and whole.is_relative_to(content.TILESETS):
        return PackedFile(name, stock=whole.relative_to(content.TILESETS).as_posix())
    try:
        return PackedFile(name, path.read_bytes())
    except OSError as error:
        cause = f"this cannot be read, to be recorded: {error.strerror}."
        raise Refusal(Problem(path, "missing-file", cause)) from None


def pack_scripts(library: Library) -> tuple[tuple[PackedFile, ...], ...]:
    built_in: list[PackedFile] = []
    own: list[PackedFile] = []
    shipped = content.BEHAVIOURS, content.TILED_MAPS
    edited = {path.name for path in library.sources if not any(map(path.is_relative_to, shipped))}
    for path, text in library.sources.items():
        if path.name in edited and path.is_relative_to(content.TILED_MAPS):
            continue  # A recording has one folder for both a game's script and the author's copy.
        folder = built_in if path.is_relative_to(content.BEHAVIOURS) else own
        folder.append(PackedFile(plain_name(path.name), text.encode()))
    # A script that has been copied into a second file is kept once, as a recording requires.
    return tuple(dict.fromkeys(built_in)), tuple(dict.fromkeys(own))


def outside_file_warnings(stage: Stage) -> list[Problem]:
    """Names each file that packing this stage copies from outside its workspace.

    A map or a link in someone else's folder can point at any picture or text on the disk. Whatever
    packs a stage to be shared must show these warnings.
    """
    level, scripts = stage.level, stage.library.sources
    workspace = workspace_of(level.path)
    return [
        outside_warning(path, workspace)
        for path in files_outside(workspace, [*level.files, *scripts])
        if path == level.path or path in scripts or is_tiled_asset(path)
    ]


def outside_warning(path: Path, workspace: Path) -> Problem:
    cause = (
        f"this file is outside {workspace}, and is packed with the level."
        " Make sure that you mean to share it."
    )
    return Problem(real_path(path), "outside-workspace", cause, "warning")


@cache
def stock_pictures() -> dict[str, Path]:
    paths = content.TILESETS.rglob("*.png")
    return {path.relative_to(content.TILESETS).as_posix(): path for path in paths}


class Unpacker:
    """Builds stages from packed levels, in a temporary folder that lasts as long as it does."""

    def __init__(self) -> None:
        self._folder = Path(mkdtemp(prefix="wiles-"))
        finalize(self, rmtree, self._folder, ignore_errors=True)
        self._paths: dict[PackedFile, Path] = {}
        self._level = lru_cache(_STAGES_KEPT)(self._load_level)
        self.stage = lru_cache(_STAGES_KEPT)(self._build_stage)

    def _build_stage(self, packed: PackedLevel) -> Stage:
        # These paths are only labels, which differ even where two scripts have one name.
        folders = [self._folder / f"scripts{depth}" for depth in range(len(packed.scripts))]
        texts = {
            folder / f"{index:05}" / file.name: file.data.decode(errors="replace")
            for folder, files in zip(folders, packed.scripts, strict=True)
            for index, file in enumerate(files)
        }
        for name in _ONCE_PYTHON if packed.first_release and folders else ():
            texts[folders[0] / name] = (content.BEHAVIOURS / name).read_text("utf-8")
        library = read_library(folders, VOCABULARY, texts=texts)
        level = self._level(packed.map)
        return build_stage(level, library, (), packed.first_release, packed.tweaks)

    def _load_level(self, packed_map: PackedMap) -> Level:
        table = {
            (self._path(holder), text): self._path(target) if target else self._folder / "missing"
            for holder, text, target in packed_map.references
        }

        def resolve(holder: Path, text: str) -> Path:
            if (holder, text) not in table:
                cause = f"it refers to {text[:80]!r}, which is outside the recording."
                raise Refusal(Problem(holder, "damaged-recording", cause))
            return table[holder, text]

        with resolved_by(resolve, [text for _, text in table]):
            return load_level(self._path(packed_map.file))[0]

    def _path(self, file: PackedFile) -> Path:
        if file.stock:
            return stock_pictures().get(file.stock, self._folder / "missing")
        if file not in self._paths:
            path = self._paths[file] = self._folder / str(len(self._paths)) / file.name
            path.parent.mkdir()
            write_file(path, file.data)
        return self._paths[file]
