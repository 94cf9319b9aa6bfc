"""How a script steers an actor through a house."""

from wiles.sim.core.actor import Actor
from wiles.sim.core.mover import CLIMBING, GROUND, RISING
from wiles.sim.core.world import World
from wiles.sim.motion.floors.mover import FloorsMover
from wiles.sim.motion.floors.plan import SIDES
from wiles.sim.motion.follower import RouteFollower
from wiles.sim.motion.terms import DOOR, LEDGE, WALL
from wiles.space import BACK, Direction, beside


class FloorsWalker(FloorsMover, RouteFollower):
    __slots__ = ()

    def meet_obstacle(self, world: World, actor: Actor, obstacle: str) -> bool:
        """Tells the script, and turns back from a wall or a door that is still in its way."""
        heading = actor.heading
        given = () if obstacle == LEDGE else (beside(actor.cell, heading),)
        for event in (DOOR, WALL) if obstacle == DOOR else (obstacle,):
            if not self.tell(world, actor, event, *given):
                return False
            if actor.heading != heading or not self.obstacle(actor):
                return True
        if obstacle != LEDGE and not self.floors.plan.is_pit(actor.cell):
            actor.heading = BACK[heading]
        return True

    def drive(self, actor: Actor, way: Direction) -> None:
        if self.footing is RISING:
            self.next_turn = way if way in SIDES else None
        elif self.footing in (GROUND, CLIMBING) and way != actor.heading:
            self.turn(actor, way)

    def side_taken(self, actor: Actor, sides: list[Direction]) -> Direction | None:
        wanted, self.next_turn = self.next_turn, None
        if actor.driver and actor.driver.in_control and wanted not in sides:
            return None
        return wanted and (wanted if wanted in sides else sides[0])
