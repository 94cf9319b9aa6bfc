"""What a walker asks of either side view."""

from abc import abstractmethod

from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import cell_of
from wiles.sim.motion.base import GridMovement
from wiles.sim.motion.fields import FAR
from wiles.sim.motion.side.ladders import Ladders
from wiles.sim.motion.side.routes import SideRoutes, Spot
from wiles.space import TILE, Cell, Direction, beside


class SideMovement(GridMovement):
    side_view = True

    @property
    @abstractmethod
    def ladders(self) -> Ladders: ...

    @abstractmethod
    def can_stand(self, cell: Cell) -> bool:
        """Whether this is an open tile with a floor under it."""

    @abstractmethod
    def routes_for(self, actor: Actor) -> SideRoutes:
        """The routes that are open to an actor with these traits."""

    def blocks_climb(self, actor: Actor, column: int, way: Direction) -> bool:
        """Whether a solid body is on the tile that a climber would set off for."""
        return not actor.y % TILE and self.solids.bump(
            actor, beside((column, actor.y // TILE), way)
        )

    def steps_between(self, actor: Actor, target: Cell | Actor) -> int | None:
        routes = self.routes_for(actor)
        steps = routes.steps(Spot(routes.foothold(actor.cell)), cell_of(target))
        return None if steps == FAR else steps
