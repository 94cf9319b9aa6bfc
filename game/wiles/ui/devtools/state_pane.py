"""The selected actor's state, timers, variables, traits and recent changes of state."""

from collections.abc import Mapping

from wiles.lang import vocabulary as foe
from wiles.lang.runtime.machine import Change, StateMachine
from wiles.lang.spans import Span
from wiles.maps.level import Colour
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import ENEMY, HERO, RULES
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.space import TICKS_PER_SECOND
from wiles.ui.devtools.lines import Line, flow, side_by_side, wrap_line
from wiles.ui.drawing.code_font import CodeFont
from wiles.ui.drawing.painter import Painter, Rect
from wiles.ui.drawing.palette import GOLD, MIST, PALETTE, PAPER, PINK, RED

_STATE = PALETTE["aqua"]
_HEADING = PALETTE["lilac"]
_NOT_EVENTS = ("after", "every", "when", "do")
_TABLE_COLUMNS = 80
"""In a narrower pane the sections follow one another, instead of standing side by side."""


class StatePane:
    """What does not fit goes on further pages."""

    def __init__(self) -> None:
        self.page = 0

    def draw(
        self, painter: Painter, font: CodeFont, box: Rect, actor: Actor, colour: Colour
    ) -> None:
        lines = describe(actor, colour, font.columns(box.width))
        rows = int(box.height // font.height)
        if len(lines) > rows > 1:
            rows -= 1
            pages = -(-len(lines) // rows)
            self.page %= pages
            lines = lines[self.page * rows :]
            footer = [("PgDn", PAPER), (f" or click for more: {self.page + 1} of {pages}", MIST)]
            font.write(painter, footer, box.left, box.top + rows * font.height, box.width)
        for index, line in enumerate(lines[: max(0, rows)]):
            font.write(painter, line, box.left, box.top + index * font.height, box.width)


def describe(actor: Actor, colour: Colour, columns: int) -> list[Line]:
    machine = actor.machine
    lines = flow(_title(actor, colour), columns, 2) + flow(_last_rule(machine), columns, 2)
    sections = _sections(machine)
    if columns >= _TABLE_COLUMNS:
        width = columns // len(sections)
        blocks = [
            [
                [(heading, _HEADING)],
                *(row for item in items for row in wrap_line(item, width - 1, 2)),
            ]
            for heading, items in sections.items()
        ]
        lines += [[], *side_by_side(blocks, width), []]
    else:
        for heading, items in sections.items():
            lines += flow([[(heading, _HEADING)], *items], columns, 2) if items else []
    if history := _history(machine, aligned=columns >= _TABLE_COLUMNS):
        lines.append([("CHANGES OF STATE", _HEADING)])
        lines += (line for cells in history for line in flow(cells, columns, 2))
    return lines


def format_seconds(ticks: float) -> str:
    return f"{ticks / TICKS_PER_SECOND:.1f}s"


def format_value(value: object, type: foe.Type | None = None) -> str:
    """Returns a value much as a script would write it."""
    match value:
        case bool():
            return str(value).lower()
        case int() | float() if type == foe.DURATION:
            return f"{value / TICKS_PER_SECOND:.3g}s"
        case int() | float() if type == foe.ANGLE:
            return f"{value:.4g} deg"
        case int() | float():
            return f"{value:.6g}" if type != foe.SPEED else f"{value:.3g} tiles/s"
        case Player():
            return "player"
        case Actor() if value.kind == RULES:
            return value.name
        case Actor():
            return f"{value.name} {value.id}"
        case tuple():
            items = ", ".join(map(format_value, value[:8]))
            return f"({items})" if type in (foe.TILE, foe.TARGET) else f"[{items}]"
    return "-" if value is None else str(value)


def _title(actor: Actor, colour: Colour) -> list[Line]:
    items = [
        [(format_value(actor), colour)],
        [(actor.machine.state.path, _STATE)],
    ]
    if actor.kind != ENEMY:
        items.insert(1, [(f"hero {actor.name}" if actor.kind == HERO else actor.kind, MIST)])
    if actor.kind != RULES:
        items.append([(f"at {format_value(actor.cell, foe.TILE)}", MIST)])
    if actor.target:
        items.append([(f"target {format_value(actor.target, foe.TILE)}", MIST)])
    if not actor.awake:
        items.append([("asleep", MIST)])
    return items


def _last_rule(machine: StateMachine) -> list[Line]:
    if machine.fault:
        return [[("suspended  ", RED), (machine.fault, PAPER)]]
    if not machine.rule:
        return [[("no rule has run yet", MIST)]]
    return [[("last rule  ", MIST), (machine.rule.text, GOLD)], [(_place(machine.rule), MIST)]]


def _sections(machine: StateMachine) -> dict[str, list[Line]]:
    program = machine.behaviour.program
    types = {slot.name: slot.type for slot in program.slots}
    traits = {name: now for name, now in machine.traits.items() if now != program.defaults[name]}
    return {
        "TIMERS": [
            [(f"{format_seconds(timer.ticks_left)} ", GOLD), (timer.label, PAPER)]
            for timer in machine.timers()
        ],
        "VARIABLES": _named(machine.variables(), types),
        "TRAITS": _named(traits, {name: VOCABULARY.traits[name].type for name in traits}),
        "SETTINGS": _named(machine.settings(), types),
    }


def _named(values: Mapping[str, object], types: Mapping[str, foe.Type]) -> list[Line]:
    return [
        [(f"{name} ", MIST), (format_value(value, types.get(name)), PAPER)]
        for name, value in values.items()
    ]


def _history(machine: StateMachine, aligned: bool) -> list[list[Line]]:
    """The cells of each change of state, newest first."""
    rows = [_cells(change, machine.age) for change in reversed(machine.history())]
    widths = [max(map(len, column)) if aligned else 0 for column in zip(*rows, strict=True)]
    colours = MIST, _STATE, PINK, MIST
    return [
        [[cell] for cell in zip(map(str.ljust, row, widths), colours, strict=True)] for row in rows
    ]


def _cells(change: Change, age: int) -> tuple[str, ...]:
    source, target = (path.rpartition(".")[2] for path in (change.source, change.target))
    cause = change.event if change.event in _NOT_EVENTS else f"on {change.event}"
    when = f"{format_seconds(age - change.age):>5} ago"
    return when, f"{source} → {target}", cause, _place(change.span)


def _place(span: Span) -> str:
    return f"{span.file.name}:{span.line}"
