"""Resolves a condition against a stage, into a subject, a reading and an expected value.

Every name and value is checked before play, so that a misspelling cannot make a `never` pass.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from wiles.authoring.scenarios.ascii_map import reference
from wiles.authoring.scenarios.syntax import SECOND_PLAYER, Condition, error_at
from wiles.authoring.tiled.custom_types import format_value
from wiles.lang import vocabulary as foe
from wiles.lang.behaviour import Behaviour, State
from wiles.lang.spans import Span
from wiles.lang.values import describe, read_value
from wiles.maps.load import stock_looks
from wiles.problems import Refusal, suggestion
from wiles.sim.core.actor import Actor
from wiles.sim.core.blueprint import PLAYER_ID
from wiles.sim.core.declare import ENEMY, HERO
from wiles.sim.core.options import read_property
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.sim.motion.strides import speed_of
from wiles.sounds.files import audio_files
from wiles.space import TILE

_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_PLAYER_NAMES = {PLAYER_ID: "player", PLAYER_ID - 1: SECOND_PLAYER}
_DECIMALS = 4
_MOST_LISTED = 12


class Reading(NamedTuple):
    """A value that a condition can test, such as `score` or `turtle.state`."""

    type: foe.Type
    read: Callable[[Any], object]
    choices: Sequence[str] = ()
    any_of: bool = False
    """Whether it gives several values, of which `is` need match only one."""


class Subject(NamedTuple):
    """The actor with this id, or else every actor of this behaviour."""

    id: int | None
    behaviour: Behaviour

    def bodies(self, world: World) -> Sequence[Actor]:
        return [each for each in world.roster.everyone() if not each.gone and self.includes(each)]

    def includes(self, actor: Actor) -> bool:
        return actor.machine.behaviour is self.behaviour and self.id in (None, actor.id)


@dataclass(frozen=True)
class Assertion:
    condition: Condition
    subject: Subject | None
    reading: Reading
    expected: Any
    reads_world: bool
    """The reading is taken from the world, and not from the subject's body."""

    def holds(self, world: World) -> bool:
        """Every condition on a missing enemy is false, except one on its `count`."""
        found, sign = self._actual(world), self.condition.operator
        if found is None:
            return False
        if sign in _ORDERINGS:
            return bool(_ORDERINGS[sign](found, self.expected))
        same = self.expected in found if self.reading.any_of else found == self.expected
        return same == (sign == "is")

    def describe_actual(self, world: World) -> str:
        """Returns the actual value, written as a condition: `turtle.state is shell`."""
        who, what = self.condition.subject, self.condition.reading
        name = ".".join(part.text for part in (who, what) if part)
        if who and self.subject and not self.subject.bodies(world):
            return f"{who.text} is gone"
        if what is None:
            return f"{name} is not gone"
        found = self._actual(world)
        if self.reading.any_of and self.subject:
            found = found[-1]
        return f"{name} is {format_value(self.reading.type, found) or 'nothing'}"

    def _actual(self, world: World) -> Any:
        if self.reads_world:
            return _comparable(self.reading.read(world))
        assert self.subject
        bodies = self.subject.bodies(world)
        return _comparable(self.reading.read(bodies[0])) if bodies else None


def assertion_for(condition: Condition, stage: Stage, players: int = 1) -> Assertion:
    """Raises a Refusal."""
    _, who, what, sign, value = condition
    subject = _subject(who, stage, players) if who else None
    if subject is None:
        readings, owner = _game_readings(stage), "The game"
    else:
        readings = _script_readings(subject.behaviour)
        owner = f"The {'player' if subject.id == PLAYER_ID else subject.behaviour.name}"

    if subject and (what is None or (what.text == "count" and "count" not in readings)):
        reading, reads_world = _count_reading(subject, gone=what is None), True
    else:
        assert what
        if what.text not in readings:
            raise _unknown(what, f"{owner} has no reading", [*readings, *["count"] * bool(subject)])
        reading, reads_world = readings[what.text], subject is None

    if sign in _ORDERINGS and reading.type not in foe.MEASURES:
        message = f"`{sign}` compares amounts, but this is {describe(reading.type)}. Use `is`."
        raise error_at(condition.span, "bad-value", message)
    try:
        expected = _comparable(_expected_value(reading, value.text, stage)) if what else True
    except ValueError as cause:
        raise error_at(value, "bad-value", str(cause)) from None
    return Assertion(condition, subject, reading, expected, reads_world)


def _subject(name: Span, stage: Stage, players: int) -> Subject:
    # An author's enemy can share its name with a built-in script of another kind, and wins.
    scripts = sorted(
        (each.behaviour for each in stage.every_blueprint), key=lambda b: b.kind == ENEMY
    )
    subjects = {each.name: Subject(None, each) for each in scripts}
    subjects["player"] = Subject(PLAYER_ID, stage.heroes[0].behaviour)
    if players > 1:
        subjects[SECOND_PLAYER] = Subject(stage.heroes[1].id, stage.heroes[1].behaviour)
    for blueprint in reversed(stage.blueprints):
        assert blueprint.piece
        subjects[blueprint.piece.name] = Subject(blueprint.id, blueprint.behaviour)
    if name.text not in subjects:
        raise _unknown(name, "This map has no actor", subjects)
    return subjects[name.text]


def _game_readings(stage: Stage) -> dict[str, Reading]:
    sounds = sorted(audio_files("sound", stage.level.path))
    return {
        "score": Reading(foe.NUMBER, lambda world: world.score),
        "lives": Reading(foe.NUMBER, lambda world: world.lives),
        "status": Reading(foe.TEXT, lambda world: world.status, ("playing", "won", "lost")),
        "sound": Reading(
            foe.TEXT, lambda world: tuple(each.kind for each in world.happenings), sounds, True
        ),
    }


def _body_readings() -> dict[str, Reading]:
    return {
        "tile": Reading(foe.TILE, lambda body: body.cell),
        "x": Reading(foe.NUMBER, lambda body: body.x / TILE),
        "y": Reading(foe.NUMBER, lambda body: body.y / TILE),
        "heading": Reading(foe.DIRECTION, lambda body: body.heading),
    }


def _script_readings(behaviour: Behaviour) -> dict[str, Reading]:
    def trait(name: str) -> Callable[[Actor], object]:
        return lambda enemy: enemy.traits[name]

    def var(index: int) -> Callable[[Actor], object]:
        return lambda enemy: enemy.machine.values[index]

    states = [label for state in behaviour.states.values() for label in _labels(state)]
    readings = {
        "state": Reading(foe.TEXT, _active_states, tuple(dict.fromkeys(states)), any_of=True),
        **_body_readings(),
        "target": Reading(foe.TILE, lambda enemy: enemy.target or ()),
    }
    readings |= {name: Reading(each.type, trait(name)) for name, each in VOCABULARY.traits.items()}
    looks = {each.text for each in behaviour.mentions if each.refers_to == "look"}
    # Where a script leaves these to the level, the trait has no value and the body has.
    readings["width"] = Reading(foe.NUMBER, lambda actor: 2 * actor.half_width / TILE)
    readings["height"] = Reading(foe.NUMBER, lambda a: a.traits["height"] or a.height / TILE)
    readings["facing"] = Reading(foe.DIRECTION, lambda actor: actor.facing)
    if behaviour.kind == HERO:
        readings["speed"] = Reading(foe.SPEED, speed_of)
        readings["score"] = Reading(foe.NUMBER, lambda player: player.seat.score)
        readings["in_play"] = Reading(foe.TRUTH, lambda player: not player.returns_at)
    readings["look"] = readings["look"]._replace(choices=sorted({"", *looks, *stock_looks()}))
    if not states:
        del readings["state"]
    # As in a script, its own names hide the built-in ones.
    slots = (slot for slot in behaviour.program.slots if slot.is_var)
    return readings | {slot.name: Reading(slot.type, var(slot.index)) for slot in slots}


def _active_states(enemy: Actor) -> tuple[str, ...]:
    """The labels of every active state. The last is the full path of the innermost."""
    return tuple(label for state in enemy.machine.state.chain for label in _labels(state))


def _labels(state: State) -> list[str]:
    """The names that a condition can use for a state, such as `still` and `shell.still`."""
    names = state.path.split(".")
    return [".".join(names[start:]) for start in reversed(range(len(names)))]


def _count_reading(subject: Subject, gone: bool) -> Reading:
    if gone:
        return Reading(foe.TRUTH, lambda world: not subject.bodies(world))
    return Reading(foe.NUMBER, lambda world: len(subject.bodies(world)))


def _expected_value(reading: Reading, text: str, stage: Stage) -> object:
    if reading.type == foe.ACTOR:
        marks = {
            blueprint.piece.name: blueprint.id
            for blueprint in reversed(stage.blueprints)
            if blueprint.piece
        }
        actors = {name: id for id, name in _PLAYER_NAMES.items()} | marks
        return _actor_name(actors[str(read_value(foe.TEXT, text, list(actors)))])
    if len(reading.choices) > _MOST_LISTED and text not in reading.choices:
        raise ValueError(f"It can never be '{text}'.{suggestion(text, reading.choices)}")
    type = foe.TILE if reading.type == foe.TARGET else reading.type
    raw = reference(text, stage.level.objects) if type == foe.TILE else text
    return read_property(stage.level, type, raw, tuple(reading.choices))


def _comparable(value: object) -> object:
    """A value in the form in which it is compared and shown."""
    if isinstance(value, Actor):
        return _actor_name(value.id)
    if isinstance(value, tuple):
        return tuple(map(_comparable, value))
    return round(value, _DECIMALS) if isinstance(value, float) else value


def _actor_name(id: int) -> str:
    return _PLAYER_NAMES.get(id, f"enemy {id}")


def _unknown(name: Span, opening: str, known: Iterable[str]) -> Refusal:
    names = list(known)
    advice = suggestion(name.text, names) or f" It has {', '.join(names)}."
    return error_at(name, "unknown-name", f"{opening} '{name.text}'.{advice}")
