"""Spikes: they fill the lower half of their tile, and hurt only the player."""

from wiles.sim.mechanics.base import Mechanic
from wiles.sim.options import MapClass
from wiles.sim.words import PLATFORM
from wiles.sim.world import World
from wiles.space import HALF, TILE


class Spikes(Mechanic):
    movements = (PLATFORM,)
    classes = (MapClass("spikes", "Hurt the player.", (), movements, live=False, spreads=True),)

    def tick(self, world: World) -> None:
        # Only the player's middle counts, so that a toe on the end of a row is forgiven.
        player, spikes = world.player, world.stage.cells("spikes")
        column, row = player.cell
        came_from = (player.x - player.dx + HALF) // TILE
        if column == came_from:
            pricked = player.cell in spikes
        else:
            passed = range(min(came_from + 1, column), max(came_from, column + 1))
            pricked = any((x, row) in spikes for x in passed)
        if pricked:
            world.hurt_player("spikes")
