"""The wave from a power door, which runs the length of a storey and carries enemies off."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from wiles.lang.vocabulary import NUMBER
from wiles.sim.bodies import Enemy, Footing
from wiles.sim.contacts import can_be_knocked
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.movement.base import STRIDE_AT
from wiles.sim.movement.floors import Floors, houses
from wiles.sim.show import Depth, Prop
from wiles.sim.words import FLOORS
from wiles.sim.world import World
from wiles.space import HALF, STEP, TILE, Cell, Direction, beside, cell_at

SWEPT = houses.event(
    "swept", "A power door's wave is carrying it off. With no handler, it leaves the level."
)
SWEPT_AWAY = houses.event(
    "swept_away",
    "The wave has left it outside the house until it calls `drop_in`. `rank` is how many others "
    "the wave caught first.",
    rank=NUMBER,
)
SWEEP_BONUS = houses.trait("sweep_bonus", NUMBER, 1, "Multiplies what a wave that catches it pays.")

TIMES_AS_FAST = 2.5
LADDER = (0, 200, 400, 800, 1200, 1600, 2000)
FURTHER_RUNGS = 1000


@dataclass(slots=True)
class Wave:
    x: int
    y: int
    way: Direction
    end: int
    dx: int = 0
    caught: list[Enemy] = field(default_factory=list)
    bonus: float = 1
    paid: int = 0

    @property
    def worth(self) -> int:
        rung = min(len(self.caught), len(LADDER) - 1)
        return round((LADDER[rung] + (len(self.caught) - rung) * FURTHER_RUNGS) * self.bonus)


class DoorWaves(Mechanic):
    movements = (FLOORS,)

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.present = bool(world.stage.cells("door"))
        self.waves: list[Wave] = []

    def send(self, world: World, door: Cell, way: Direction) -> None:
        last = door
        while not world.movement.is_solid(beside(last, way)):
            last = beside(last, way)
        self.waves.append(Wave(door[0] * TILE, door[1] * TILE, way, last[0] * TILE))
        world.show("wave", door)

    def begin_life(self, world: World) -> None:
        self.waves = []

    def tick(self, world: World) -> None:
        if not self.waves:
            return
        stride = STRIDE_AT[TIMES_AS_FAST * max(world.stage.pace, Floors.pace)]
        for wave in self.waves:
            wave.dx = STEP[wave.way][0] * min(stride, abs(wave.end - wave.x))
            wave.x += wave.dx
            self._catch(world, wave)
            self._carry(world, wave)
        self.waves = [wave for wave in self.waves if wave.x != wave.end]

    def _catch(self, world: World, wave: Wave) -> None:
        sign, before = STEP[wave.way][0], len(wave.caught)
        for enemy in world.enemies:
            if enemy.y != wave.y or enemy.footing not in (Footing.GROUND, Footing.THROWN):
                continue
            lead = (enemy.x - wave.x) * sign
            lead_before = lead - (enemy.dx - wave.dx) * sign
            if lead <= HALF and lead_before >= -HALF and can_be_knocked(enemy):
                wave.caught.append(enemy)
                wave.bonus = max(wave.bonus, enemy.traits[SWEEP_BONUS])
                enemy.footing, enemy.lift = Footing.CARRIED, 0
                world.knock_out(enemy, SWEPT)
        # The haul is paid as it grows, since the wave may end far off the screen.
        if len(wave.caught) > before:
            world.award("sweep", wave.caught[-1], wave.worth - wave.paid)
            wave.paid = wave.worth

    def _carry(self, world: World, wave: Wave) -> None:
        for rank, enemy in enumerate(wave.caught):
            if enemy.footing is not Footing.CARRIED or enemy.gone:
                continue
            enemy.x, enemy.dx, enemy.cell = wave.x, wave.dx, cell_at(wave.x, wave.y)
            if wave.x == wave.end:
                enemy.halt = 1  # Carried and halted, it is out of sight.
                enemy.machine.handle(enemy, world, SWEPT_AWAY, rank)

    def props(self, world: World) -> Iterable[Prop]:
        for wave in self.waves:
            dx = 0 if world.freeze else wave.dx
            yield Prop("wave", wave.x, wave.y, Depth.FRONT, heading=wave.way, dx=dx)
