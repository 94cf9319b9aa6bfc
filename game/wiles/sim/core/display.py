"""What the simulation shows to whoever draws it. Nothing here feeds back into play."""

from enum import IntEnum
from typing import NamedTuple

from wiles.maps.level import Art
from wiles.space import Direction


class Depth(IntEnum):
    """Drawing order, from back to front. All but the first are above the scenery."""

    BEHIND = 0
    FLOOR = 1
    UNDER = 2
    DECK = 3
    ON_DECK = 4
    THING = 5
    ACTOR = 6
    FRONT = 7


class Prop(NamedTuple):
    """Something to draw that is neither scenery nor an actor."""

    look: str
    x: int
    y: int
    depth: Depth = Depth.THING
    art: Art | None = None
    """The author's own tile, drawn in place of the look."""
    heading: Direction = "right"
    dx: int = 0
    dy: int = 0
    """How far it moved in the last tick, for drawing between ticks."""
    flashing: bool = False
    tint: str = ""
    """A colour's name or digits, by which a fixture's picture is multiplied."""


class Cone(NamedTuple):
    """A field of view that a script has asked about."""

    width: float
    """In degrees."""
    reach: float
    """In tiles."""
    clock: int
    """When it asked."""


class Happening(NamedTuple):
    """Something that took place in the last tick. `kind` is also the name of its sound."""

    kind: str
    x: int
    y: int
    points: int = 0
    """Points worth showing at the spot."""
    shake: float = 0
    """How many pixels a script has asked the view to shake by."""
    tint: str = ""
    """A colour's name or digits, for its particles."""


class Gauge(NamedTuple):
    """A reading for the top of the screen: a bar if it has a `share`, else just its text."""

    label: str
    text: str
    share: float | None = None
    help: str = ""
    """A sentence for the opening card, if the label does not explain itself."""
