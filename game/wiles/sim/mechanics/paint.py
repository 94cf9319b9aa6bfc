"""The player paints every corridor that it can reach, both over and under each bridge."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from wiles.lang.vocabulary import NUMBER
from wiles.problems import Problem
from wiles.sim.bodies import Enemy
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.movement.maze import maze_of
from wiles.sim.options import Option
from wiles.sim.show import Depth, Gauge, Prop
from wiles.sim.words import MAZE, Topic
from wiles.sim.world import World
from wiles.space import TILE, Cell

painting = Topic("Paint and rollers", MAZE)

PAINT_POINTS = Option("paint_points", NUMBER, 10, "What painting a tile pays.", least=0)


class Coat(IntEnum):
    NEEDLESS = 0
    BARE = 1
    PAINTED = 2
    SMUDGED = 3


class Paint(Mechanic):
    movements = (MAZE,)
    options = (PAINT_POINTS,)
    goal = "paint"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        maze = maze_of(world)
        start = maze.corridors.foothold(world.start, world.stage.heading)
        nodes = maze.reachable_nodes(start) if self.present else set()
        nodes -= maze.corridors.drops.keys()
        self.coats = bytearray(len(maze.corridors.cells) if self.present else 0)
        """One for each node of the maze."""
        for node in nodes:
            self.coats[node] = Coat.BARE
        self.total = self.left = len(nodes)
        self.points = round(PAINT_POINTS.read(world.stage.level))

    @property
    def share(self) -> float:
        return 1 - self.left / self.total if self.total else 0

    def begin_life(self, world: World) -> None:
        self.player_entered(world, ())

    def player_entered(self, world: World, cells: Sequence[Cell]) -> None:
        for node in maze_of(world).trodden:
            coat = self.coats[node]
            if coat in (Coat.BARE, Coat.SMUDGED):
                self.coats[node] = Coat.PAINTED
                self.left -= 1
                world.revision += 1
                if cells:
                    # Going over tracks pays nothing, or an intruder would be worth keeping alive.
                    world.pay(self.points if coat == Coat.BARE else 0)
                    world.show("paint", world.player)
        if cells and not self.left:
            world.reach(self)

    def smudge(self, world: World, enemy: Enemy) -> None:
        if self.present and self.coats[enemy.node] == Coat.PAINTED:
            self.coats[enemy.node] = Coat.SMUDGED
            self.left += 1
            world.revision += 1
            world.show("smudge", enemy)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        corridors, coats = maze_of(world).corridors, self.coats
        for cell in cells:
            node = corridors.nodes.get(cell)
            if node is None:
                continue
            x, y = cell[0] * TILE, cell[1] * TILE
            if cell in corridors.bridges:
                deck = "paint_deck" if corridors.bridges[cell] else "paint_deck_vertical"
                if coats[node] >= Coat.PAINTED:
                    yield Prop(_look(coats[node], deck), x, y, Depth.ON_DECK)
                node = corridors.underpasses[cell]
            if coats[node] >= Coat.PAINTED:
                yield Prop(_look(coats[node], "paint"), x, y, Depth.FLOOR)

    def gauge(self, world: World) -> Gauge:
        return Gauge("paint", f"{int(self.share * 100)}%", self.share)

    def remaining(self, world: World) -> list[Cell]:
        cells = maze_of(world).corridors.cells
        return [cells[n] for n, coat in enumerate(self.coats) if coat in (Coat.BARE, Coat.SMUDGED)]

    def wants(self, world: World, node: int) -> bool:
        return self.coats[node] in (Coat.BARE, Coat.SMUDGED)

    def survey(self, world: World) -> Iterator[Problem]:
        corridors, house = maze_of(world).corridors, world.stage.cells("house")
        excused = corridors.gates | corridors.drops.keys()
        sealed = [
            cell
            for cell, node in corridors.nodes.items()
            if self.coats[node] == Coat.NEEDLESS and node not in excused and cell not in house
        ]
        if sealed:
            others = f" or {len(sealed) - 1:,} more" if len(sealed) > 1 else ""
            cause = f"the player cannot reach this corridor tile{others}, so it needs no paint."
            yield world.stage.problem_at(sealed[0], "unreachable", cause, "warning")


def _look(coat: int, painted: str) -> str:
    return painted if coat == Coat.PAINTED else "tracks"


@painting.sensor
def painted(me: Enemy, world: World) -> float:
    """The share of the maze that is painted, from 0 to 1."""
    return world.mechanic(Paint).share


@painting.verb
def smudge(me: Enemy, world: World) -> None:
    """Leaves tracks in the paint on its tile, which must then be painted again."""
    world.mechanic(Paint).smudge(world, me)
