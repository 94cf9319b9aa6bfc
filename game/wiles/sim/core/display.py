"""What the simulation shows to whoever draws it. Nothing here feeds back into play."""

from enum import IntEnum
from typing import NamedTuple

from wiles.maps.level import Art
from wiles.space import Direction


class Depth(IntEnum):
    """Drawing order above the scenery, from back to front."""

    FLOOR = 0
    UNDER = 1
    DECK = 2
    ON_DECK = 3
    THING = 4
    ACTOR = 5
    FRONT = 6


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


class Happening(NamedTuple):
    """Something that took place in the last tick. `kind` is also the name of its sound."""

    kind: str
    x: int
    y: int
    points: int = 0
    """Points worth showing at the spot."""


class Gauge(NamedTuple):
    """A reading for the top of the screen: a bar if it has a `share`, else just its text."""

    label: str
    text: str
    share: float | None = None
    help: str = ""
    """A sentence for the opening card, if the label does not explain itself."""
