"""Getting about a maze: a move is a few tiles of corridor. A spot's flag is `under a bridge`."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from wiles.authoring.autoplayer.pilot import (
    PAUSE_TICKS,
    THROUGH_A_BARRIER,
    Move,
    Pilot,
    Spot,
    has_actions,
    pause,
)
from wiles.authoring.autoplayer.survey import Survey
from wiles.sim.core.keys import ACTION, KEY_FOR
from wiles.sim.core.world import World
from wiles.sim.motion.maze.movement import maze_of
from wiles.sim.motion.maze.mover import DROP_TICKS
from wiles.sim.motion.maze.player import MazePlayer
from wiles.sim.motion.maze.terms import COASTS
from wiles.space import BACK, DIRECTIONS, Cell, Direction

LONGEST_DASH = 3
RELUCTANCE_TO_TURN_BACK = 4


class MazePilot(Pilot):
    def __init__(self, world: World, seat: int, survey: Survey, earlier: Pilot | None) -> None:
        super().__init__(world, seat, survey, earlier)
        self._corridors = corridors = maze_of(world).corridors
        self._spots = [
            (c, corridors.underpasses.get(c) == n) for n, c in enumerate(corridors.cells)
        ]
        self._doors = corridors.nodes_of(world.stage.tiles.cells("door"))
        armed = has_actions(self.player(world))
        self._longest_dash = 1 if armed or world.roster.solids else LONGEST_DASH
        if armed:
            self.bricks = world.tiles.active_cells("brick")

    def spot(self, world: World) -> Spot:
        return self._spots[self._mover(world).node]

    def links(self, spot: Spot) -> Iterator[tuple[Spot, float]]:
        corridors, (cell, under) = self._corridors, spot
        if self.bricks:
            for near in (corridors.beyond(cell, way) for way in DIRECTIONS):
                if near in self.bricks or (cell in self.bricks and near in corridors.nodes):
                    yield (near, False), self.tile_ticks
        if (node := (corridors.underpasses if under else corridors.nodes).get(cell)) is None:
            return
        if node in corridors.drops:
            yield self._spots[corridors.drops[node]], DROP_TICKS
            return
        for there in corridors.neighbours[node]:
            if there not in corridors.gates:
                yield self._spots[there], self.tile_ticks

    def spots_for(self, cell: Cell) -> list[Spot]:
        corridors = self._corridors
        if cell in corridors.nodes or cell in self.bricks:
            return [(cell, False), (cell, True)] if cell in corridors.bridges else [(cell, False)]
        return [(corridors.beyond(cell, way), False) for way in DIRECTIONS]

    def goal_spots(self, world: World) -> frozenset[Spot]:
        corridors, spots = self._corridors, super().goal_spots(world)
        bridges = [cell for cell in corridors.bridges if (cell, False) in spots]
        if not (bridges and world.goal):
            return spots
        nodes = corridors.nodes_of(frozenset(bridges))
        levels = {self._spots[node] for node in nodes if world.goal.wants(world, node)}
        return spots.difference((cell, False) for cell in bridges) | levels

    def moves(self, world: World) -> Iterator[Move]:
        player, mover, corridors = self.player(world), self._mover(world), maze_of(world).corridors
        exits, back = corridors.exits[mover.node], BACK[player.heading]
        if player.past_centre(player.heading) > 0:  # It is too late to turn on this tile.
            exits = {player.heading: exits.get(player.heading, mover.node), back: mover.node}
        can_slam = mover.node not in self._doors and exits.get(back) in self._doors
        for way, there in exits.items():
            if there in corridors.gates:
                continue
            cost = self.tile_ticks + (RELUCTANCE_TO_TURN_BACK if way == back else 0)
            if corridors.cells[there] in self.barriers:
                cost += THROUGH_A_BARRIER
            yield Move(self._spots[there], cost, partial(self._dash, way, 0))
            if can_slam and way != back:
                yield Move(self._spots[there], 2 * cost, partial(self._dash, way, ACTION))
        coasting = mover.moving and player.traits[COASTS] and (player.dx or player.dy)
        if not (coasting and mover.can_go(player, player.heading)):
            yield Move(self.spot(world), 2 * self.tile_ticks + PAUSE_TICKS, pause)

    def _dash(self, way: Direction, tap: int, world: World) -> Iterator[int]:
        """Ends on entering a tile, which leaves half of it in which to press the next turn."""
        player, mover, corridors, key = (
            self.player(world),
            self._mover(world),
            self._corridors,
            KEY_FOR[way],
        )
        turns_back = way == BACK[player.heading] and player.past_centre(player.heading) > 0
        if turns_back and not corridors.straight[mover.node]:  # It has just left a junction.
            yield key
            return
        for _ in range(self._longest_dash):
            node = mover.node
            yield key | tap
            tap = still = 0
            while mover.node == node:
                still = 0 if player.dx or player.dy or player.halt else still + 1
                if still > 1:
                    return
                yield key
            if not corridors.straight[mover.node] or node in self._doors:
                break
        while player.locked or mover.node in corridors.drops:
            yield key

    def _mover(self, world: World) -> MazePlayer:
        return cast(MazePlayer, self.player(world).mover)
