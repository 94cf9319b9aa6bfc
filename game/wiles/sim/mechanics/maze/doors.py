"""Doors across corridors. The player pushes one open by walking into it, and can slam it behind."""

from collections.abc import Iterator, Sequence

from wiles.sim.core.actor import Player
from wiles.sim.core.declare import ENEMY, MAZE
from wiles.sim.core.display import Prop
from wiles.sim.core.keys import ACTION
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.doors import Doors
from wiles.sim.motion.maze.movement import maze_of
from wiles.space import DIRECTIONS, TILE, Cell

PUSH_TICKS = 10
REACH = 3


class MazeDoors(Doors):
    movements = (MAZE,)

    def player_leaving(self, world: World, player: Player) -> None:
        ahead = maze_of(world).corridors.beyond(player.cell, player.heading)
        if ahead in world.movement.shut:
            self.open(world, ahead, player)
            player.halt = 0 if player.locked else PUSH_TICKS

    def keys_pressed(self, world: World, player: Player) -> None:
        if player.seat.pressed & ACTION and (door := self._open_door_near(world, player)):
            self.shut(world, door, player)

    def _open_door_near(self, world: World, player: Player) -> Cell | None:
        corridors = maze_of(world).corridors
        edge = list(maze_of(world).nodes_at(player))
        for _ in range(REACH):
            edge = [near for node in edge for near in corridors.neighbours[node]]
            for cell in (corridors.cells[node] for node in edge):
                if cell in world.tiles.cells("door") and cell not in world.movement.shut:
                    return cell
        return None

    def is_jammed(self, world: World, cell: Cell) -> bool:
        x, y = cell[0] * TILE, cell[1] * TILE
        return any(
            abs(actor.x - x) + abs(actor.y - y) < TILE
            and (actor.tangible or (world.stage.first_release and actor.kind == ENEMY))
            for actor in (*world.roster.in_play, *world.roster.actors)
        )

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        placed, corridors = world.tiles.placed("door"), maze_of(world).corridors
        for cell in cells:
            if cell in placed:
                ways = corridors.exits[corridors.nodes[cell]]
                runs_down = not any(way in ways for way in DIRECTIONS[1::2])
                look = "maze_door_vertical" if runs_down else "maze_door"
                if cell in world.movement.shut:
                    yield world.stage.prop(placed[cell], cell, look)
                else:
                    yield Prop(f"{look}_open", cell[0] * TILE, cell[1] * TILE)
