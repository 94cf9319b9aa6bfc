"""Rows of key caps that say what to press."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from wiles.ui.app import App
from wiles.ui.drawing.painter import HEIGHT, WIDTH, Painter, Rect
from wiles.ui.drawing.palette import DUSK, INK, MIST
from wiles.ui.drawing.text import text_width, write
from wiles.ui.people import COLOURS, TAGS
from wiles.ui.storage.settings import DEFAULT_PAD_BINDINGS

Prompt: TypeAlias = tuple[Sequence[str], str]
"""Some actions or menu commands, and what they do. A capitalised one is a key's own name,
and `1:up` is the second player's."""

_ARROWS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}
_MENU_CAPS = {"accept": ("Enter", "A"), "back": ("Esc", "B")}
_GAP = 16
_ENEMY_LEGEND: list[Prompt] = [
    (("up", "left", "down", "right"), "Steer"),
    (("action",), "Next enemy"),
    (("run",), "Nearest"),
]


def key_cap(app: App, action: str) -> str:
    """Returns what to press for an action or a menu command, on a pad if there is one."""
    if action.istitle():
        return action
    if action in _MENU_CAPS:
        return _MENU_CAPS[action][bool(app.controls.pads.connected)]
    number, _, action = action.rpartition(":")
    seat = int(number or 0)
    if not app.controls.has_pad(seat):
        name = app.controls.key_labels(action, seat)[0]
        return _ARROWS.get(name, name)
    if action in DEFAULT_PAD_BINDINGS:
        return app.controls.seats[0].buttons.bound_to(action)[0]
    return _ARROWS.get(action.title(), "Start")


def legend_rows(
    app: App, legend: Sequence[Prompt], width: float, enemy: int | None = None
) -> list[list[Prompt]]:
    """Splits prompts into rows that fit a width. Two players each get their own rows.

    `enemy` is the one of them, if either, who steers an enemy.
    """
    if len(app.controls.seats) == 1:
        return _fit(app, legend, width)
    rows = []
    for seat, tag in enumerate(TAGS):
        own: list[Prompt] = [
            ([each if each.istitle() else f"{seat}:{each}" for each in actions], does)
            for actions, does in (_ENEMY_LEGEND if seat == enemy else legend)
            if not (seat and "pause" in actions)
        ]
        rows += _fit(app, [((), tag), *own], width)
    return rows


def _fit(app: App, legend: Sequence[Prompt], width: float) -> list[list[Prompt]]:
    rows: list[list[Prompt]] = []
    for prompt in legend:
        if rows and _row_width(app, [*rows[-1], prompt]) <= width:
            rows[-1].append(prompt)
        else:
            rows.append([prompt])
    return rows


def draw_keys(
    painter: Painter, app: App, legend: Sequence[Prompt], y: float, centre: float = WIDTH // 2
) -> list[Rect]:
    """Draws a centred row of prompts, and returns the area of each."""
    left, areas = centre - _row_width(app, legend) // 2, []
    for actions, does in legend:
        x = left
        for cap in map(partial(key_cap, app), actions):
            across = text_width(cap) + 7
            painter.fill(Rect(x, y - 1, across, 11), DUSK)
            painter.fill(Rect(x + 1, y - 2, across - 2, 13), DUSK)
            write(painter, cap, x + 4, y)
            x += across + 2
        write(painter, does, x + 3, y, COLOURS[TAGS.index(does)] if does in TAGS else MIST)
        areas.append(Rect(left, y - 2, _row_width(app, [(actions, does)]), 13))
        left = areas[-1].right + _GAP
    return areas


def draw_prompts(painter: Painter, app: App, prompts: Sequence[tuple[str, str]]) -> None:
    """Draws the strip at the foot of the screen. A prompt's actions are separated by spaces."""
    painter.fill(Rect(0, HEIGHT - 21, WIDTH, 21), INK)
    areas = draw_keys(painter, app, [(keys.split(), does) for keys, does in prompts], HEIGHT - 15)
    for (keys, _), area in zip(prompts, areas, strict=True):
        if keys in _MENU_CAPS:
            app.hotspots.add(area.grown(4), partial(app.command, keys))
        elif keys.istitle():
            app.hotspots.add(area.grown(4), partial(app.tap, keys.upper()))


def _row_width(app: App, legend: Sequence[Prompt]) -> int:
    caps = sum(text_width(key_cap(app, action)) + 9 for actions, _ in legend for action in actions)
    return caps + sum(text_width(does) + 3 + _GAP for _, does in legend) - _GAP
