"""The shape of a vocabulary: all that a script can sense and do beyond Foe's core.

The simulation declares the words. The checker, the compiler, the reference page, editor
completion and Tiled's property types all read them from here.

Each kind of word has a namespace of its own, and a script's own names hide the vocabulary's,
so a word added in a later release never breaks a script.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

KINDS: Final = ("enemy", "thing", "hero", "rules")
"""The kinds of script. Each is the word that begins one."""
BODIES: Final = ("enemy", "thing", "hero")
PLACED: Final = ("enemy", "thing")
"""The kinds that a map places and a script spawns. One may extend the other."""


@dataclass(frozen=True)
class Type:
    name: str
    item: "Type | None" = None
    """What a list holds."""
    refers_to: str | None = field(default=None, compare=False)
    """For text that names something, such as a "look": what it names.

    Each literal that can reach such a place becomes a Mention, so that a misspelling is caught
    before play. The language checks "state" itself, and leaves the rest to the host.
    """
    choices: tuple[str, ...] = field(default=(), compare=False)
    """For text that must be one of a fixed few. Literals are checked at load."""

    def __str__(self) -> str:
        return f"list of {self.item}" if self.item else self.name


# Each comment gives the value's form at run time.
NUMBER = Type("number")  # int or float
TRUTH = Type("truth")  # bool
TEXT = Type("text")  # str
DIRECTION = Type("direction")  # "up", "left", "down" or "right"
DURATION = Type("duration")  # int, in ticks
SPEED = Type("speed")  # int or float, in tiles a second
ANGLE = Type("angle")  # int or float, in degrees: 0 is right and 90 is up
TILE = Type("tile")  # (int, int)
ACTOR = Type("actor")  # a host.Actor
TARGET = Type("target")  # a tile or an actor, whichever was given

MEASURES: Final = (NUMBER, DURATION, SPEED, ANGLE)

# A generic type stands for one type, the same throughout a signature.
ITEM = Type("item")
MEASURE = Type("measure")
PRINTABLE = Type("value")
GENERICS: Final[dict[Type, tuple[Type, ...]]] = {
    ITEM: (),
    MEASURE: MEASURES,
    PRINTABLE: (*MEASURES, TRUTH, TEXT, DIRECTION, TILE),
}
"""The types that each can stand for; none listed means any."""


def list_of(item: Type) -> Type:
    """A tuple at run time."""
    return Type("list", item)


class Fault(Exception):
    """Raised by a word that cannot go on. The actor is suspended with this message."""


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    required: bool = True


@dataclass(frozen=True, kw_only=True)
class Word:
    name: str
    help: str
    topic: str
    """The heading under which the reference lists it."""
    movements: tuple[str, ...] = ()
    """The movements that it suits; none listed means all."""
    kinds: tuple[str, ...] = ()
    """The kinds of script that can use it; none listed means all."""


@dataclass(frozen=True, kw_only=True)
class Event(Word):
    gives: tuple[Parameter, ...] = ()
    """Names that its handlers can read, such as `other`."""


@dataclass(frozen=True, kw_only=True)
class Trait(Word):
    type: Type
    default: object
    default_for: Mapping[str, object] = field(default_factory=dict, compare=False)
    """Another default for some kinds of script."""
    kept_on_fault: bool = False
    """Whether a suspended actor keeps its last value. Otherwise it returns to the default."""


@dataclass(frozen=True, kw_only=True)
class Sensor(Word):
    """Written `name` if `parameters` is None, else `name(...)`. Runs as `read(me, world, ...)`."""

    type: Type
    parameters: tuple[Parameter, ...] | None
    read: Callable[..., Any]
    steady: bool = False
    """Given the same arguments, it has one answer all level, so a trait need not keep asking."""
    takes_type: bool = False
    """Whether `read` is also passed `type=`: what its generic type stands for in this call."""


@dataclass(frozen=True, kw_only=True)
class Member(Sensor):
    """Written `value.name` or `value.name(...)`. Runs as `read(value, world, ...)`."""

    owner: Type


@dataclass(frozen=True, kw_only=True)
class Verb(Word):
    """Runs as `act(me, world, ...)`.

    A verb that takes time is called on every tick, with the arguments as they were when it
    began, until it returns true.
    """

    parameters: tuple[Parameter, ...]
    act: Callable[..., Any]
    takes_time: bool = False
    needs_trait: str | None = None
    """A trait without which it does nothing. A script that never sets the trait is warned."""
    settings_of: str | None = None
    """The parameter that names a script, if other named arguments are that script's settings.

    When there are any, `act` is also passed `settings=`, for `Behaviour.overrides_from`.
    """


@dataclass(eq=False)
class Vocabulary:
    """`enter` and `exit`, and the four directions, belong to the core and are not listed."""

    events: dict[str, Event] = field(default_factory=dict)
    traits: dict[str, Trait] = field(default_factory=dict)
    sensors: dict[str, Sensor] = field(default_factory=dict)
    members: dict[tuple[Type, str], Member] = field(default_factory=dict)
    verbs: dict[str, Verb] = field(default_factory=dict)
