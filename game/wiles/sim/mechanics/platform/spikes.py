"""Spikes: they fill the lower half of their tile, and hurt only the player."""

from wiles.sim.core import damage
from wiles.sim.core.declare import PLATFORM
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import MapClass
from wiles.sim.core.world import World
from wiles.space import HALF, TILE

SPIKES = MapClass(
    "spikes", "Hurt the player.", (), (PLATFORM,), live=False, spreads=True, changeable=True
)


class Spikes(Mechanic):
    movements = (PLATFORM,)
    classes = (SPIKES,)

    def tick(self, world: World) -> None:
        spikes = world.tiles.cells(SPIKES.name)
        for player in world.roster.in_play:
            # Only the player's middle counts, so that a toe on the end of a row is forgiven.
            column, row = player.cell
            came_from = (player.x - player.dx + HALF) // TILE
            passed = (
                range(column, came_from) if column < came_from else range(came_from + 1, column)
            )
            if player.cell in spikes or (passed and any((x, row) in spikes for x in passed)):
                damage.hurt(world, player, SPIKES.name)
