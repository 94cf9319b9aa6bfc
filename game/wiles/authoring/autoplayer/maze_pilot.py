"""Getting about a maze: a move is a few tiles of corridor. A spot's flag is `under a bridge`."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from wiles.authoring.autoplayer.pilot import PAUSE_TICKS, Move, Pilot, Spot, pause
from wiles.sim.core.keys import ACTION, KEY_FOR
from wiles.sim.core.world import World
from wiles.sim.motion.maze.movement import maze_of
from wiles.sim.motion.maze.mover import DROP_TICKS
from wiles.sim.motion.maze.player import MazePlayer
from wiles.space import BACK, Direction

LONGEST_DASH = 3
RELUCTANCE_TO_TURN_BACK = 4


class MazePilot(Pilot):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._corridors = corridors = maze_of(world).corridors
        self._spots = [
            (c, corridors.underpasses.get(c) == n) for n, c in enumerate(corridors.cells)
        ]
        self._doors = corridors.nodes_of(world.stage.tiles.cells("door"))

    def spot(self, world: World) -> Spot:
        return self._spots[_mover(world).node]

    def links(self, spot: Spot) -> Iterator[tuple[Spot, float]]:
        corridors, (cell, under) = self._corridors, spot
        node = (corridors.underpasses if under else corridors.nodes)[cell]
        if node in corridors.drops:
            yield self._spots[corridors.drops[node]], DROP_TICKS
            return
        for there in corridors.neighbours[node]:
            if there not in corridors.gates:
                yield self._spots[there], self.tile_ticks

    def wanted(self, world: World) -> frozenset[Spot]:
        assert world.goal
        corridors, spots = self._corridors, super().wanted(world)
        bridges = [cell for cell in corridors.bridges if (cell, False) in spots]
        if not bridges:
            return spots
        nodes = corridors.nodes_of(frozenset(bridges))
        levels = {self._spots[node] for node in nodes if world.goal.wants(world, node)}
        return spots.difference((cell, False) for cell in bridges) | levels

    def moves(self, world: World) -> Iterator[Move]:
        player, mover, corridors = world.player, _mover(world), self._corridors
        exits, back = corridors.exits[mover.node], BACK[player.heading]
        if mover.offset > 0:  # Past the centre of its tile, it is too late to turn.
            exits = {player.heading: exits[player.heading], back: mover.node}
        can_slam = mover.node not in self._doors and exits.get(back) in self._doors
        for way, there in exits.items():
            if there in corridors.gates:
                continue
            cost = self.tile_ticks + (RELUCTANCE_TO_TURN_BACK if way == back else 0)
            yield Move(self._spots[there], cost, partial(self._dash, way, 0))
            if can_slam and way != back:
                yield Move(self._spots[there], 2 * cost, partial(self._dash, way, ACTION))
        if not (mover.moving and mover.can_go(player, player.heading)):
            yield Move(self.spot(world), 2 * self.tile_ticks + PAUSE_TICKS, pause)

    def _dash(self, way: Direction, tap: int, world: World) -> Iterator[int]:
        """Ends on entering a tile, which leaves half of it in which to press the next turn."""
        player, mover, corridors, key = world.player, _mover(world), self._corridors, KEY_FOR[way]
        just_left_a_junction = mover.offset > 0 and not corridors.straight[mover.node]
        if just_left_a_junction and way == BACK[player.heading]:
            yield key
            return
        for _ in range(LONGEST_DASH):
            node = mover.node
            yield key | tap
            tap = 0
            while mover.node == node:
                if not (player.stride or player.halt):
                    return
                yield key
            if not corridors.straight[mover.node] or node in self._doors:
                break
        while player.locked or mover.node in corridors.drops:
            yield key


def _mover(world: World) -> MazePlayer:
    return cast(MazePlayer, world.player.mover)
