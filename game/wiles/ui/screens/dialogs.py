"""Small panels over the game, and the page that says why a level cannot be played."""

from collections.abc import Callable, Sequence

from wiles.maps.level import Colour
from wiles.problems import Problem
from wiles.ui.app import App, Screen
from wiles.ui.drawing.painter import HEIGHT, Painter, Rect
from wiles.ui.drawing.palette import GOLD, MIST, PAPER, RED
from wiles.ui.drawing.text import END, LINE_HEIGHT, MIDDLE, wrapped, write, write_in
from wiles.ui.input.keys import Key, Modifiers, label
from wiles.ui.screens.prompts import draw_prompts
from wiles.ui.screens.widgets import (
    CENTRE,
    LEAVING,
    Item,
    Menu,
    Page,
    dim,
    headline,
    panel,
)

_WIDTH = 260
_OPENING_TICKS = 20
_IN_PLAY = (
    ("Tab", "Inspect"),
    ("Backspace", "Rewind"),
    ("T", "Tinker"),
    ("R", "Restart"),
    ("M", "Mute"),
    ("F11", "Full screen"),
)


class Dialog(Screen):
    """A title, a few facts, a note and a menu."""

    see_through = True

    def __init__(
        self,
        app: App,
        title: str,
        items: Sequence[Item],
        facts: Sequence[tuple[str, str]] = (),
        accent: Colour = GOLD,
        cancel: Callable[[], object] | None = None,
        note: str = "",
    ) -> None:
        super().__init__(app)
        self._title = title
        self.menu = Menu(app, items)
        self._facts = facts
        self._accent = accent
        self._cancel = cancel
        self.note = wrapped(note, _WIDTH - 24) if note else []
        self.interrupts = cancel is None

    @property
    def _listening(self) -> bool:
        """One that comes up by itself ignores the keys at first, which were meant for play."""
        return self._cancel is not None or self.age > _OPENING_TICKS

    def tick(self) -> None:
        self.caption = self._title if self._listening else ""

    def on_command(self, command: str) -> None:
        if self._cancel and command in LEAVING:
            self._cancel()
        elif self._listening:
            self.menu.on_command(command)

    def draw(self, painter: Painter, alpha: float) -> None:
        dim(painter, min(0.55, (self.age + 1) / 10))
        facts_height = len(self._facts) * (LINE_HEIGHT + 2) + 8 * bool(self._facts)
        note_height = len(self.note) * LINE_HEIGHT + 8 * bool(self.note)
        height = 54 + facts_height + note_height + self.menu.height
        top = (HEIGHT - height) // 2 + round(14 * 0.7**self.age)
        box = Rect(CENTRE - _WIDTH // 2, top, _WIDTH, height)
        panel(painter, box, self._accent)
        headline(painter, self._title, top + 12, self._accent)
        for index, (name, value) in enumerate(self._facts):
            y = top + 44 + index * (LINE_HEIGHT + 2)
            write(painter, name, box.left + 24, y, MIST)
            write(painter, value, box.right - 24, y, PAPER, align=END)
        y = top + 44 + facts_height
        for index, line in enumerate(self.note):
            write(painter, line, CENTRE, y + index * LINE_HEIGHT, MIST, align=MIDDLE)
        if self._listening:
            self.menu.draw(painter, y + note_height, _WIDTH - 40, self.age, self._accent)


class Confirmation(Dialog):
    """Asks before a shortcut does what cannot be undone. Pressing it again means yes."""

    def __init__(
        self, app: App, title: str, note: str, key: Key, yes: str, allow: Callable[[], object]
    ) -> None:
        """`allow` is called before the key is passed on to the screen beneath."""
        items = [Item("Keep playing", app.pop), Item(yes, self._choose_yes)]
        super().__init__(app, title, items, cancel=app.pop, note=note)
        self.interrupts = True
        self._key, self._yes, self._allow = key, yes, allow

    def on_key(self, key: Key, modifiers: Modifiers) -> bool:
        if key != self._key:
            return False
        self._close()
        self.app.shortcut(key, modifiers)
        return True

    def draw(self, painter: Painter, alpha: float) -> None:
        super().draw(painter, alpha)
        draw_prompts(painter, self.app, [(label(self._key), self._yes), ("back", "Keep playing")])

    def _choose_yes(self) -> None:
        self._close()
        self.app.tap(self._key)

    def _close(self) -> None:
        self.app.pop()
        self._allow()


class PauseDialog(Dialog):
    """It also lists the shortcuts, which a player would not otherwise find."""

    def on_key(self, key: Key, modifiers: Modifiers) -> bool:
        if key not in ("TAB", "BACKSPACE", "R", "T"):
            return False
        self.app.pop()
        self.app.shortcut(key, modifiers)
        return True

    def draw(self, painter: Painter, alpha: float) -> None:
        super().draw(painter, alpha)
        draw_prompts(painter, self.app, _IN_PLAY)


def describe(problems: Sequence[Problem]) -> str:
    return "\n\n".join(problem.brief for problem in problems)


class RefusalPage(Page):
    caption = "This level cannot be played"
    accent = RED
    prompts = (("accept", "Try again"), ("back", "Back"))

    def __init__(
        self,
        app: App,
        problems: Sequence[Problem],
        retry: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self._text = describe(problems)
        self._retry, self._leave = retry, leave

    def on_command(self, command: str) -> None:
        if command == "accept":
            self._retry()
        elif command in LEAVING:
            self.app.audio.play("menu_back")
            self._leave()

    def draw(self, painter: Painter, alpha: float) -> None:
        super().draw(painter, alpha)
        box = Rect(40, 60, 560, 258)
        panel(painter, box)
        write_in(painter, self._text, box.grown(-12))
