"""Random scripts that pass the type checker.

They are written from the vocabulary's declarations, so a new word is tried without a change here.
Such a script may suspend its actor with a fault. It may not raise, hang, put anyone in a wall, or
play differently after a rewind.
"""

import json
import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import count, cycle, islice
from pathlib import Path
from typing import TypeVar

from soak.checks import CheckingPainter, InvariantError, check_rewind, check_walls
from soak.play import keys_of_both_seats
from wiles.authoring.live.session import Session
from wiles.content import BEHAVIOURS
from wiles.lang import vocabulary as foe
from wiles.lang.library import read_library
from wiles.lang.vocabulary import Parameter, Type
from wiles.maps.level import Level, Piece
from wiles.problems import errors_in
from wiles.sim.core.declare import ENEMY, suits
from wiles.sim.core.report import report
from wiles.sim.core.seat import SOLO, TOGETHER, VERSUS
from wiles.sim.core.stage import Stage
from wiles.sim.load.build import build_stage
from wiles.sim.load.catalogue import CLASSES
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.sim.motion.terms import PASSES_WALLS
from wiles.ui.storage.settings import Settings
from wiles.ui.view.status_bar import FIELD
from wiles.ui.view.viewer import Viewer

NAME = "madcap"
NAMES = {"enemy": NAME, "thing": "trinket", "hero": "daredevil", "rules": "bylaw"}
STATES = ("one", "two", "three")
TICKS = 300
CROWD = 50
"""A run stops at this many more actors. `soak limits` tests up to 2,000."""
FILE = Path(f"{NAME}.foe")

_HUGE = ("1000000000000000", "-1000000000000000", "4294967296", "0.000000001")
_USUAL = ("0", "1", "-1", "2", "0.5", "3", "7.5", "13", "60", "959", "-40")
_PLAIN = (foe.NUMBER, foe.TRUTH, foe.TEXT, foe.DIRECTION, foe.DURATION, foe.SPEED, foe.TILE,
          foe.ACTOR, foe.ANGLE)  # fmt: skip
_STORED = (*_PLAIN, *map(foe.list_of, (foe.NUMBER, foe.TILE, foe.ACTOR)))
_ADDED = (*foe.MEASURES, foe.TEXT, foe.TILE)
_STOPPING = ("win", "lose_life", "freeze", "vanish", "strike", "spawn")
"""These are rare, so that most ticks are played."""
_BOX_ITEMS = BEHAVIOURS / "things" / "items.foe"
_PLACED = (NAME, NAMES["thing"])

SomeWord = TypeVar("SomeWord", bound=foe.Word)


class ScriptGenerator:
    def __init__(self, movement: str, rng: random.Random) -> None:
        self._movement, self._rng = movement, rng
        self._kind = "enemy"
        self._names: list[Parameter] = []
        """What can be read here, dotted names included."""
        self._vars: list[Parameter] = []
        self._routines: list[tuple[str, Type, bool]] = []
        """Each that can be called here, the type of its parameter, and whether it waits."""
        self._has_states = False
        self._types: list[Type] = []
        """Those of the vars, which are the same in every script."""

    def script(self) -> str:
        """One file, with a shared routine and a script of each kind."""
        self._types = self._rng.sample(_STORED, 2)
        lines: list[str] = []
        for self._kind, name in NAMES.items():
            lines += self._script(name)
        return "\n".join(lines) + "\n"

    def _script(self, name: str) -> Iterator[str]:
        rng, kind = self._rng, self._kind
        self._names, self._vars, self._routines, self._has_states = [], [], [], False
        yield from self._routine(f"{name}_shared")
        # Each is split in two, so that the one that runs has a parent.
        yield f"{kind} {name}_base:"
        yield f"    setting knob = {self._literal(foe.NUMBER, 0)}"
        own = [Parameter(f"my_{n}", type) for n, type in enumerate(self._types)]
        for var in own:
            yield f"    var {var.name} = {self._value(var.type, 0)}"
        owners = ["", f"{NAMES['rules']}.", "player.", *["me."] * (kind != "rules")]
        self._vars = [Parameter(f"{dot}{v.name}", v.type) for dot in owners for v in own]
        self._names = [*self._vars, Parameter("knob", foe.NUMBER)]
        formula = rng.choice(_PLAIN)
        yield f"    let formula = {self._value(formula)}"
        self._names.append(Parameter("formula", formula))
        self._has_states = True
        yield from _indented(self._routine("chore"))
        for state in STATES[:-1]:
            yield f"    state {state}:"
            yield from _indented(_indented(self._state()))
        yield f"        state {STATES[-1]}: pass"
        yield f"{kind} {name} extends {name}_base:"
        yield f"    {rng.choice(('extend', 'replace'))} state {STATES[-1]}:"
        yield from _indented(_indented(self._state()))

    def _routine(self, name: str) -> Iterator[str]:
        type, waits = self._rng.choice(_PLAIN), self._rng.random() < 0.4
        yield f"routine {name}(given = {self._value(type, 0)}):"
        yield from self._block(waits, Parameter("given", type))
        self._routines.append((name, type, waits))

    def _state(self) -> Iterator[str]:
        rng = self._rng
        for trait in self._suited(VOCABULARY.traits.values()):
            # One use of `passes_walls` turns the check of walls off, so it is rare.
            share = 0.9 if trait.type == foe.SPEED else 0.01 if trait.name == PASSES_WALLS else 0.15
            if rng.random() < share:
                yield f"{trait.name} = {self._value(trait.type)}"
        for event in rng.sample(self._suited(VOCABULARY.events.values()), 4):
            yield f"on {event.name}:"
            yield from self._block(False, *event.gives)
        for heading in rng.sample(("on enter", "when", "after", "every", "do"), 2):
            wanted = {"when": foe.TRUTH, "after": foe.DURATION, "every": foe.DURATION}.get(heading)
            yield f"{heading} {self._value(wanted)}:" if wanted else f"{heading}:"
            yield from self._block(heading == "do")
        yield f"after {rng.randint(1, 90)} ticks: goto {rng.choice(STATES)}"

    def _block(self, may_wait: bool, *given: Parameter, depth: int = 0) -> list[str]:
        outer, self._names = self._names, [*self._names, *given]
        length = self._rng.randint(1, 3 - bool(depth))
        lines = [line for _ in range(length) for line in self._statement(may_wait, depth)]
        self._names = outer
        return list(_indented(lines))

    def _statement(self, may_wait: bool, depth: int) -> Iterator[str]:
        rng = self._rng
        local = Parameter(f"local_{len(self._names)}", rng.choice(_PLAIN))
        routines = [each for each in self._routines if may_wait >= each[2]]
        match rng.randrange(18):
            case 0 | 1 if self._vars:
                var = rng.choice(self._vars)
                sign = rng.choice(("=", "+=") if var.type in _ADDED or var.type.item else ("=",))
                yield f"{var.name} {sign} {self._value(var.type)}"
            case 2:
                yield f"var {local.name} = {self._value(local.type)}"
                self._names.append(local)
            case 3 if self._has_states:
                change = rng.choice(("goto", "restart", "resume"))
                yield f"if {self._value(foe.TRUTH)}: {change} {rng.choice(STATES)}"
            case 4 if depth < 2:
                yield f"for {local.name} in {self._value(foe.list_of(local.type))}:"
                yield from self._block(may_wait, local, depth=depth + 1)
            case 5 if depth < 2:
                for heading in f"if {self._value(foe.TRUTH)}:", "else:":
                    yield heading
                    yield from self._block(may_wait, depth=depth + 1)
            case 6 if may_wait and depth < 2:
                repeat, condition = self._value(foe.NUMBER), self._value(foe.TRUTH)
                yield rng.choice(("loop:", f"repeat {repeat}:", f"while {condition}:"))
                yield from self._block(True, depth=depth + 1)
            case 7 if may_wait:
                yield f"wait {self._value(foe.DURATION)}"
            case 8 if routines:
                name, type, _ = rng.choice(routines)
                yield f"{name}({self._value(type)})"
            case 9:
                name, place = rng.choice(_PLACED), self._value(foe.TARGET)
                yield f'if count(spawned("{name}")) < 1 and lucky(0.2):'
                yield f'    spawn("{name}", at={place}, knob={self._value(foe.NUMBER)})'
            case _:
                verbs = self._suited(VOCABULARY.verbs.values())
                verbs = [each for each in verbs if may_wait >= each.takes_time]
                [verb] = rng.choices(verbs, [0.1 if v.name in _STOPPING else 1 for v in verbs])
                yield f"{verb.name}{self._arguments(verb.parameters, foe.NUMBER, 2)}"

    def _value(self, type: Type, depth: int = 2) -> str:
        rng = self._rng
        if type == foe.TARGET:
            type = rng.choice((foe.TILE, foe.ACTOR))
        readings = _readings(self._movement, self._kind, type)
        names = [each.name for each in self._names if each.type == type]
        if names and not type.choices and rng.random() < 0.25:
            return rng.choice(names)
        if depth > 0 and not (type.refers_to or type.choices) and rng.random() < 0.15:
            return f"({self._operation(type, depth - 1)})"
        if type.refers_to or type.choices or not readings or depth <= 0 or rng.random() < 0.45:
            return self._literal(type, depth)
        word = rng.choice(readings)
        if type.item and word.type == foe.ITEM:
            return self._literal(type, depth)
        owner = f"{self._value(word.owner, depth - 1)}." if isinstance(word, foe.Member) else ""
        item = type if word.type in foe.GENERICS else rng.choice(_PLAIN)
        given = self._arguments(word.parameters, item, depth - 1) if word.parameters else ""
        return owner + word.name + given

    def _operation(self, type: Type, depth: int) -> str:
        rng, value = self._rng, partial(self._value, depth=depth)
        if type in foe.MEASURES and rng.random() < 0.5:
            return f"{value(type)} {rng.choice('*/')} {value(foe.NUMBER)}"
        if type in _ADDED or type.item:
            return f"{value(type)} {'+' if type == foe.TEXT else rng.choice('+-')} {value(type)}"
        if type == foe.TRUTH:
            item, measure = rng.choice(_PLAIN), rng.choice(foe.MEASURES)
            left, sign, right = rng.choice(
                [(item, "in", foe.list_of(item)), (measure, "<", measure), (type, "or", type)]
            )
            return f"{value(left)} {sign} {value(right)}"
        return f"{value(type)} if {value(foe.TRUTH)} else {value(type)}"

    def _arguments(self, parameters: Iterable[Parameter], item: Type, depth: int) -> str:
        def exact(type: Type) -> Type:
            if type in foe.GENERICS:
                return item if _can_give(type, item) else foe.NUMBER
            return foe.list_of(item) if type.item == foe.ITEM else type

        given = (
            f"{each.name}={self._value(exact(each.type), depth)}"
            for each in parameters
            if each.required or self._rng.random() < 0.5
        )
        return f"({', '.join(given)})"

    def _literal(self, type: Type, depth: int) -> str:
        rng = self._rng
        if type.item and rng.random() < 0.03:
            return f"([] of {type.item})"
        if type.item:
            items = (self._value(type.item, depth - 1) for _ in range(rng.randint(1, 3)))
            return f"[{', '.join(items)}]"
        number, other = (rng.choice(_HUGE if rng.random() < 0.15 else _USUAL) for _ in "xy")
        text = NAME if type.refers_to else rng.choice(("", NAME, *STATES, *CLASSES))
        text = rng.choice(type.choices) if type.choices else text
        who = "player" if self._kind == "rules" else "me"
        spellings = {
            foe.NUMBER: (number,),
            foe.TRUTH: ("true", "false"),
            foe.TEXT: (f'"{text}"',),
            foe.DIRECTION: ("up", "down", "left", "right"),
            foe.DURATION: (f"({number} ticks)",),
            foe.SPEED: (f"({number} tiles/s)",),
            foe.ANGLE: (f"({number} deg)",),
            foe.TILE: (f"at({number}, {other})", f"({who}.tile + at({rng.randint(-2, 2)}, 1))"),
            foe.ACTOR: (who, "player"),
        }
        return rng.choice(spellings[type])

    def _suited(self, words: Iterable[SomeWord]) -> list[SomeWord]:
        return [word for word in words if _is_usable(word, self._movement, self._kind)]


def _is_usable(word: foe.Word, movement: str, kind: str) -> bool:
    return (not word.kinds or kind in word.kinds) and suits(word.movements, movement)


@cache
def _readings(movement: str, kind: str, type: Type) -> list[foe.Sensor]:
    words = (*VOCABULARY.sensors.values(), *VOCABULARY.members.values())
    return [w for w in words if _is_usable(w, movement, kind) and _can_give(w.type, type)]


def _can_give(declared: Type, wanted: Type) -> bool:
    return declared in (wanted, foe.ITEM) or wanted in foe.GENERICS.get(declared, ())


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"    {line}" for line in lines)


def try_script(stage: Stage, script: str, rewrite: str, rng: random.Random) -> Session:
    """Plays and draws a level in which everyone follows the script, and then its rewrite."""
    level = _recast(stage, rng)
    seating = rng.choice((SOLO, TOGETHER, VERSUS))
    session = Session(_stage_with(level, script), lives=99, seating=seating)
    session.set_invulnerable(rng.random() < 0.7)
    viewer, painter = Viewer(session.world, FIELD, Settings()), CheckingPainter()
    keys = keys_of_both_seats(rng)
    for tick in range(TICKS):
        if tick == TICKS // 2:
            check_rewind(session, islice(keys, 10))
            session.rewind(20)
            session.reload(_stage_with(level, rewrite))
        session.step(next(keys))
        world = session.world
        if len(world.roster.actors) > CROWD + len(level.objects):
            break
        viewer.tick(world, True)
        if tick % 20 == 0:
            viewer.draw(painter, world, 0.5)
        # An actor may end up in a wall if its script turns off passes_walls there.
        if PASSES_WALLS not in script + rewrite:
            check_walls(world)
    json.dumps(report(session.world), allow_nan=False)
    return session


def _stage_with(level: Level, script: str) -> Stage:
    library = read_library([BEHAVIOURS], VOCABULARY, texts={FILE: script}, only=[FILE, _BOX_ITEMS])
    for problem in errors_in(library.problems):
        raise InvariantError(f"a well-typed script is refused: {problem}")
    return build_stage(level, library)


def _recast(stage: Stage, rng: random.Random) -> Level:
    """Gives the random scripts to the hero, and to actors in place of the level's own."""
    level = stage.level
    walls = stage.tiles.cells("wall")
    cells = [each.cell for each in stage.blueprints if each.cell not in walls]
    spots = [stage.start, *filter(level.holds, cells)][:6]
    ids = count(stage.first_free_ids[ENEMY])
    cast = [
        Piece(name, cell, id=next(ids), covers=(cell,))
        for name, cell in zip(cycle(_PLACED), spots, strict=False)
    ]
    place = Piece("place", rng.choice(spots), id=next(ids), name=NAME)
    hero = {"script": NAMES["hero"]} if rng.random() < 0.5 else {}
    kept = [
        replace(piece, properties=hero) if piece.kind == "player" else piece
        for piece in level.objects
        if piece.kind not in stage.library.behaviours
    ]
    # The level's own scripts are gone, and so must be the properties that name them.
    properties = {key: value for key, value in level.properties.items() if "." not in key}
    properties |= {"rules": NAMES["rules"]}
    return replace(level, objects=(*kept, *cast, place), properties=properties)
