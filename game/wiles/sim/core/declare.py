"""Declaring the vocabulary: a Python function with a docstring becomes a word of Foe.

    mazes = Topic("Mazes", MAZE)

    @mazes.verb
    def chase(me: Actor, world: World, target: Target) -> None:
        "Heads along the shortest route to the target."

The annotations give the word's types and the docstring gives its help. Nothing else is needed
for it to be checked, compiled, completed in an editor and listed in the reference.
"""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, TypeVar, get_args, get_origin

from wiles.lang import vocabulary as foe
from wiles.lang.standard import standard_vocabulary
from wiles.sim.core.body import Body
from wiles.sim.core.keys import KEY_NAMED
from wiles.space import TILE, Cell, Direction

MAZE, FLOORS, PLATFORM = "maze", "floors", "platform"
ENEMY, THING, HERO, RULES = foe.KINDS
BODIES = foe.BODIES

DECLARED = standard_vocabulary()

Item = TypeVar("Item")
Duration: TypeAlias = Annotated[int, foe.DURATION]
Speed: TypeAlias = Annotated[float, foe.SPEED]
Angle: TypeAlias = Annotated[float, foe.ANGLE]
Measure: TypeAlias = Annotated[float, foe.MEASURE]
"""A number, a duration, a speed or an angle: the same one throughout a signature."""
# These types are equal, so without its last argument `Annotated` would cache them as one.
ScriptName: TypeAlias = Annotated[str, foe.Type("text", refers_to="enemy"), "enemy"]
PlaceName: TypeAlias = Annotated[str, foe.Type("text", refers_to="place"), "place"]
SoundName: TypeAlias = Annotated[str, foe.Type("text", refers_to="sound"), "sound"]
ClassName: TypeAlias = Annotated[str, foe.Type("text", refers_to="class"), "class"]
StateName: TypeAlias = Annotated[str, foe.Type("text", refers_to="state"), "state"]
KEY_NAME = foe.Type("text", choices=tuple(KEY_NAMED))
KeyName: TypeAlias = Annotated[str, KEY_NAME, "key"]
LOOK_NAME = foe.Type("text", refers_to="look")

_TYPES: dict[object, foe.Type] = {
    float: foe.NUMBER,
    bool: foe.TRUTH,
    str: foe.TEXT,
    Direction: foe.DIRECTION,
    Cell: foe.TILE,
    Item: foe.ITEM,
}

Function = TypeVar("Function", bound=Callable[..., Any])


def suits(movements: tuple[str, ...], movement: str) -> bool:
    """Whether a word, class or mechanic that lists these movements works in this one."""
    return not movements or movement in movements


def position_of(target: Cell | Body) -> tuple[int, int]:
    return (
        (target[0] * TILE, target[1] * TILE) if isinstance(target, tuple) else (target.x, target.y)
    )


def cell_of(target: Cell | Body) -> Cell:
    return target if isinstance(target, tuple) else target.cell


class Topic:
    """Declares words under one heading of the reference, for some movements or for all."""

    def __init__(self, title: str, *movements: str, kinds: tuple[str, ...] = ()) -> None:
        """With no `kinds`, its words suit every kind of script."""
        self.title = title
        self.movements = movements
        self.kinds = kinds

    def only(self, *movements: str) -> "Topic":
        return Topic(self.title, *movements, kinds=self.kinds)

    def for_kinds(self, *kinds: str) -> "Topic":
        return Topic(self.title, *self.movements, kinds=kinds)

    def event(self, name: str, help: str, **gives: foe.Type) -> str:
        given = tuple(foe.Parameter(*pair) for pair in gives.items())
        _add(DECLARED.events, name, foe.Event(**self._heading(name, help), gives=given))
        return name

    def trait(
        self, name: str, type: foe.Type, default: object, help: str, **default_for: object
    ) -> str:
        """A default of None leaves the value to the level. `hero=` gives heroes another."""
        kept = type is LOOK_NAME
        trait = foe.Trait(
            **self._heading(name, help),
            type=type,
            default=default,
            default_for=default_for,
            kept_on_fault=kept,
        )
        _add(DECLARED.traits, name, trait)
        return name

    def sensor(self, read: Function) -> Function:
        sensor = foe.Sensor(**self._reading(read))
        _add(DECLARED.sensors, sensor.name, sensor)
        return read

    def steady(self, read: Function) -> Function:
        """A sensor whose answer depends on nothing that changes during a level."""
        sensor = foe.Sensor(**self._reading(read), steady=True)
        _add(DECLARED.sensors, sensor.name, sensor)
        return read

    def member(self, read: Function) -> Function:
        """A sensor written after a dot. Its first parameter is the value before the dot."""
        owner = _type_of(next(iter(read.__annotations__.values())))
        member = foe.Member(**self._reading(read), owner=owner)
        _add(DECLARED.members, (owner, member.name), member)
        return read

    def steering(self, act: Function) -> Function:
        """A verb that does nothing useful unless the script also sets `speed`."""
        return self.verb(act, needs_trait="speed")

    def verb(self, act: Function, needs_trait: str | None = None) -> Function:
        """A verb that returns a bool takes time: it is called on each tick until it is done."""
        verb = foe.Verb(
            **self._describe(act),
            parameters=_parameters(act),
            act=act,
            takes_time=act.__annotations__["return"] is bool,
            needs_trait=needs_trait,
            settings_of="name" if "settings" in act.__annotations__ else None,
        )
        _add(DECLARED.verbs, verb.name, verb)
        return act

    def _heading(self, name: str, help: str) -> dict[str, Any]:
        return {
            "name": name,
            "help": help,
            "topic": self.title,
            "movements": self.movements,
            "kinds": self.kinds,
        }

    def _describe(self, function: Callable[..., Any]) -> dict[str, Any]:
        # A trailing underscore keeps a word such as `open` clear of Python's own.
        return self._heading(function.__name__.rstrip("_"), " ".join(str(function.__doc__).split()))

    def _reading(self, read: Callable[..., Any]) -> dict[str, Any]:
        return self._describe(read) | {
            "type": _type_of(read.__annotations__["return"]),
            "parameters": _parameters(read) or None,
            "read": read,
            "takes_type": "type" in read.__annotations__,
        }


def _add(words: dict[Any, Any], key: object, word: foe.Word) -> None:
    assert key not in words, f"{word.name} is declared twice"
    words[key] = word


def _parameters(function: Callable[..., Any]) -> tuple[foe.Parameter, ...]:
    _me, _world, *rest = inspect.signature(function).parameters.values()
    # The compiled code fills in those that are keyword-only, and a script never writes them.
    written = (each for each in rest if each.kind is not each.KEYWORD_ONLY)
    return tuple(
        foe.Parameter(p.name, _type_of(p.annotation), p.default is p.empty) for p in written
    )


def _type_of(annotation: Any) -> foe.Type:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        declared: foe.Type = arguments[1]
        return declared
    if origin is tuple and arguments[-1] is Ellipsis:
        return foe.list_of(_type_of(arguments[0]))
    if type(None) in arguments:
        return _type_of(arguments[0])
    if isinstance(annotation, type) and issubclass(annotation, Body):
        return foe.ACTOR
    return _TYPES[annotation]
