"""The one object that the page's JavaScript drives. It passes time and input to the app."""

import gc
import os
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from wiles.games.loading import load_game
from wiles.games.model import loose_levels
from wiles.maps.references import LOOK_PREFIX, resolved_by
from wiles.sim.core.stage import Stage
from wiles.ui.app import App, Screen
from wiles.ui.browser.host import Audio, Gpu, Store
from wiles.ui.browser.keyboard import key_of
from wiles.ui.browser.manifest import MANIFEST_FILE, Manifest
from wiles.ui.browser.painter import WebGLPainter
from wiles.ui.browser.services import BrowserSpeaker, BrowserStorage, EditWatchers
from wiles.ui.input.keys import LETTERS, Key, Modifiers
from wiles.ui.platform import Platform
from wiles.ui.screens.play import PlayScreen
from wiles.ui.screens.title import TitleScreen

if TYPE_CHECKING:
    from wiles.ui.browser.scripts import Scripts


class Binding:
    def __init__(self, gpu: Gpu, audio: Audio, store: Store) -> None:
        self._manifest = Manifest.decode(Path(MANIFEST_FILE).read_bytes())
        self._maps = [Path(name) for name in self._manifest.maps]
        self._for_good = ExitStack()
        self._for_good.enter_context(resolved_by(self._follow))
        self._gpu, self._painter = gpu, WebGLPainter(gpu)
        self._watchers = EditWatchers()
        self._layout: dict[Key, Key] = {}
        """A browser tells what is printed on a key only when it is pressed."""
        self._size = 1, 1
        self.app = App(
            Platform(
                BrowserStorage(store),
                BrowserSpeaker(audio),
                self._watchers.make,
                self._layout,
                can_quit=False,
            )
        )
        self.app.settings.fullscreen = False  # A page cannot start that way.
        # Imported objects are never freed, and scanning them would drop frames.
        gc.freeze()
        gc.enable()

    @cached_property
    def scripts(self) -> "Scripts":
        from wiles.ui.browser.scripts import Scripts  # The title does not wait for the editor.

        return Scripts(self._maps, self._stage_in_play, self._watchers.notify)

    def frame(self, seconds: float, width: int, height: int) -> str:
        """Advances and draws. Returns the top screen's caption."""
        app, painter = self.app, self._painter
        self._size = width, height
        app.advance(seconds)
        if not app.screens:
            app.push(self._first_screen())
        with painter.on_canvas():
            app.draw(painter)
        frame = app.backmost.frame(width, height)
        with painter.on_window(self._size, frame, app.settings.scanlines):
            app.backmost.draw_over(painter, frame)
        return app.screens[-1].caption

    def restore_graphics(self) -> None:
        """The browser took the graphics card away, with every texture, and has given it back."""
        self._painter = WebGLPainter(self._gpu)

    def key_down(self, code: str, printed: str, shift: bool) -> None:
        if key := key_of(code):
            if printed.upper() in LETTERS:
                self._layout[key] = printed.upper()
            elif printed_key := {",": "COMMA", ".": "PERIOD"}.get(printed):
                self._layout[key] = printed_key
            self.app.key_down(key, Modifiers.SHIFT if shift else Modifiers.NONE)

    def key_up(self, code: str) -> None:
        if key := key_of(code):
            self.app.key_up(key)

    def mouse_move(self, x: float, y: float) -> None:
        self.app.mouse_move(x, y, self._size)

    def drag(self, x: float, y: float) -> None:
        self.app.drag(x, y, self._size)

    def click(self, x: float, y: float) -> None:
        self.app.click(x, y, self._size)

    def _first_screen(self) -> Screen:
        manifest = self._manifest
        if manifest.is_arcade:
            return TitleScreen(self.app)
        file = manifest.game_file
        game = (
            load_game(Path(file).parent) if file else replace(loose_levels([]), tagline="", hero="")
        )
        # Its file may list levels that were not exported.
        game = replace(game, title=manifest.title, maps=tuple(self._maps), problems=())
        return TitleScreen(self.app, game)

    def _stage_in_play(self) -> Stage | None:
        playing = (screen for screen in self.app.screens if isinstance(screen, PlayScreen))
        return next((screen.session.stage for screen in playing), None)

    def _follow(self, file: Path, reference: str) -> Path:
        known = self._manifest.references.get(str(file), {}).get(reference)
        return Path(known or os.path.normpath(file.parent / reference.removeprefix(LOOK_PREFIX)))
