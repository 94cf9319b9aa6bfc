"""The wave from a power door, which runs the length of a floor and carries enemies off."""

from dataclasses import dataclass, field

from wiles.lang.vocabulary import NUMBER
from wiles.sim.core import damage
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import ENEMY, THING
from wiles.sim.core.display import Depth, Prop
from wiles.sim.core.mover import CARRIED, GROUND, THROWN
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.points import nth_points, points_table
from wiles.sim.motion.floors.movement import Floors
from wiles.sim.motion.floors.words import houses
from wiles.sim.motion.strides import STRIDE_AT
from wiles.space import HALF, STEP, TILE, Cell, Direction, beside, cell_at

_swept = houses.for_kinds(ENEMY, THING)
SWEPT = _swept.event(
    "swept", "A power door's wave is carrying it off. With no handler, an enemy leaves the level."
)
SWEPT_AWAY = _swept.event(
    "swept_away",
    "The wave has left it outside the house until it calls `drop_in`. `rank` is how many others "
    "the wave caught first.",
    rank=NUMBER,
)
SWEEP_BONUS = _swept.trait("sweep_bonus", NUMBER, 1, "Multiplies what a wave that catches it pays.")
SWEEP_POINTS = points_table(
    "sweep_points",
    (200, 200, 400, 400, 400, 400, 1000),
    "What each enemy that a power door's wave catches adds to its worth. The last repeats.",
)

TIMES_AS_FAST = 2.5


@dataclass(slots=True)
class Shockwave:
    sender: Player
    x: int
    y: int
    way: Direction
    end: int
    dx: int = 0
    caught: list[Actor] = field(default_factory=list)
    paid: int = 0
    bonus: float = 1

    @staticmethod
    def from_door(world: World, sender: Player, door: Cell, way: Direction) -> "Shockwave":
        last = door
        while not world.movement.is_solid(beside(last, way)):
            last = beside(last, way)
        return Shockwave(sender, door[0] * TILE, door[1] * TILE, way, last[0] * TILE)

    @property
    def spent(self) -> bool:
        return self.x == self.end

    def advance(self, world: World) -> None:
        stride = STRIDE_AT[TIMES_AS_FAST * max(world.stage.pace, Floors.pace)]
        self.dx = STEP[self.way][0] * min(stride, abs(self.end - self.x))
        self.x += self.dx
        self._catch(world)
        self._carry(world)

    def prop(self, world: World) -> Prop:
        dx = 0 if world.freeze else self.dx
        return Prop("wave", self.x, self.y, Depth.FRONT, heading=self.way, dx=dx)

    def _catch(self, world: World) -> None:
        sign, before = STEP[self.way][0], len(self.caught)
        for actor in world.roster.actors:
            if actor.y != self.y or actor.mover.footing not in (GROUND, THROWN):
                continue
            lead = (actor.x - self.x) * sign
            lead_before = lead - (actor.dx - self.dx) * sign
            if lead <= HALF and lead_before >= -HALF and damage.can_be_knocked(actor, SWEPT):
                self.caught.append(actor)
                self.bonus = max(self.bonus, actor.traits[SWEEP_BONUS])
                actor.mover.footing, actor.hop_height = CARRIED, 0
                damage.knock_out(world, actor, SWEPT)
        # The points are paid as they grow, since the wave may end far off the screen.
        if len(self.caught) > before:
            table = SWEEP_POINTS.read(world.stage.level)
            enemies = sum(actor.kind == ENEMY for actor in self.caught)
            worth = round(sum(nth_points(table, n) for n in range(enemies)) * self.bonus)
            world.award(self.sender, "sweep", self.caught[-1], worth - self.paid)
            self.paid = worth

    def _carry(self, world: World) -> None:
        for rank, actor in enumerate(self.caught):
            if actor.mover.footing is not CARRIED or actor.gone:
                continue
            actor.x, actor.dx, actor.cell = self.x, self.dx, cell_at(self.x, self.y)
            if self.spent:
                actor.hidden = True
                actor.machine.handle(actor, world, SWEPT_AWAY, rank)
