"""What a trampoline does among platforms: it never wears out, and holding jump goes far higher."""

from wiles.sim.bodies import Footing
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.mechanics.trampolines import BOUNCE, Trampolines
from wiles.sim.movement.platform import GRAVITY, PASSES_WALLS, platform_of
from wiles.sim.movement.platform_runner import pixels
from wiles.sim.movement.platform_terrain import columns_of
from wiles.sim.words import PLATFORM
from wiles.sim.world import World

LAUNCH = pixels(6)


class Springs(Mechanic):
    movements = (PLATFORM,)

    def __init__(self, world: World) -> None:
        self.present = world.mechanic(Trampolines).present

    def tick(self, world: World) -> None:
        player, movement, beds = world.player, platform_of(world), world.stage.cells("trampoline")
        if player.vy >= 0:
            for column in columns_of(player.x, player.half_width):
                if (bed := (column, player.cell[1])) in beds:
                    movement.runner.launch(player, LAUNCH)
                    world.mechanic(Trampolines).flex(world, bed)
                    world.show("bounce", player)
                    break
        for enemy in movement.waking.roused:
            falls_on_one = enemy.dy > 0 and enemy.cell in beds
            if falls_on_one and enemy.traits[GRAVITY] > 0 and not enemy.traits[PASSES_WALLS]:
                enemy.vy, enemy.footing = -LAUNCH, Footing.RISING
                world.mechanic(Trampolines).flex(world, enemy.cell)
                enemy.machine.handle(enemy, world, BOUNCE)
