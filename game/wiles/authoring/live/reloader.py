"""Keeping a level in play up to date with its files.

A file event only says that it is worth looking. What counts is whether the contents differ, so a
save that changes nothing reloads nothing, however the editor goes about it.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Protocol

from wiles import content
from wiles.files import checksum_of, real_path, walk
from wiles.lang.library import SCRIPT_SUFFIX, Library, read_library, scripts_folders, scripts_in
from wiles.lang.search_path import FOLDER_NAMES
from wiles.lang.source import read_script
from wiles.maps.images import BadImage, open_image
from wiles.maps.level import Level
from wiles.maps.load import load_level, load_looks, stock_looks
from wiles.maps.references import noting_references
from wiles.problems import Problem, Refusal
from wiles.sim.stage import Stage, build_stage
from wiles.sim.vocabulary import VOCABULARY

LOOK_EVERY = 0.025
QUIET = 0.03
"""Seconds without a write, after which a save is taken to be over."""
PATIENCE = 0.6
"""The same when a file is empty or gone, which is how it looks in the middle of a slow save."""

_OUTDATED = -1
"""Equal to no file's checksum."""
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")

Digests = dict[Path, int | None]
"""None for a file that is empty or cannot be read."""


class Reload(NamedTuple):
    stage: Stage | None
    """None if the files are back as they were before a broken save."""
    files: list[Path]
    """Those that differ."""


class Watcher(Protocol):
    """Reports changes to files. It is polled between frames, and must not block."""

    def aim(self, folders: Iterable[Path]) -> None:
        """Watches these folders from now on, without their subfolders."""

    def touched(self) -> set[Path]:
        """Returns the paths that were written, made or removed since the last call."""


class Reloader:
    def __init__(self, stage: Stage, watcher: Watcher) -> None:
        self._stage = stage
        self._watch = watcher
        self._art = {*stage.level.files, *_stock_files()}
        """The map and all that it is drawn with, and any file that a broken save asked for."""
        self._watched: set[Path] = set()
        """Those and the scripts, as file events name them. Emptied to have the watch aimed anew."""
        self._script_folders: set[Path] = set()
        self._playing = self._seen = self._digests() | self._as_loaded()
        self._next_look = 0.0
        self._last_write: float | None = None
        self._wait = QUIET

    def poll(self, now: float) -> Reload | None:
        """Call it every frame, with a clock in seconds. Raises a Refusal for a broken save."""
        if self._last_write is None and now < self._next_look:
            return None
        self._next_look = now + LOOK_EVERY
        if self._hears_a_write():
            self._last_write, self._wait = now, QUIET
        if self._last_write is None or now < self._last_write + self._wait:
            return None
        digests = self._digests()
        if self._wait < PATIENCE and any(self._seen[p] and not digests.get(p) for p in self._seen):
            self._wait = PATIENCE
            return None
        self._last_write = None
        return self._catch_up(digests)

    def check(self) -> Reload | None:
        """Looks at the files now, without waiting to hear of a save."""
        return self._catch_up(self._digests())

    def _as_loaded(self) -> Digests:
        """What the stage was built from, which a save while the window opened has outdated."""
        level, library = self._stage.level, self._stage.library
        if not level.checksums:  # It was not loaded from files.
            return {}
        scripts = {*self._scripts(), *library.sources}
        changed = (path for path in scripts if _script_changed(path, library))
        return {**level.checksums, **dict.fromkeys(changed, _OUTDATED)}

    def _hears_a_write(self) -> bool:
        try:
            if self._watched and not any(map(self._matters, self._watch.touched())):
                return False
            self._watched = {real_path(file) for file in (*self._art, *self._scripts())}
            self._script_folders = {
                real_path(folder)
                for top in scripts_folders(self._stage.level.path)
                for folder, _ in walk(top, on_unreadable=lambda _: None)  # The library reports it.
            }
            self._watch.aim(self._folders())
        except (OSError, RuntimeError) as error:
            cause = f"saves will not be noticed, because the files cannot be watched: {error}."
            raise Refusal(Problem(self._stage.level.path, "cannot-watch", cause)) from None
        return True

    def _catch_up(self, digests: Digests) -> Reload | None:
        if digests == self._seen:
            return None
        self._seen = digests
        paths = sorted(digests.keys() | self._playing.keys())
        changed = [path for path in paths if digests.get(path) != self._playing.get(path)]
        if not changed:
            return Reload(None, [])
        self._stage = self._build(changed)
        self._playing = self._seen
        return Reload(self._stage, changed)

    def _build(self, changed: list[Path]) -> Stage:
        level, library = self._stage.level, self._stage.library
        if redrawn := [path for path in changed if path in self._art]:
            level = self._redraw(redrawn)
        if redrawn != changed:
            library = read_library(scripts_folders(level.path), VOCABULARY)
        stage = build_stage(level, library)
        # At the start this is only a warning. Here it would take the enemy out of the level, and
        # so begin the level again, over a slip in one word.
        lost = {role.behaviour.name.lower() for role in self._stage.roles} - set(
            stage.library.behaviours
        )
        for name in sorted(lost):
            for piece in level.pieces(name)[:1]:
                cause = f"no script defines '{name}' any more."
                raise Refusal(stage.problem_at(piece, "enemy-gone", cause))
        return stage

    def _redraw(self, changed: list[Path]) -> Level:
        with noting_references() as noted:
            try:
                level, _ = load_level(self._stage.level.path)
                stock_changed = not set(changed).isdisjoint(_stock_files())
                for tileset in content.TILESETS.glob("*.tsx") if stock_changed else ():
                    load_looks(tileset)
            finally:
                if fresh := set(noted.values()) - self._art:
                    self._art |= fresh
                    self._watched = set()
                    self._seen = self._seen | {path: checksum_of(path) for path in fresh}
        for path in sorted(fresh.union(changed)):
            if path.suffix.lower() in _PICTURES and path.exists():
                _decode(path)
        if stock_changed:
            stock_looks.cache_clear()
        return level

    def _scripts(self) -> list[Path]:
        folders = scripts_folders(self._stage.level.path)
        return [path for folder in folders for path in scripts_in(folder)]

    def _digests(self) -> Digests:
        return {path: checksum_of(path) for path in (*self._art, *self._scripts())}

    def _folders(self) -> Iterable[Path]:
        # A scripts folder may be made in any folder above the map.
        yield from real_path(self._stage.level.path).parents
        yield from self._script_folders
        yield from (file.parent for file in self._watched)

    def _matters(self, path: Path) -> bool:
        return (
            path.suffix.lower() == SCRIPT_SUFFIX
            or any(part.lower() in FOLDER_NAMES for part in path.parts)
            or not self._script_folders.isdisjoint((path, path.parent))
            or any(file.is_relative_to(path) for file in self._watched)
        )


def _stock_files() -> set[Path]:
    pictures = {frame.picture.path for art in stock_looks().values() for frame in art.frames}
    return pictures.union(content.TILESETS.glob("*.tsx"))


def _script_changed(path: Path, library: Library) -> bool:
    """Returns whether a script on disk differs from what the library read, or failed to read."""
    try:
        return read_script(path) != library.sources.get(path)
    except Refusal:
        return path in library.sources


def _decode(path: Path) -> None:
    """Loading a map reads only an image's header, and drawing is too late to find it damaged."""
    try:
        with open_image(path) as image:
            image.load()
    except BadImage as error:
        raise Refusal(Problem(path, error.code, f"this image {error.cause}.")) from None
