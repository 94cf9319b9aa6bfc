"""Reloads a level in play when its files change.

A file event only prompts a check. The level is reloaded if the contents differ, so a save that
changes nothing reloads nothing, however the editor writes it.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wiles import content
from wiles.authoring.live.watcher import Watcher
from wiles.files import checksum_of, nearest_folder, real_path, walk
from wiles.lang.library import SCRIPT_SUFFIX, Library, read_library, scripts_folders, scripts_in
from wiles.lang.names import script_key
from wiles.lang.search_path import FOLDER_NAMES
from wiles.lang.source import read_script
from wiles.lang.vocabulary import PLACED
from wiles.maps.images import BadImage, open_image
from wiles.maps.level import Level, Piece
from wiles.maps.load import load_level, load_looks, stock_looks
from wiles.maps.look_files import LOOKS_FOLDER, look_files
from wiles.maps.references import noting_references
from wiles.problems import Problem, Refusal, errors_in
from wiles.sim.core.declare import HERO, RULES
from wiles.sim.core.options import problem_at
from wiles.sim.core.stage import Stage
from wiles.sim.load.build import build_stage
from wiles.sim.load.catalogue import PLAYER, RULES_LIST, SCRIPT
from wiles.sim.load.vocabulary import VOCABULARY

POLL_SECONDS = 0.025
DEBOUNCE_SECONDS = 0.03
"""Seconds without a write, after which a save is taken to be over."""
SLOW_SAVE_SECONDS = 0.6
"""The longer wait used when a file is empty or missing, as it is during a slow save."""

_OUTDATED = -1
"""Equal to no file's checksum."""
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")

Checksums = dict[Path, int | None]
"""None for a file that is empty or cannot be read."""


class Reload(NamedTuple):
    stage: Stage | None
    """None if the files are back as they were before a broken save."""
    files: list[Path]
    """The files that changed."""


class Reloader:
    def __init__(self, stage: Stage, watcher: Watcher, extra_scripts: Path | None = None) -> None:
        """`extra_scripts` is a folder to read on top of those that the map finds by itself."""
        self._extra_scripts = extra_scripts
        self._stage = stage
        self._watcher = watcher
        self._map_files = {*stage.level.files, *_stock_files()}
        """The map, its tilesets and images, and any file that a broken save refers to."""
        self._watched: set[Path] = set()
        """The real paths of those and the scripts. Emptying it updates the watched folders."""
        self._script_folders: set[Path] = set()
        self._in_play = self._last_seen = self._checksums() | self._as_loaded()
        self._next_poll = 0.0
        self._last_write: float | None = None
        self._wait = DEBOUNCE_SECONDS

    def poll(self, now: float) -> Reload | None:
        """Call it every frame, with a clock in seconds. Raises a Refusal for a broken save."""
        if self._last_write is None and now < self._next_poll:
            return None
        self._next_poll = now + POLL_SECONDS
        if self._poll_watcher():
            self._last_write, self._wait = now, DEBOUNCE_SECONDS
        if self._last_write is None or now < self._last_write + self._wait:
            return None
        checksums = self._checksums()
        if self._wait < SLOW_SAVE_SECONDS and any(
            self._last_seen[p] and not checksums.get(p) for p in self._last_seen
        ):
            self._wait = SLOW_SAVE_SECONDS
            return None
        self._last_write = None
        return self._reload_if_changed(checksums)

    def check(self) -> Reload | None:
        """Checks the files now, without waiting for a file event."""
        return self._reload_if_changed(self._checksums())

    def _as_loaded(self) -> Checksums:
        """Returns checksums as of the stage's load, so that any save since then is noticed."""
        level, library = self._stage.level, self._stage.library
        if not level.checksums:  # It was not loaded from files.
            return {}
        scripts = {*self._scripts(), *library.sources}
        changed = (path for path in scripts if _script_changed(path, library))
        return {**level.checksums, **dict.fromkeys(changed, _OUTDATED)}

    def _poll_watcher(self) -> bool:
        """Returns whether a relevant file may have changed. If so, updates what is watched."""
        try:
            if self._watched and not any(map(self._is_relevant, self._watcher.touched())):
                return False
            self._watched = {real_path(file) for file in (*self._map_files, *self._scripts())}
            self._script_folders = {
                real_path(folder)
                for top in self._search_path()
                for folder, _ in walk(top, on_unreadable=lambda _: None)  # The library reports it.
            }
            self._watcher.aim(self._folders())
        except (OSError, RuntimeError) as error:
            cause = f"saves will not be noticed, because the files cannot be watched: {error}."
            raise Refusal(Problem(self._stage.level.path, "cannot-watch", cause)) from None
        return True

    def _reload_if_changed(self, checksums: Checksums) -> Reload | None:
        if checksums == self._last_seen:
            return None
        self._last_seen = checksums
        paths = sorted(checksums.keys() | self._in_play.keys())
        changed = [path for path in paths if checksums.get(path) != self._in_play.get(path)]
        if not changed:
            return Reload(None, [])
        self._stage = self._build(changed)
        self._in_play = self._last_seen
        return Reload(self._stage, changed)

    def _build(self, changed: list[Path]) -> Stage:
        level, library = self._stage.level, self._stage.library
        if map_changes := [path for path in changed if path in self._map_files]:
            level = self._reload_map(map_changes)
        if map_changes != changed:
            library = read_library(self._search_path(), VOCABULARY)
        stage = build_stage(level, library)
        self._refuse_lost_scripts(stage)
        return stage

    def _refuse_lost_scripts(self, stage: Stage) -> None:
        """Refuses a save that removes a script which is in play.

        At load, an undefined script is only a warning. During play, one mistyped name would
        remove the actor and restart the level.
        """
        level, before = stage.level, self._stage
        in_use = {each.behaviour for each in (*before.heroes, *before.blueprints, *before.rules)}
        for name, kind in sorted((script_key(each.name), each.kind) for each in in_use):
            if not stage.library.find(name, PLACED if kind in PLACED else [kind]):
                for piece in _asking_for(level, name, kind)[:1]:
                    cause = f"no script defines '{name}' any more."
                    raise Refusal(problem_at(level, piece, "enemy-gone", cause))

    def _reload_map(self, changed: list[Path]) -> Level:
        with noting_references() as noted:
            try:
                level, problems = load_level(self._stage.level.path)
                stock_changed = not set(changed).isdisjoint(_stock_files())
                for tileset in content.TILESETS.glob("*.tsx") if stock_changed else ():
                    load_looks(tileset)
            finally:
                if new_files := set(noted.values()) - self._map_files:
                    self._map_files |= new_files
                    self._watched = set()
                    self._last_seen = self._last_seen | {
                        path: checksum_of(path) for path in new_files
                    }
        if broken := [problem for problem in errors_in(problems) if problem.file in changed]:
            raise Refusal(*broken)
        for path in sorted(new_files.intersection(level.files).union(changed)):
            if path.suffix.lower() in _PICTURES and path.exists():
                _decode(path)
        if stock_changed:
            stock_looks.cache_clear()
        return level

    def _search_path(self) -> list[Path]:
        folders, extra = scripts_folders(self._stage.level.path), self._extra_scripts
        return [*folders, extra] if extra and extra not in folders else folders

    def _scripts(self) -> list[Path]:
        folders = self._search_path()
        return [path for folder in folders for path in scripts_in(folder)]

    def _checksums(self) -> Checksums:
        self._map_files.update(look_files(self._stage.level.path))  # No map names a new one.
        return {path: checksum_of(path) for path in (*self._map_files, *self._scripts())}

    def _folders(self) -> Iterable[Path]:
        # A scripts folder may be made in any folder above the map.
        yield from real_path(self._stage.level.path).parents
        yield from self._script_folders
        if looks := nearest_folder(LOOKS_FOLDER, self._stage.level.path):
            yield from (real_path(folder) for folder, _ in walk(looks, lambda _: None))
        yield from (file.parent for file in self._watched)

    def _is_relevant(self, path: Path) -> bool:
        return (
            path.suffix.lower() == SCRIPT_SUFFIX
            or any(part.lower() in (*FOLDER_NAMES, LOOKS_FOLDER) for part in path.parts)
            or not self._script_folders.isdisjoint((path, path.parent))
            or any(file.is_relative_to(path) for file in self._watched)
        )


def _asking_for(level: Level, name: str, kind: str) -> Sequence[Piece | None]:
    """The pieces that name a script. None stands for the map itself."""
    if kind == RULES:
        with suppress(ValueError):
            return [None for each in RULES_LIST.read(level) if script_key(each) == name]
        return []
    if kind == HERO:
        players = level.pieces(PLAYER.name)
        return [each for each in players if script_key(SCRIPT.read(level, each)) == name]
    return level.pieces(name)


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
    """Finds damaged pixels before they are drawn. Loading a map reads only the header."""
    try:
        with open_image(path) as image:
            image.load()
    except BadImage as error:
        raise Refusal(Problem(path, error.code, f"this image {error.cause}.")) from None
