"""What a trampoline does among platforms: it never wears out, and holding jump goes far higher."""

from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import PLATFORM
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.trampolines import Trampolines
from wiles.sim.motion.platform.gait import from_pixels
from wiles.sim.motion.platform.mover import PlatformMover
from wiles.sim.motion.platform.terms import GRAVITY
from wiles.sim.motion.platform.terrain import columns_of
from wiles.sim.motion.terms import BOUNCE, PASSES_WALLS
from wiles.space import Cell

LAUNCH = from_pixels(6)


class Springs(Mechanic):
    movements = (PLATFORM,)
    needs = (Trampolines,)

    def in_use(self, world: World) -> bool:
        return world.mechanics[Trampolines].in_use(world)

    def tick(self, world: World) -> None:
        beds = world.tiles.cells("trampoline")
        for player in world.roster.in_play:
            if isinstance(player.mover, PlatformMover) and player.mover.vy >= 0:
                for column in columns_of(player.x, player.half_width):
                    if (bed := (column, player.cell[1])) in beds:
                        world.show("bounce", player)
                        _throw(world, player, player.mover, bed)
                        break
        # In the first release, what comes out of a box fell past trampolines.
        for actor in world.enemies if world.stage.first_release else world.roster.awake:
            if actor.dy > 0 and actor.cell in beds:
                has_weight = actor.traits[GRAVITY] > 0 and not actor.traits[PASSES_WALLS]
                if has_weight and isinstance(actor.mover, PlatformMover):
                    _throw(world, actor, actor.mover, actor.cell)


def _throw(world: World, actor: Actor, mover: PlatformMover, bed: Cell) -> None:
    mover.launch(LAUNCH)
    world.mechanics[Trampolines].flex(world, bed)
    actor.machine.handle(actor, world, BOUNCE)
