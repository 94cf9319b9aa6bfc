"""Roaming in a maze, where gates, doors, holes and wrapping edges still apply."""

from typing import TYPE_CHECKING

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.world import World
from wiles.sim.motion.maze.mover import DROP_TICKS
from wiles.sim.motion.maze.terms import AVOIDS_HOLES, PASSES_GATES
from wiles.sim.motion.roam import Roamer
from wiles.sim.motion.terms import DOOR, HOLE, PASSES_DOORS
from wiles.space import TILE, Cell

if TYPE_CHECKING:
    from wiles.sim.motion.maze.movement import Maze


class MazeRoamer(Roamer):
    __slots__ = ("maze",)

    def __init__(self, maze: "Maze", actor: Actor) -> None:
        super().__init__(maze, actor, maze.solids)
        self.maze = maze

    def place(self, actor: Actor, cell: Cell) -> None:
        super().place(actor, cell)
        actor.enter(cell)

    def settle(self, actor: Actor) -> None:
        super().settle(actor)
        actor.enter(actor.cell)

    def move(self, world: World, actor: Actor, /) -> None:
        if actor.hidden and actor.halt <= 1:
            corridors, (node, *_) = self.maze.corridors, self.maze.nodes_at(actor)
            self.place(actor, corridors.cells[corridors.drops.get(node, node)])
            world.show("emerge", actor)
        super().move(world, actor)

    def enter(self, world: World, actor: Actor, cell: Cell) -> bool:
        corridors = self.maze.corridors
        inside = corridors.wrapped(cell)
        actor.x += (inside[0] - cell[0]) * TILE
        actor.y += (inside[1] - cell[1]) * TILE
        if corridors.nodes.get(inside) not in corridors.drops:
            return super().enter(world, actor, inside)
        actor.enter(inside)
        actor.hidden, actor.halt = True, DROP_TICKS
        world.show("fall", inside)
        actor.machine.handle(actor, world, HOLE)
        return False

    def strike(self, world: World, actor: Actor, block: Cell) -> bool:
        block = self.maze.corridors.wrapped(block)
        if block in self.maze.shut:
            if isinstance(actor, Player):
                for mechanic in world.mechanics.centring:
                    mechanic.player_leaving(world, actor)
            else:
                actor.machine.handle(actor, world, DOOR, block)
            if block not in self.maze.shut:
                return False
        return super().strike(world, actor, block)

    def _is_wall(self, actor: Actor, cell: Cell) -> bool:
        corridors, traits = self.maze.corridors, actor.machine.traits
        node = corridors.nodes.get(corridors.wrapped(cell))
        if node not in corridors.obstacles:
            return node is None
        return (
            (node in corridors.gates and not traits[PASSES_GATES])
            or (node in self.maze.shut_nodes and not traits[PASSES_DOORS])
            or (node in corridors.drops and bool(traits[AVOIDS_HOLES]))
        )
