"""The furniture that the screens share."""

from collections.abc import Callable, Sequence
from functools import cache
from math import sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from wiles.maps.level import Colour
from wiles.ui.app import App, Screen
from wiles.ui.drawing.painter import CANVAS, HEIGHT, WIDTH, Painter, Rect, Sprite
from wiles.ui.drawing.palette import DUSK, GOLD, INK, MIST, NIGHT, PAPER, faded
from wiles.ui.drawing.text import END, MIDDLE, fitted, text_width, write
from wiles.ui.storage.settings import DEFAULT_PAD_BINDINGS

CENTRE = WIDTH // 2
ROW = 18
LEAVING = ("back", "pause")
"""The commands that close a menu."""
STEPS = {"up": -1, "down": 1}
SIDESTEPS = {"left": -1, "right": 1}

_KEY_SIGNS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}
_PATTERN = 32


class Item(NamedTuple):
    label: str
    pick: Callable[[], object] | None = None
    value: Callable[[], str] | None = None
    adjust: Callable[[int], object] | None = None
    """Given -1 for left and 1 for right."""
    help: str = ""


class Menu:
    def __init__(self, app: App, items: Sequence[Item]) -> None:
        self._audio = app.audio
        self.items = items
        self.index = 0

    @property
    def height(self) -> int:
        return ROW * len(self.items)

    def on_command(self, command: str) -> None:
        item = self.items[self.index]
        if command in STEPS:
            self.index = (self.index + STEPS[command]) % len(self.items)
            self._audio.play("menu_move")
        elif command in SIDESTEPS and item.adjust:
            item.adjust(SIDESTEPS[command])
            self._audio.play("menu_move")
        elif command == "accept" and item.pick:
            self._audio.play("menu_pick")
            item.pick()

    def draw(self, painter: Painter, top: float, width: int, age: int, accent: Colour) -> None:
        """A menu with values has its labels on the left; a plain one has them in the middle."""
        ragged = any(item.value for item in self.items)
        for index, item in enumerate(self.items):
            row = Rect(CENTRE - width // 2, top + index * ROW, width, ROW - 2)
            chosen = index == self.index
            colour = INK if chosen else PAPER
            if chosen:
                highlight(painter, row, age, accent)
            if ragged:
                write(painter, item.label, row.left + 18, row.top + 3, colour)
            else:
                write(painter, item.label, CENTRE, row.top + 3, colour, align=MIDDLE)
            if item.value:
                text = f"◀ {item.value()} ▶" if chosen and item.adjust else f"{item.value()}  "
                write(painter, text, row.right - 6, row.top + 3, INK if chosen else MIST, align=END)


class Page(Screen):
    """A whole screen with a title, which the player can back out of."""

    accent = GOLD
    prompts: tuple[tuple[str, str], ...] = (("accept", "Choose"), ("back", "Back"))

    def on_command(self, command: str) -> None:
        if command in LEAVING:
            self.app.audio.play("menu_back")
            self.app.pop()

    def draw(self, painter: Painter, alpha: float) -> None:
        drift = 0 if self.app.settings.reduced_flashing else self.age // 4 % _PATTERN
        painter.put(_wallpaper(), -drift, -drift)
        painter.fill(Rect(0, 0, WIDTH, 38), INK)
        painter.fill(Rect(0, 38, WIDTH, 2), self.accent)
        headline(painter, self.caption, 10, self.accent)
        draw_prompts(painter, self.app, self.prompts)


@cache
def _wallpaper() -> Sprite:
    paper = Image.new("RGBA", (WIDTH + _PATTERN, HEIGHT + _PATTERN), NIGHT)
    draw, half = ImageDraw.Draw(paper), _PATTERN // 2
    for row, y in enumerate(range(0, paper.height + 1, half)):
        for x in range(row % 2 * half, paper.width + 1, _PATTERN):
            draw.polygon([(x - 2, y), (x, y - 2), (x + 2, y), (x, y + 2)], (48, 46, 84, 255))
    return Sprite(paper)


def slab(painter: Painter, rect: Rect, colour: Colour) -> None:
    """A rectangle with its corners knocked off."""
    left, top, width, height = rect
    painter.fill(Rect(left + 1, top, width - 2, 1), colour)
    painter.fill(Rect(left, top + 1, width, height - 2), colour)
    painter.fill(Rect(left + 1, rect.bottom - 1, width - 2, 1), colour)


def panel(painter: Painter, rect: Rect, edge: Colour = DUSK) -> None:
    slab(painter, rect._replace(top=rect.top + 3).grown(2), faded(INK, 0.5))
    slab(painter, rect.grown(2), edge)
    slab(painter, rect, INK)


def dim(painter: Painter, opacity: float = 0.6) -> None:
    painter.fill(CANVAS, faded(INK, opacity))


def highlight(painter: Painter, row: Rect, age: int, accent: Colour) -> None:
    slab(painter, row, accent)
    write(painter, "▶", row.left + 5 + round(sin(age / 7)), row.middle[1] - 5, INK)


def headline(painter: Painter, text: str, y: float, colour: Colour, size: int = 2) -> None:
    text = fitted(text, WIDTH - 40, size)
    for drop, ink in (size, DUSK), (0, colour):
        for x in CENTRE, CENTRE + 1:  # struck twice, for a bolder stroke
            write(painter, text, x, y + drop, ink, size=size, align=MIDDLE)


def key_cap(app: App, action: str) -> str:
    """What to press for an action or a menu command, on a controller if there is one."""
    if action.istitle():  # a key that cannot be rebound goes by its own name
        return action
    pad = bool(app.controls.pads.connected)
    if action in ("accept", "back"):
        return {"accept": ("Enter", "A"), "back": ("Esc", "B")}[action][pad]
    if pad:
        if action in DEFAULT_PAD_BINDINGS:
            return app.controls.seats[0].buttons.bound_to(action)[0]
        return _KEY_SIGNS.get(action.title(), "Start")
    name = app.controls.key_labels(action)[0]
    return _KEY_SIGNS.get(name, name)


def draw_keys(
    painter: Painter, app: App, legend: Sequence[tuple[Sequence[str], str]], y: float
) -> None:
    """A centred row of key caps, each group followed by what it does."""
    groups = [([key_cap(app, action) for action in actions], does) for actions, does in legend]
    widths = [
        sum(text_width(cap) + 9 for cap in caps) + 3 + text_width(does) for caps, does in groups
    ]
    gap = 16
    left = CENTRE - (sum(widths) + gap * (len(groups) - 1)) // 2
    for (caps, does), width in zip(groups, widths, strict=True):
        x = left
        for cap in caps:
            across = text_width(cap) + 7
            slab(painter, Rect(x, y - 2, across, 13), DUSK)
            write(painter, cap, x + 4, y)
            x += across + 2
        write(painter, does, x + 3, y, MIST)
        left += width + gap


def draw_prompts(painter: Painter, app: App, prompts: Sequence[tuple[str, str]]) -> None:
    """The strip along the foot of the screen. Each prompt names its actions, split by spaces."""
    painter.fill(Rect(0, HEIGHT - 21, WIDTH, 21), INK)
    draw_keys(painter, app, [(keys.split(), does) for keys, does in prompts], HEIGHT - 15)
