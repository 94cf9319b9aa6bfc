"""What the words about routes ask of a walker, in any movement."""

from abc import abstractmethod

from wiles.sim.core.actor import Actor
from wiles.sim.core.mover import Mover
from wiles.space import Cell, Direction


class RouteFollower(Mover):
    def __init__(self) -> None:
        super().__init__()
        self.destination: Cell | Actor | None = None
        """Where `travel_to` is taking it."""
        self.stood = 0
        """How long `stand` has held it."""
        self.wanted_on = -2
        """The last tick on which the script was still running `travel_to` or `stand`."""

    @abstractmethod
    def head_for(self, actor: Actor, target: Cell | Actor, via: tuple[Direction, ...] = ()) -> None:
        """Takes the next step of the shortest route."""

    @abstractmethod
    def keep_heading_for(self, actor: Actor, target: Cell | Actor, under_way: bool) -> None:
        """Called on each tick of a `travel_to`; `under_way` on all but the first."""

    @abstractmethod
    def flee_from(self, actor: Actor, target: Cell | Actor) -> None:
        """Takes the step that leads furthest from the target by path."""

    @abstractmethod
    def is_at(self, actor: Actor, target: Cell | Actor) -> bool:
        """Whether it is at the very end of its route."""

    def hold_still(self, actor: Actor) -> None:
        """Called on each tick of a `stand`."""

    def forget_target(self) -> None:
        self.destination = None
