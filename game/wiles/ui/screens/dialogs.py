"""Small panels over the game, and the page that says why a level cannot be played."""

from collections.abc import Callable, Sequence

from wiles.maps.level import Colour
from wiles.problems import Problem
from wiles.ui.app import App, Screen
from wiles.ui.drawing.painter import HEIGHT, Painter, Rect
from wiles.ui.drawing.palette import GOLD, MIST, PAPER, RED
from wiles.ui.drawing.text import END, LINE_HEIGHT, write, write_in
from wiles.ui.input.keys import Key, Modifiers
from wiles.ui.screens.widgets import (
    CENTRE,
    LEAVING,
    Item,
    Menu,
    Page,
    dim,
    draw_prompts,
    headline,
    panel,
)

_WIDTH = 220
_IN_PLAY = (
    ("Tab", "See what enemies think"),
    ("Backspace", "Rewind"),
    ("R", "Restart"),
    ("M", "Mute"),
    ("F11", "Full screen"),
)


class Dialog(Screen):
    """A title, a few facts and a menu."""

    see_through = True

    def __init__(
        self,
        app: App,
        title: str,
        items: Sequence[Item],
        facts: Sequence[tuple[str, str]] = (),
        accent: Colour = GOLD,
        cancel: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._title = title
        self.menu = Menu(app, items)
        self._facts = facts
        self._accent = accent
        self._cancel = cancel

    @property
    def _listening(self) -> bool:
        """One that cannot be cancelled comes unasked, so it waits out a last stab at a key."""
        return self._cancel is not None or self.age > 20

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
        height = 54 + facts_height + self.menu.height
        top = (HEIGHT - height) // 2 + round(14 * 0.7**self.age)
        box = Rect(CENTRE - _WIDTH // 2, top, _WIDTH, height)
        panel(painter, box, self._accent)
        headline(painter, self._title, top + 12, self._accent)
        for index, (label, value) in enumerate(self._facts):
            y = top + 44 + index * (LINE_HEIGHT + 2)
            write(painter, label, box.left + 24, y, MIST)
            write(painter, value, box.right - 24, y, PAPER, align=END)
        if self._listening:
            self.menu.draw(painter, top + 44 + facts_height, _WIDTH - 40, self.age, self._accent)


class PauseDialog(Dialog):
    """It also tells of the keys that a player would not otherwise find."""

    def on_key(self, key: Key, modifiers: Modifiers) -> bool:
        if key not in ("TAB", "BACKSPACE", "R"):
            return False
        self.app.pop()
        self.app.shortcut(key, modifiers)
        return True

    def draw(self, painter: Painter, alpha: float) -> None:
        super().draw(painter, alpha)
        draw_prompts(painter, self.app, _IN_PLAY)


def describe(problems: Sequence[Problem]) -> str:
    """Problems for a small screen: the file's name without its folders, then the cause."""
    return "\n\n".join(
        f"{problem.file.name}{f', line {problem.line}' if problem.line else ''}: {problem.message}"
        for problem in problems
    )


class RefusalPage(Page):
    caption = "This level cannot be played"
    accent = RED
    prompts = (("accept", "Try again"), ("back", "Back"))

    def __init__(self, app: App, problems: Sequence[Problem], retry: Callable[[], object]) -> None:
        super().__init__(app)
        self._text = describe(problems)
        self._retry = retry

    def on_command(self, command: str) -> None:
        if command == "accept":
            self._retry()
        else:
            super().on_command(command)

    def draw(self, painter: Painter, alpha: float) -> None:
        super().draw(painter, alpha)
        box = Rect(40, 60, 560, 258)
        panel(painter, box)
        write_in(painter, self._text, box.grown(-12))
