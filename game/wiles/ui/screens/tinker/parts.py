"""Draws the Tinker screen's slider, row of buttons and help."""

from collections.abc import Callable, Sequence
from functools import partial

from wiles.authoring.tinker.sliders import Slider
from wiles.maps.level import Colour
from wiles.ui.drawing.painter import Painter, Rect
from wiles.ui.drawing.palette import DUSK, GOLD, INK, MIST, NIGHT, PAPER, SLATE, TEAL
from wiles.ui.drawing.text import END, MIDDLE, fitted, text_width, write, write_in
from wiles.ui.input.mouse import Hotspots
from wiles.ui.screens.widgets import slab

_NAME_WIDTH, _VALUE_WIDTH = 104, 96
_ARROW_WIDTH = 12


def draw_slider(
    painter: Painter,
    hotspots: Hotspots,
    row: Rect,
    slider: Slider,
    notch: int,
    chosen: bool,
    select: Callable[[], object],
    move: Callable[[int], object],
) -> None:
    changed, last = notch != slider.usual, max(1, len(slider.values) - 1)
    if chosen:
        slab(painter, row, DUSK)
    y, colour = row.top + 2, GOLD if changed else PAPER if chosen else MIST
    write(painter, fitted(slider.setting.name, _NAME_WIDTH - 12), row.left + 6, y, colour)
    value = fitted(slider.values[notch], _VALUE_WIDTH - 12)
    write(painter, value, row.right - 6, y, colour, align=END)

    track = Rect(row.left + _NAME_WIDTH, row.top + 6, row.width - _NAME_WIDTH - _VALUE_WIDTH, 3)
    pitch = track.width / last
    usual, knob = (round(track.left + pitch * each) for each in (slider.usual, notch))
    painter.fill(track, INK if chosen else DUSK)
    painter.fill(track._replace(left=min(usual, knob), width=abs(knob - usual)), GOLD)
    painter.fill(Rect(usual, track.top - 3, 1, 9), SLATE)
    slab(painter, Rect(knob - 3, track.top - 4, 7, 11), GOLD if changed else TEAL)

    hotspots.add(row, None, select)
    reach = row._replace(left=track.left - 10, width=track.width + 20)
    for index in range(len(slider.values)):
        # Each lies over the right-hand part of the one before.
        left = track.left + pitch * (index - 0.5) if index else reach.left
        area = reach._replace(left=left, width=reach.right - left)
        hotspots.add(area, partial(move, index), select, slides=True)


def draw_tabs(
    painter: Painter,
    hotspots: Hotspots,
    row: Rect,
    labels: Sequence[str],
    index: int,
    focused: bool,
    choose: Callable[[int], object],
) -> None:
    """Shows the page of tabs that has the chosen one."""
    labels = [fitted(label, 150) for label in labels]
    pages, left = [list[tuple[int, Rect]]()], row.left + _ARROW_WIDTH
    for each, label in enumerate(labels):
        width = text_width(label) + 14
        if left + width > row.right - _ARROW_WIDTH:
            pages.append([])
            left = row.left + _ARROW_WIDTH
        pages[-1].append((each, row._replace(left=left, width=width)))
        left += width + 3
    page = next(page for page in pages if page[-1][0] >= index)
    for each, tab in page:
        fill = (GOLD if focused else MIST) if each == index else NIGHT
        draw_button(painter, tab, labels[each], fill, INK if each == index else MIST)
        hotspots.add(tab, partial(choose, each))
    ends = ("◀", row.left, page[0][0] - 1), ("▶", row.right - _ARROW_WIDTH, page[-1][0] + 1)
    for sign, x, beyond in ends:
        if 0 <= beyond < len(labels):
            write(painter, sign, x + 3, row.top + 3, PAPER)
            hotspots.add(row._replace(left=x, width=_ARROW_WIDTH), partial(choose, beyond))


def draw_button(painter: Painter, area: Rect, label: str, fill: Colour, ink: Colour) -> None:
    slab(painter, area, fill)
    write(painter, label, round(area.middle[0]), area.top + 3, ink, align=MIDDLE)


def draw_as_script(painter: Painter, area: Rect, slider: Slider, notch: int, file: str) -> None:
    """The setting as its script would have it, comment and all."""
    setting, value = slider.setting, slider.values[notch]
    slab(painter, area, NIGHT)
    left, top, width, height = area.grown(-6)
    write(painter, fitted(file, width), left, top - 1, SLATE)
    comment = f"# {slider.help}" if slider.help else ""
    write_in(painter, comment, Rect(left, top + 13, width, height - 24), PAPER)
    written = f'"{value}"' if setting.choices else value
    line = fitted(f"setting {setting.name} = {written}", width)
    write(painter, line, left, top + height - 9, TEAL if notch == slider.usual else GOLD)
