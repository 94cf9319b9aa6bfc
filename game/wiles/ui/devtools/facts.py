"""What the picked enemy has in mind: timers, variables, traits and how it got to this state."""

from collections.abc import Mapping
from typing import TypeAlias

from wiles.lang import vocabulary as foe
from wiles.lang.runtime.machine import Change, StateMachine
from wiles.lang.spans import Span
from wiles.maps.level import Colour
from wiles.sim.bodies import Body, Enemy
from wiles.space import TICKS_PER_SECOND
from wiles.ui.drawing.code_font import CodeFont
from wiles.ui.drawing.painter import Painter, Rect
from wiles.ui.drawing.palette import DUSK, GOLD, MIST, PALETTE, PAPER, PINK, RED

Line: TypeAlias = list[tuple[str, Colour]]

STATE = PALETTE["aqua"]
_NOT_EVENTS = ("after", "every", "when", "do")
_UNITS = {"speed": foe.SPEED}


def seconds(ticks: float) -> str:
    return f"{ticks / TICKS_PER_SECOND:.1f}s"


def spelt(value: object, type: foe.Type | None = None) -> str:
    """A value much as a script would write it."""
    match value:
        case bool():
            return str(value).lower()
        case int() | float() if type == foe.DURATION:
            return f"{value / TICKS_PER_SECOND:.3g}s"
        case int() | float():
            return f"{value:.6g}" if type != foe.SPEED else f"{value:.3g} tiles/s"
        case Enemy():
            return f"{value.machine.behaviour.name} {value.id}"
        case Body():
            return "player"
        case tuple():
            items = ", ".join(map(spelt, value[:8]))
            return f"({items})" if type == foe.TILE else f"[{items}]"
    return "-" if value is None else str(value)


def draw_facts(painter: Painter, font: CodeFont, box: Rect, enemy: Enemy, colour: Colour) -> None:
    machine = enemy.machine
    title = [(f"{machine.behaviour.name} {enemy.id}  ", colour), (machine.state.path, STATE)]
    title.append((f"  at {spelt(enemy.cell, foe.TILE)}", MIST))
    if enemy.target:
        title.append((f"  target {spelt(enemy.target, foe.TILE)}", MIST))
    if not enemy.awake:
        title.append(("  asleep", MIST))
    _draw_lines(painter, font, box, [title, _last_rule(machine)])

    history = _history(machine)
    columns = _columns(machine)
    rows = int(box.height / font.height - 3)
    upper = min(max(map(len, columns.values())) + 1, max(rows // 2, rows - len(history) - 1))
    top = box.top + 2.5 * font.height
    for index, (heading, lines) in enumerate(columns.items()):
        width = box.width // len(columns)
        column = Rect(box.left + index * width, top, width - font.width, upper * font.height)
        _draw_section(painter, font, column, heading, lines)
    top += (upper + 0.5) * font.height
    below = Rect(box.left, top, box.width - font.width, box.bottom - top)
    _draw_section(painter, font, below, "CHANGES OF STATE", history)


def _last_rule(machine: StateMachine) -> Line:
    if machine.fault:
        return [("suspended  ", RED), (machine.fault, PAPER)]
    if not machine.rule:
        return [("no rule has run yet", MIST)]
    return [("last rule  ", MIST), (machine.rule.text, GOLD), (f"  {_place(machine.rule)}", MIST)]


def _columns(machine: StateMachine) -> dict[str, list[Line]]:
    program = machine.behaviour.program
    types = {slot.name: slot.type for slot in program.slots}
    traits = {name: now for name, now in machine.traits.items() if now != program.defaults[name]}
    timers = [[(f"{seconds(t.ticks_left)} ", GOLD), (t.label, PAPER)] for t in machine.timers()]
    return {
        "TIMERS": timers,
        "VARIABLES": _named(machine.variables(), types),
        "TRAITS": _named(traits, _UNITS),
        "SETTINGS": _named(machine.settings(), types),
    }


def _named(values: Mapping[str, object], types: Mapping[str, foe.Type]) -> list[Line]:
    return [
        [(f"{name} ", MIST), (spelt(value, types.get(name)), PAPER)]
        for name, value in values.items()
    ]


def _history(machine: StateMachine) -> list[Line]:
    """Newest first, in columns as narrow as they can be."""
    rows = [_cells(change, machine.age) for change in reversed(machine.history())]
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    colours = MIST, STATE, PINK, MIST
    return [list(zip(map(str.ljust, row, widths), colours, strict=True)) for row in rows]


def _cells(change: Change, age: int) -> tuple[str, ...]:
    source, target = (path.rpartition(".")[2] for path in (change.source, change.target))
    cause = change.event if change.event in _NOT_EVENTS else f"on {change.event}"
    return f"{seconds(age - change.age):>5} ago", f"{source} → {target}", cause, _place(change.span)


def _place(span: Span) -> str:
    return f"{span.file.name}:{span.line}"


def _draw_section(
    painter: Painter, font: CodeFont, box: Rect, heading: str, lines: list[Line]
) -> None:
    room = int(box.height // font.height) - 1
    if room < 1:
        return
    more = f" +{len(lines) - room}" if len(lines) > room else ""
    painter.fill(Rect(box.left, box.top + font.height - 1, box.width, 1), DUSK)
    _draw_lines(painter, font, box, [[(heading + more, PALETTE["lilac"])], *lines[:room]])


def _draw_lines(painter: Painter, font: CodeFont, box: Rect, lines: list[Line]) -> None:
    for index, line in enumerate(lines):
        font.write(painter, line, box.left, box.top + index * font.height, box.width)
