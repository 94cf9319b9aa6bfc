"""An actor is a body, a mover that carries it, and a controller: a script, a seat, or both."""

from dataclasses import dataclass, field
from typing import Annotated, Any, TypeAlias

from wiles.lang.runtime.machine import StateMachine
from wiles.lang.vocabulary import TARGET
from wiles.maps.level import Art
from wiles.sim.core.blueprint import Blueprint
from wiles.sim.core.body import Body
from wiles.sim.core.declare import THING
from wiles.sim.core.display import Cone, Depth
from wiles.sim.core.display_traits import FACING, FLASHING, LAYER, LAYERS, LOOK
from wiles.sim.core.mover import Mover
from wiles.sim.core.seat import Driver, Seat
from wiles.sim.core.terms import FORM, TANGIBLE
from wiles.space import Cell, Direction


@dataclass(slots=True, eq=False, kw_only=True)
class Actor(Body):
    """An enemy, a thing or a level's rules. Rules never move, and their body is never used."""

    blueprint: Blueprint
    kind: str
    machine: StateMachine
    mover: Mover = field(init=False)
    fitted_to: object = None
    """The traits that its mover and size were last chosen by."""
    start: Cell
    spawner: "Actor | None" = None
    driver: Driver | None = None
    """Set while a person has taken this enemy over."""
    spawned_with: tuple[str, ...] = ()
    """The names of the settings that `spawn` passed."""

    gone: bool = False
    """It has left the level, and is dropped from the roster at the end of the tick."""
    awake: bool = True
    halt: int = 0
    """Ticks before it may move again."""
    streak: int = 0
    """How many enemies it has knocked out in a row."""
    draws: int = 0
    drawn_on: int = -1
    """The tick of its last random number, and in `draws` how many it took then."""

    # For drawing.
    hidden: bool = False
    """It is out of sight, such as down a hole."""
    under: bool = False
    """It is beneath a bridge."""
    hop_height: int = 0
    """How far above its position it is drawn."""
    target: Cell | None = None
    """Where its script last steered it, for the inspector."""
    cone: Cone | None = None
    """The last that its script gave to `sees`."""

    @property
    def name(self) -> str:
        return self.machine.behaviour.name

    @property
    def traits(self) -> dict[str, Any]:
        return self.machine.traits

    @property
    def tangible(self) -> bool:
        return self.machine.traits[TANGIBLE] and not self.gone

    @property
    def look(self) -> Art | str:
        if self.hidden:
            return ""
        look: str = self.machine.traits[LOOK]
        picture = self.blueprint.picture
        return picture if picture and look in self.machine.behaviour.lineage else look

    @property
    def flashing(self) -> bool:
        return bool(self.machine.traits[FLASHING])

    @property
    def facing(self) -> Direction:
        return self.machine.traits[FACING] or self.heading

    @property
    def depth(self) -> Depth:
        if (layer := LAYERS.get(self.machine.traits[LAYER])) is not None:
            return layer
        return Depth.UNDER if self.under else Depth.THING if self.kind == THING else Depth.ACTOR

    def hears(self, event: str) -> bool:
        """Whether one of its active states has a handler for the event."""
        return event in self.machine.state.events

    def is_a(self, name: str) -> bool:
        return name.lower() in map(str.lower, self.machine.behaviour.lineage)

    def enter(self, cell: Cell) -> None:
        self.cell = cell


@dataclass(slots=True, eq=False, kw_only=True)
class Player(Actor):
    """A hero's script and a seat's keys control it together."""

    seat: Seat
    pace: float
    """Its speed in tiles a second, unless its script sets one."""
    boost: int = 1
    locked: bool = False
    """A mechanic is steering it, and its keys do nothing."""
    pose: str = ""
    safe_until: int = 0
    """The clock at which it can be hurt again, or 0 if it can be now."""
    returns_at: int = 0
    """If it was caught while another played on, the clock at which it comes back."""
    visited: list[Cell] = field(default_factory=list)
    """The tiles that it entered in this tick."""
    stomped: set[tuple[int, str]] = field(default_factory=set)
    """The id and state of each enemy that it has stomped since it last stood on the ground."""

    @property
    def look(self) -> str:
        traits = self.machine.traits
        name = self.blueprint.picture if traits[LOOK] is None else traits[LOOK]
        if self.hidden or not name:
            return ""
        form = "" if traits[FORM] == "small" or self.pose == "die" else traits[FORM]
        return "_".join(str(part) for part in (name, form, self.pose) if part)

    @property
    def flashing(self) -> bool:
        return bool(self.safe_until or self.machine.traits[FLASHING])

    def enter(self, cell: Cell) -> None:
        self.cell = cell
        self.visited.append(cell)


Target: TypeAlias = Annotated[Cell | Actor, TARGET]
