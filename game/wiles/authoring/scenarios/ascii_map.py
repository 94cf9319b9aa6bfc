"""Builds a stage from a scenario's ASCII map, and locates any errors in the scenario's text."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from wiles.authoring.scenarios.syntax import Property, Scenario, Setup, error_at, subspan
from wiles.lang.library import Library
from wiles.lang.spans import Span
from wiles.maps.level import Level, ObjectReference, Piece, Value
from wiles.problems import Problem, Refusal, errors_in, suggestion
from wiles.sim.core.declare import HERO, suits
from wiles.sim.core.stage import Stage
from wiles.sim.load.build import build_stage
from wiles.sim.load.catalogue import CLASSES, MAP_PROPERTIES, PLAYER
from wiles.sim.load.settings import settings_of

DEFAULT_LEGEND = {"#": "wall", "P": "player", ".": "dot", "*": "power_dot"}

_ABOUT_A_PROPERTY = ("bad-value", "broken-link", "unknown-setting")


def stage_for(scenario: Scenario, library: Library) -> Stage:
    """Raises a Refusal. A piece's name is its mark, and ids follow reading order."""
    setup = scenario.setup
    if problems := [*_unknown_in_legend(setup, library), *_unknown_properties(setup, library)]:
        raise Refusal(*problems)
    width = max(row.length for row in setup.rows)
    drawn = tuple(_pieces(setup))
    own = {mark: _raw_properties(entry.properties, drawn) for mark, entry in setup.legend.items()}
    level = Level(
        path=scenario.title.file,
        left=0,
        top=0,
        width=width,
        height=len(setup.rows),
        properties=_raw_properties(setup.properties.values(), drawn),
        objects=tuple(replace(piece, properties=own.get(piece.name, {})) for piece in drawn),
    )
    try:
        stage = build_stage(level, library)
    except Refusal as refusal:
        located = (
            _with_source_position(problem, setup, level) for problem in errors_in(refusal.problems)
        )
        raise Refusal(*dict.fromkeys(located)) from None
    _refuse_unsuited(stage, setup)
    return stage


def reference(text: str, drawn: Sequence[Piece]) -> str | ObjectReference:
    """A map's names ignore letter case, so `p` needs its id to be told from `P`."""
    alike = [piece for piece in drawn if piece.name.lower() == text.lower()]
    exact = [piece for piece in alike if piece.name == text]
    return ObjectReference(exact[0].id) if len(exact) == 1 < len(alike) else text


def _pieces(setup: Setup) -> Iterator[Piece]:
    id = 0
    for y, row in enumerate(setup.rows):
        for x, mark in enumerate(row.text):
            if mark.isspace():
                continue
            if entry := setup.legend.get(mark):
                kind = entry.kind.text.lower()
            elif mark in DEFAULT_LEGEND or mark.isupper():
                kind = DEFAULT_LEGEND.get(mark, "place")
            else:
                message = f"'{mark}' is not in the legend. Add a line such as `{mark} = turtle`."
                raise error_at(subspan(row, x, x + 1), "unknown-mark", message)
            id += 1
            yield Piece(kind, (x, y), "map", id, mark, covers=((x, y),))


def _raw_properties(pairs: Collection[Property], drawn: Sequence[Piece]) -> dict[str, Value]:
    return {name.text.lower(): reference(value.text.strip('"'), drawn) for name, value in pairs}


def _unknown_in_legend(setup: Setup, library: Library) -> Iterator[Problem]:
    """A Tiled map may hold an author's own classes and properties. Here they are errors."""
    for entry in setup.legend.values():
        kind = entry.kind.text.lower()
        if kind in CLASSES:
            known = [option.name for option in CLASSES[kind].options]
            if kind == PLAYER.name:
                heroes = (each for each in library.all_behaviours if each.kind == HERO)
                known += sorted({"state"}.union(*map(settings_of, heroes)))
            for name, _ in entry.properties:
                if name.text.lower() not in known:
                    yield _unknown_property(name, f"A {kind}", known)
        elif not _scripts_use(kind, library):
            near = suggestion(kind, [*CLASSES, *library.behaviours])
            message = f"'{kind}' is neither a class nor an enemy's name.{near}"
            yield entry.kind.problem("unknown-name", message)


def _scripts_use(kind: str, library: Library) -> bool:
    """Returns whether a script defines this name as an enemy, or mentions it in quotes."""
    quoted = (f'"{kind}"' in source.lower() for source in library.sources.values())
    return kind in library.behaviours or bool(library.blocking(kind)) or any(quoted)


def _unknown_properties(setup: Setup, library: Library) -> Iterator[Problem]:
    known = [option.name for option in MAP_PROPERTIES]
    for key, (name, _) in setup.properties.items():
        enemy, dot, _ = key.partition(".")
        if not dot and key not in known:
            yield _unknown_property(name, "A map", known)
        elif dot and enemy not in library.behaviours and not library.blocking(enemy):
            message = f"No enemy is named '{enemy}'.{suggestion(enemy, library.behaviours)}"
            yield name.problem("unknown-name", message)


def _unknown_property(name: Span, owner: str, known: list[str]) -> Problem:
    advice = suggestion(name.text, known) or f" It takes {', '.join(known) or 'none'}."
    return name.problem("unknown-name", f"{owner} has no property '{name.text}'.{advice}")


def _refuse_unsuited(stage: Stage, setup: Setup) -> None:
    for piece in stage.level.objects:
        if piece.kind in CLASSES and not suits(CLASSES[piece.kind].movements, stage.movement):
            message = f"A {piece.kind} does nothing when the movement is '{stage.movement}'."
            raise error_at(_span_of(piece, setup), "unsuited", message)


def _with_source_position(problem: Problem, setup: Setup, level: Level) -> Problem:
    """Replaces a problem's layer and object with a line and column of the scenario."""
    if problem.file != level.path:
        return problem
    message = problem.message
    span, pairs = setup.rows[0], tuple(setup.properties.values())
    if piece := next((each for each in level.objects if each.cell == problem.cell), None):
        message = message.removeprefix(f"{piece.whereabouts}: ")
        entry = setup.legend.get(piece.name)
        span, pairs = _span_of(piece, setup), entry.properties if entry else ()
    if problem.code in _ABOUT_A_PROPERTY:
        named = (pair for pair in pairs if f"'{pair.name.text.lower()}'" in message)
        if pair := next(named, None):
            span = pair.name if problem.code == "unknown-setting" else pair.value
    elif problem.code == "no-player":
        message = "The map has no player. Draw a P."
    elif problem.code == "two-players":
        message = "This is a third player."
    elif problem.code == "unsuited":
        message += " Set it with a line such as `properties: movement = platform`."
    return span.problem(problem.code, message[0].upper() + message[1:])


def _span_of(piece: Piece, setup: Setup) -> Span:
    x, y = piece.cell
    row = setup.rows[y]
    return replace(row, column=row.column + x, length=1)
