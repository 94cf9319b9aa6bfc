"""Doors across corridors. The player pushes one open by walking into it, and can slam it behind."""

from collections.abc import Iterator, Sequence

from wiles.sim.keys import ACTION
from wiles.sim.mechanics.doors import Doors
from wiles.sim.movement.maze import maze_of
from wiles.sim.show import Prop
from wiles.sim.words import MAZE
from wiles.sim.world import World
from wiles.space import DIRECTIONS, TILE, Cell

PUSH_TICKS = 10
REACH = 3


class MazeDoors(Doors):
    movements = (MAZE,)

    def player_leaving(self, world: World) -> None:
        player = world.player
        ahead = maze_of(world).corridors.beyond(player.cell, player.heading)
        if ahead in world.movement.shut:
            self.open(world, ahead, player)
            player.halt = 0 if player.locked else PUSH_TICKS

    def keys_pressed(self, world: World, pressed: int) -> None:
        if pressed & ACTION and (door := self._open_door_near(world)):
            self.shut(world, door, world.player)

    def _open_door_near(self, world: World) -> Cell | None:
        corridors = maze_of(world).corridors
        edge = [world.player.node]
        for _ in range(REACH):
            edge = [near for node in edge for near in corridors.neighbours[node]]
            for cell in (corridors.cells[node] for node in edge):
                if cell in world.stage.cells("door") and cell not in world.movement.shut:
                    return cell
        return None

    def is_jammed(self, world: World, cell: Cell) -> bool:
        x, y = cell[0] * TILE, cell[1] * TILE
        return any(abs(it.x - x) + abs(it.y - y) < TILE for it in (world.player, *world.enemies))

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        placed, corridors = world.stage.placed("door"), maze_of(world).corridors
        for cell in cells:
            if cell in placed:
                ways = corridors.exits[corridors.nodes[cell]]
                runs_down = not any(way in ways for way in DIRECTIONS[1::2])
                look = "maze_door_vertical" if runs_down else "maze_door"
                if cell in world.movement.shut:
                    yield world.stage.prop(placed[cell], cell, look)
                else:
                    yield Prop(f"{look}_open", cell[0] * TILE, cell[1] * TILE)
