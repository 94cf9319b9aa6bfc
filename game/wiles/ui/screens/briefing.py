"""The page before a two-player mode: its rules, and each player's keys to try."""

from collections.abc import Callable, Sequence

from wiles.sim.core.keys import KEY_NAMED
from wiles.ui.app import App, Screen
from wiles.ui.drawing.painter import Painter, Rect
from wiles.ui.drawing.palette import DUSK, INK, MIST, PAPER
from wiles.ui.drawing.text import MIDDLE, fitted, text_width, write, write_in
from wiles.ui.input.keys import Key, Modifiers
from wiles.ui.people import COLOURS, NAMES
from wiles.ui.screens.prompts import key_cap
from wiles.ui.screens.rebinding import PairKeys
from wiles.ui.screens.widgets import CENTRE, Page, headline, panel, slab

_CROSS = {"up": (0, 0), "left": (-1, 1), "down": (0, 1), "right": (1, 1)}
_CAP = 24
_WIDEST_CAP = 66


class Briefing(Page):
    seats = 2
    prompts = (("accept", "Go on"), ("Tab", "Change the keys"), ("back", "Back"))

    def __init__(
        self, app: App, caption: str, rules: Sequence[str], then: Callable[[], Screen]
    ) -> None:
        super().__init__(app)
        self.caption = caption
        self._rules, self._then = rules, then
        self._held = [0, 0]

    def tick(self) -> None:
        self._held = [self.app.controls.take_keys(seat) for seat in range(self.seats)]

    def on_key(self, key: Key, modifiers: Modifiers) -> bool:
        """A key that is being tried does not work the menu."""
        if key == "TAB":
            self.app.push(PairKeys(self.app))
            return True
        return any(seat.keys.action_of(key) for seat in self.app.controls.seats)

    def on_command(self, command: str) -> None:
        if command == "accept":
            self.app.audio.play("menu_pick")
            self.app.unwind(len(self.app.screens) - 1, self._then())
        else:
            super().on_command(command)

    def draw(self, painter: Painter, alpha: float) -> None:
        super().draw(painter, alpha)
        box = Rect(30, 54, 580, 112)
        panel(painter, box)
        for index, rule in enumerate(self._rules):
            write_in(painter, rule, Rect(44, 68 + 24 * index, 552, 24), align=MIDDLE)
        for seat in range(self.seats):
            self._draw_seat(painter, seat, Rect(30 + 298 * seat, 180, 282, 122))
        advice = "Try your keys now. One pad goes to player 2; with two, you have one each."
        write(painter, advice, CENTRE, 316, MIST, align=MIDDLE)

    def _draw_seat(self, painter: Painter, seat: int, box: Rect) -> None:
        panel(painter, box, COLOURS[seat])
        name = NAMES[seat] + " · pad" * self.app.controls.has_pad(seat)
        headline(painter, name, box.top + 10, COLOURS[seat], centre=box.middle[0])
        for way, (x, y) in _CROSS.items():
            cap = Rect(box.left + 48 + 28 * x, box.top + 48 + 28 * y, _CAP, _CAP)
            self._draw_cap(painter, seat, way, cap)
        for row, (action, does) in enumerate([("action", "Jump / door"), ("run", "Run / fire")]):
            cap = Rect(box.left + 124, box.top + 48 + 28 * row, _WIDEST_CAP, _CAP)
            self._draw_cap(painter, seat, action, cap)
            write(painter, does, cap.right + 8, cap.top + 7, MIST)

    def _draw_cap(self, painter: Painter, seat: int, action: str, cap: Rect) -> None:
        is_down = self._held[seat] & KEY_NAMED[action]
        slab(painter, cap, COLOURS[seat] if is_down else DUSK)
        name = key_cap(self.app, f"{seat}:{action}")
        if text_width(name) > cap.width:
            name = fitted(name.split()[-1], cap.width)
        write(painter, name, cap.middle[0], cap.top + 7, INK if is_down else PAPER, align=MIDDLE)
