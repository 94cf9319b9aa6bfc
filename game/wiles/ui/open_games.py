"""The games that are on screen: their progress, pictures and fonts, reloaded when saved."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wiles.files import real_path
from wiles.games.loading import load_game
from wiles.games.model import Game
from wiles.problems import Problem, Refusal, errors_in
from wiles.ui.drawing.glyphs import Font, use_font_files
from wiles.ui.storage.progress import Progress
from wiles.ui.storage.saves import Saves
from wiles.ui.view.game_art import GameArt

POLL_SECONDS = 0.2

_Stamp = list[tuple[int, int] | None]


@dataclass
class _Version:
    """A game as it was loaded once, with what is worked out from it."""

    game: Game
    saves: Saves

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.saves, self.game)

    @cached_property
    def art(self) -> GameArt:
        return GameArt(self.game)


class OpenGame:
    """A screen holds one of these, and so always shows the last good save of `game.toml`."""

    def __init__(self, game: Game, saves: Saves) -> None:
        self._version = _Version(game, saves)
        self._loaded = self._last_seen = self._stamp()

    @property
    def game(self) -> Game:
        return self._version.game

    @property
    def progress(self) -> Progress:
        return self._version.progress

    @property
    def art(self) -> GameArt:
        return self._version.art

    def replace(self, game: Game) -> None:
        self._version = _Version(game, self._version.saves)
        self._loaded = self._last_seen = self._stamp()

    def refresh_progress(self) -> None:
        """Call it when a level may have been edited, since levels are known by their contents."""
        self._version.progress = Progress(self._version.saves, self.game)

    def reload_if_saved(self) -> bool:
        """Returns whether it reloaded. Raises a Refusal, once, for a save with errors."""
        before, self._last_seen = self._last_seen, self._stamp()
        # A save is over when two polls agree. Before that, the file may be empty or missing.
        if not self.game.file or self._last_seen == self._loaded or self._last_seen != before:
            return False
        self._loaded = self._last_seen
        game = load_game(self.game.file.parent)
        if self.game.maps and not game.maps:
            raise Refusal(*errors_in(game.problems))
        self.replace(game)
        return True

    def _stamp(self) -> _Stamp:
        return [_stamp_of(path) for path in (self.game.file, self.game.font) if path]


def _stamp_of(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class OpenGames:
    def __init__(
        self, saves: Saves, open_font: Callable[[Path], Font], say: Callable[[str], object]
    ) -> None:
        self._saves, self._open_font, self._say = saves, open_font, say
        self._games: dict[Path, OpenGame] = {}
        """By the real path of the file. The one that was opened last comes last."""
        self._fonts: dict[tuple[Path, object], Font | None] = {}
        self._since_poll = 0.0

    def open(self, game: Game) -> OpenGame:
        """Every screen that shows the same game gets the same object."""
        if game.file is None:
            return OpenGame(game, self._saves)
        file = real_path(game.file)
        opened = self._games.pop(file, None) or OpenGame(game, self._saves)
        self._games[file] = opened
        # The list of built-in games is read only once, so what is open may be newer.
        if opened.game is not game and not game.key:
            opened.replace(game)
        self._use_fonts()
        return opened

    def update(self, seconds: float) -> None:
        self._since_poll += seconds
        if self._since_poll < POLL_SECONDS:
            return
        self._since_poll = 0.0
        for opened in self._games.values():
            try:
                if opened.reload_if_saved():
                    self._use_fonts()
                    if not self.report_errors(opened.game):
                        self._say(f"Reloaded {opened.game.title}.")
            except Refusal as refusal:
                self._report(refusal.problems[0])

    def report_errors(self, game: Game) -> bool:
        """Shows the first error in the game's file. Returns whether there is one."""
        errors = errors_in(game.problems)
        if errors:
            self._report(errors[0])
        return bool(errors)

    def _report(self, problem: Problem) -> None:
        self._say(problem.brief)

    def _use_fonts(self) -> None:
        """The menus show several games at once, so all their fonts are in use, the latest first."""
        paths = [each.game.font for each in reversed(self._games.values()) if each.game.font]
        wanted = [(path, _stamp_of(path)) for path in paths]
        if wanted != list(self._fonts):
            known = self._fonts
            self._fonts = {
                key: known[key] if key in known else self._load(key[0]) for key in wanted
            }
            use_font_files([font for font in self._fonts.values() if font])

    def _load(self, path: Path) -> Font | None:
        try:
            return self._open_font(path)
        except Refusal as refusal:
            self._report(refusal.problems[0])
            return None
