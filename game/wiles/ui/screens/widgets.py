"""Menus, pages and panels, which the screens share."""

from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from math import sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from wiles.maps.level import Colour
from wiles.ui.app import App, Screen
from wiles.ui.drawing.painter import CANVAS, HEIGHT, WIDTH, Painter, Rect, Sprite
from wiles.ui.drawing.palette import DUSK, GOLD, INK, MIST, NIGHT, PAPER, PINK, faded
from wiles.ui.drawing.text import END, MIDDLE, fitted, text_width, write, write_in
from wiles.ui.screens.prompts import draw_prompts

CENTRE = WIDTH // 2
ROW = 18
LEAVING = ("back", "pause")
"""The commands that close a menu."""
STEPS = {"up": -1, "down": 1}
SIDESTEPS = {"left": -1, "right": 1}

_LIST_WIDTH = 360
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
        self._audio, self._hotspots = app.audio, app.hotspots
        self.items = items
        self.index = 0

    @property
    def height(self) -> int:
        return ROW * len(self.items)

    def select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._audio.play("menu_move")

    def on_command(self, command: str) -> None:
        item = self.items[self.index]
        if command in STEPS:
            self.select((self.index + STEPS[command]) % len(self.items))
        elif command in SIDESTEPS and item.adjust:
            item.adjust(SIDESTEPS[command])
            self._audio.play("menu_move")
        elif command == "accept" and item.pick:
            self._audio.play("menu_pick")
            item.pick()

    def row(self, index: int, top: float, width: int) -> Rect:
        return Rect(CENTRE - width // 2, top + index * ROW, width, ROW - 2)

    def draw(self, painter: Painter, top: float, width: int, age: int, accent: Colour) -> None:
        """A menu with values has its labels on the left; a plain one has them in the middle."""
        has_values = any(item.value for item in self.items)
        for index, item in enumerate(self.items):
            row = self.row(index, top, width)
            chosen = index == self.index
            colour = INK if chosen else PAPER
            if chosen:
                highlight(painter, row, age, accent)
            if has_values:
                write(painter, item.label, row.left + 18, row.top + 3, colour)
            else:
                write(painter, item.label, row.middle[0], row.top + 3, colour, align=MIDDLE)
            select = partial(self.select, index)
            self._hotspots.add(row.grown(1), partial(self.on_command, "accept"), select)
            if item.value:
                text = f"◀ {item.value()} ▶" if chosen and item.adjust else f"{item.value()}  "
                write(painter, text, row.right - 6, row.top + 3, INK if chosen else MIST, align=END)
                if item.adjust:
                    # Each half of the value works the arrow on its side.
                    half = text_width(f"◀ {item.value()} ▶") / 2 + 6
                    for side, command in (2, "left"), (1, "right"):
                        area = row._replace(left=row.right - side * half, width=half)
                        self._hotspots.add(area, partial(self.on_command, command), select)


class ColumnMenu(Menu):
    """Items under headings, side by side. Up and down run through all of them in order."""

    def __init__(self, app: App, columns: Mapping[str, Sequence[Item]]) -> None:
        self.columns = {heading: items for heading, items in columns.items() if items}
        filled = list(self.columns.values())
        super().__init__(app, [item for items in filled for item in items])
        self._places = [(x, y) for x, items in enumerate(filled) for y in range(len(items))]

    @property
    def height(self) -> int:
        return ROW * (1 + max(map(len, self.columns.values())))

    def on_command(self, command: str) -> None:
        if command not in SIDESTEPS or self.items[self.index].adjust:
            super().on_command(command)
            return
        x, y = self._places[self.index]
        beside = (x + SIDESTEPS[command]) % len(self.columns), y
        self.select(bisect(self._places, beside) - 1)

    def row(self, index: int, top: float, width: int) -> Rect:
        """`width` is that of one column."""
        x, y = self._places[index]
        left = CENTRE + (2 * x - len(self.columns)) * width // 2
        return Rect(left + 3, top + (y + 1) * ROW, width - 6, ROW - 2)

    def draw(self, painter: Painter, top: float, width: int, age: int, accent: Colour) -> None:
        for x, heading in enumerate(self.columns):
            first = self.row(self._places.index((x, 0)), top, width)
            write(painter, heading.upper(), first.middle[0], top, accent, align=MIDDLE)
            painter.fill(Rect(first.left, top + 13, first.width, 1), DUSK)
        super().draw(painter, top, width, age, accent)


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


class ListPage(Page):
    """A page with one menu, and under it the help for the chosen item."""

    menu: Menu
    introduction = ""
    error = ""
    """Shown in place of the help."""

    def on_command(self, command: str) -> None:
        self.menu.on_command(command)
        super().on_command(command)

    def draw(self, painter: Painter, alpha: float) -> None:
        super().draw(painter, alpha)
        height = self.menu.height
        box = Rect(CENTRE - _LIST_WIDTH // 2, max(46, 166 - height // 2), _LIST_WIDTH, height + 18)
        write_in(painter, self.introduction, box.moved(0, -48)._replace(height=40), align=MIDDLE)
        panel(painter, box)
        self.menu.draw(painter, box.top + 10, _LIST_WIDTH - 20, self.age, self.accent)
        note = self.error or self.menu.items[self.menu.index].help
        write(
            painter,
            note,
            CENTRE,
            min(box.bottom + 16, 325),
            PINK if self.error else MIST,
            align=MIDDLE,
        )


@cache
def _wallpaper() -> Sprite:
    paper = Image.new("RGBA", (WIDTH + _PATTERN, HEIGHT + _PATTERN), NIGHT)
    draw, half = ImageDraw.Draw(paper), _PATTERN // 2
    for row, y in enumerate(range(0, paper.height + 1, half)):
        for x in range(row % 2 * half, paper.width + 1, _PATTERN):
            draw.polygon([(x - 2, y), (x, y - 2), (x + 2, y), (x, y + 2)], (48, 46, 84, 255))
    return Sprite(paper)


def slab(painter: Painter, rect: Rect, colour: Colour) -> None:
    """A rectangle with rounded corners."""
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


def headline(
    painter: Painter, text: str, y: float, colour: Colour, size: int = 2, centre: float = CENTRE
) -> None:
    text = fitted(text, WIDTH - 40, size)
    for drop, ink in (size, DUSK), (0, colour):
        for x in centre, centre + 1:  # twice, to make it bold
            write(painter, text, x, y + drop, ink, size=size, align=MIDDLE)
