"""Random scripts that pass the type checker.

They are written from the vocabulary's declarations, so a new word is tried without a change here.
Such a script may suspend its enemy with a fault. It may not raise, hang, or put anyone in a wall.
"""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

from soak.checks import InvariantError, check_walls
from soak.play import random_keys
from wiles.authoring.live.session import Session
from wiles.content import BEHAVIOURS
from wiles.lang import vocabulary as foe
from wiles.lang.library import read_library
from wiles.lang.vocabulary import Parameter, Type
from wiles.maps.level import Level, Piece
from wiles.problems import errors_in
from wiles.sim.core.declare import ENEMY, suits
from wiles.sim.core.report import report
from wiles.sim.core.stage import Stage
from wiles.sim.load.build import build_stage
from wiles.sim.load.catalogue import CLASSES
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.sim.motion.terms import PASSES_WALLS

NAME = "madcap"
STATES = ("one", "two", "three")
TICKS = 300
CROWD = 50
"""A run stops at this many enemies. `soak limits` tests up to 2,000."""
FILE = Path(f"{NAME}.foe")

_HUGE = ("1000000000000000", "-1000000000000000", "4294967296", "0.000000001")
_USUAL = ("0", "1", "-1", "2", "0.5", "3", "7.5", "13", "60", "959", "-40")
_PLAIN = (foe.NUMBER, foe.TRUTH, foe.TEXT, foe.DIRECTION, foe.DURATION, foe.SPEED, foe.TILE,
          foe.ACTOR, foe.ANGLE)  # fmt: skip

SomeWord = TypeVar("SomeWord", bound=foe.Word)


class ScriptGenerator:
    def __init__(self, movement: str, rng: random.Random) -> None:
        self._movement, self._rng = movement, rng
        self._names: list[Parameter] = []

    def script(self) -> str:
        self._names = []
        lines = [f"enemy {NAME}:"]
        for type in self._rng.sample(_PLAIN, 2):
            lines.append(f"    var my_{type} = {self._value(type, 0)}")
            self._names.append(Parameter(f"my_{type}", type))
        for state in STATES:
            lines.append(f"    state {state}:")
            lines += (f"        {line}" for line in self._state())
        return "\n".join(lines) + "\n"

    def _state(self) -> Iterator[str]:
        rng = self._rng
        for trait in self._suited(VOCABULARY.traits.values()):
            if rng.random() < (0.9 if trait.type == foe.SPEED else 0.2):
                yield f"{trait.name} = {self._value(trait.type)}"
        for event in rng.sample(self._suited(VOCABULARY.events.values()), 6):
            yield f"on {event.name}:"
            own, self._names = self._names, [*self._names, *event.gives]
            yield from self._block()
            self._names = own
        for heading in rng.sample(("on enter", "when", "after", "every", "do"), 2):
            wanted = {"when": foe.TRUTH, "after": foe.DURATION, "every": foe.DURATION}.get(heading)
            yield f"{heading} {self._value(wanted)}:" if wanted else f"{heading}:"
            yield from self._block(may_take_time=heading == "do")
        yield f"after {rng.randint(1, 90)} ticks: goto {rng.choice(STATES)}"

    def _block(self, may_take_time: bool = False) -> Iterator[str]:
        rng = self._rng
        verbs = [
            v for v in self._suited(VOCABULARY.verbs.values()) if may_take_time >= v.takes_time
        ]
        for verb in rng.choices(verbs, k=rng.randint(1, 3)):
            yield f"    {verb.name}{self._arguments(verb.parameters, foe.NUMBER, 2)}"
        if rng.random() < 0.2:
            var = rng.choice(self._names[:2])
            yield f"    {var.name} = {self._value(var.type)}"
        if rng.random() < 0.2:
            yield f"    if {self._value(foe.TRUTH)}: restart {rng.choice(STATES)}"

    def _value(self, type: Type, depth: int = 2) -> str:
        rng = self._rng
        if type == foe.TARGET:
            type = rng.choice((foe.TILE, foe.ACTOR))
        readings = self._suited([*VOCABULARY.sensors.values(), *VOCABULARY.members.values()])
        readings = [word for word in readings if _can_give(word.type, type)]
        names = [each.name for each in self._names if each.type == type]
        if names and not type.choices and rng.random() < 0.25:
            return rng.choice(names)
        if type.refers_to or type.choices or not readings or depth <= 0 or rng.random() < 0.45:
            return self._literal(type, depth)
        word = rng.choice(readings)
        if type.item and word.type == foe.ITEM:
            return self._literal(type, depth)
        owner = f"{self._value(word.owner, depth - 1)}." if isinstance(word, foe.Member) else ""
        item = type if word.type in foe.GENERICS else rng.choice(_PLAIN)
        given = self._arguments(word.parameters, item, depth - 1) if word.parameters else ""
        return owner + word.name + given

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
        if type.item:
            items = (self._value(type.item, depth - 1) for _ in range(rng.randint(1, 3)))
            return f"[{', '.join(items)}]"
        number, other = (rng.choice(_HUGE if rng.random() < 0.15 else _USUAL) for _ in "xy")
        text = NAME if type.refers_to else rng.choice(("", NAME, *STATES, *CLASSES))
        text = rng.choice(type.choices) if type.choices else text
        spellings = {
            foe.NUMBER: (number,),
            foe.TRUTH: ("true", "false"),
            foe.TEXT: (f'"{text}"',),
            foe.DIRECTION: ("up", "down", "left", "right"),
            foe.DURATION: (f"({number} ticks)",),
            foe.SPEED: (f"({number} tiles/s)",),
            foe.ANGLE: (f"({number} deg)",),
            foe.TILE: (f"at({number}, {other})", f"(here + at({rng.randint(-2, 2)}, 1))"),
            foe.ACTOR: ("me", "player"),
        }
        return rng.choice(spellings[type])

    def _suited(self, words: Iterable[SomeWord]) -> list[SomeWord]:
        usable = (word for word in words if not word.kinds or "enemy" in word.kinds)
        return [word for word in usable if suits(word.movements, self._movement)]


def _can_give(declared: Type, wanted: Type) -> bool:
    return declared in (wanted, foe.ITEM) or wanted in foe.GENERICS.get(declared, ())


def try_script(stage: Stage, script: str, rewrite: str, rng: random.Random) -> Session:
    """Plays a level with every enemy following the script, and then its rewrite."""
    level = _replace_enemies(stage, rng)
    session = Session(_stage_with(level, script), lives=99)
    session.set_invulnerable(rng.random() < 0.7)
    for tick, keys in enumerate(islice(random_keys(rng), TICKS)):
        if tick == TICKS // 2:
            session.rewind(20)
            session.reload(_stage_with(level, rewrite))
        session.step(keys)
        if len(session.world.enemies) > CROWD:
            break
        # An enemy may end up in a wall if its script turns off passes_walls there.
        if PASSES_WALLS not in script + rewrite:
            check_walls(session.world)
    report(session.world)
    return session


def _stage_with(level: Level, script: str) -> Stage:
    library = read_library([BEHAVIOURS], VOCABULARY, texts={FILE: script})
    for problem in errors_in(library.problems):
        raise InvariantError(f"a well-typed script is refused: {problem}")
    return build_stage(level, library)


def _replace_enemies(stage: Stage, rng: random.Random) -> Level:
    """Replaces the level's enemies with the random one, and adds one at the player's start."""
    level = stage.level
    walls = stage.tiles.cells("wall")
    cells = [each.cell for each in stage.blueprints if each.cell not in walls]
    spots = [stage.start, *cells[:5]]
    first = stage.first_free_ids[ENEMY]
    cast = [Piece(NAME, cell, id=id, covers=(cell,)) for id, cell in enumerate(spots, first)]
    place = Piece("place", rng.choice(spots), id=first + len(spots), name=NAME)
    kept = [piece for piece in level.objects if piece.kind not in stage.library.behaviours]
    return replace(level, objects=(*kept, *cast, place))
