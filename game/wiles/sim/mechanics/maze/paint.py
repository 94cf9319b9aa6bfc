"""The player paints every corridor that it can reach, both over and under each bridge."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import compress

from wiles.lang.vocabulary import NUMBER, TEXT
from wiles.problems import Problem
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import BODIES, MAZE, Topic
from wiles.sim.core.display import Depth, Gauge, Prop
from wiles.sim.core.flood import flood
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import Option, problem_at
from wiles.sim.core.world import World
from wiles.sim.motion.maze.movement import Maze, maze_of
from wiles.sim.motion.maze.player import MazePlayer
from wiles.space import TILE, Cell

painting = Topic("Paint and rollers", MAZE)

PAINT_POINTS = Option("paint_points", NUMBER, 10, "What painting a tile pays.", least=0)
PAINT_COLOUR = Option(
    "paint_colour", TEXT, "", "The paint's colour, such as `pink` or `#9be060`. Bright ones suit."
)
PLAIN_COLOUR = "teal"
"""That of the `paint` look, which a map with no `paint_colour` is drawn with."""


class Coat(IntEnum):
    NEEDLESS = 0
    BARE = 1
    PAINTED = 2
    SMUDGED = 3


_NEEDS_PAINT = bytes(coat in (Coat.BARE, Coat.SMUDGED) for coat in range(256))


class Paint(Mechanic):
    movements = (MAZE,)
    options = (PAINT_POINTS, PAINT_COLOUR)
    goal = "paint"

    def __init__(self, world: World) -> None:
        self.coats = bytearray()
        """One for each node of the maze."""
        self.total = self.left = 0
        self.points = round(PAINT_POINTS.read(world.stage.level))
        self.colour = PAINT_COLOUR.read(world.stage.level)
        if self.in_use(world):
            hero, corridors = world.stage.heroes[0], maze_of(world).corridors
            self.coats = bytearray(len(corridors.cells))
            self._add_reachable(maze_of(world), [corridors.foothold(hero.cell, hero.heading)])

    def _add_reachable(self, maze: Maze, starts: Iterable[int]) -> None:
        for node in flood(starts, maze.steps_from):
            if self.coats[node] == Coat.NEEDLESS and node not in maze.corridors.drops:
                self.coats[node] = Coat.BARE
        self.total = len(self.coats) - self.coats.count(Coat.NEEDLESS)
        self.left = self.total - self.coats.count(Coat.PAINTED)

    def tiles_changed(self, world: World, changes: Mapping[Cell, str]) -> None:
        """A new wall needs no paint, and a corridor that has been opened up does."""
        if not self.coats:
            return
        maze = maze_of(world)
        for cell in filter(maze.is_solid, changes):
            self.coats[maze.corridors.number(cell)] = Coat.NEEDLESS
        self._add_reachable(maze, (n for each in world.roster.players for n in maze.nodes_at(each)))
        if not self.left:
            world.reach(self)

    @property
    def share(self) -> float:
        return 1 - self.left / self.total if self.total else 0

    def begin_life(self, world: World) -> None:
        for player in world.roster.players:
            self.player_entered(world, player, ())

    def player_entered(self, world: World, player: Player, cells: Sequence[Cell]) -> None:
        mover = player.mover
        nodes_of = maze_of(world).corridors.nodes_of
        for node in mover.trodden if isinstance(mover, MazePlayer) else nodes_of(cells):
            coat = self.coats[node]
            if coat in (Coat.BARE, Coat.SMUDGED):
                self.coats[node] = Coat.PAINTED
                self.left -= 1
                if cells:
                    # Going over tracks pays nothing, or an intruder would be worth keeping alive.
                    world.pay(player, "paint", self.points if coat == Coat.BARE else 0)
                    world.show("paint", player, tint=self.colour or PLAIN_COLOUR)
        if cells and not self.left:
            world.reach(self)

    def refill(self, world: World) -> None:
        self.coats = bytearray(min(coat, Coat.BARE) for coat in self.coats)
        self.left = self.total
        for player in world.roster.in_play:
            self.player_entered(world, player, ())

    def smudge(self, world: World, actor: Actor) -> None:
        node = maze_of(world).nodes_at(actor)[0]
        if self.coats and self.coats[node] == Coat.PAINTED:
            self.coats[node] = Coat.SMUDGED
            self.left += 1
            world.show("smudge", actor)

    def appearance(self, world: World) -> object:
        return bytes(self.coats)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        corridors, coats = maze_of(world).corridors, self.coats
        for cell in cells:
            node = corridors.nodes.get(cell)
            if node is None:
                continue
            x, y = cell[0] * TILE, cell[1] * TILE
            if cell in corridors.bridges:
                deck = "_deck" if corridors.bridges[cell] else "_deck_vertical"
                if coats[node] >= Coat.PAINTED:
                    yield self._picture(coats[node], deck, x, y, Depth.ON_DECK)
                node = corridors.underpasses[cell]
            if coats[node] >= Coat.PAINTED:
                yield self._picture(coats[node], "", x, y, Depth.FLOOR)
                if self.colour and coats[node] == Coat.PAINTED and sum(cell) % 2:
                    yield Prop("gloss_shine", x, y, Depth.FLOOR)

    def _picture(self, coat: int, suffix: str, x: int, y: int, depth: Depth) -> Prop:
        if coat == Coat.SMUDGED:
            return Prop("tracks", x, y, depth)
        return Prop(("gloss" if self.colour else "paint") + suffix, x, y, depth, tint=self.colour)

    def gauge(self, world: World) -> Gauge:
        return Gauge("paint", f"{int(self.share * 100)}%", self.share)

    def remaining(self, world: World) -> list[Cell]:
        cells = maze_of(world).corridors.cells
        return list(compress(cells, self.coats.translate(_NEEDS_PAINT)))

    def wants(self, world: World, node: int) -> bool:
        return self.coats[node] in (Coat.BARE, Coat.SMUDGED)

    def lint(self, world: World) -> Iterator[Problem]:
        corridors, house = maze_of(world).corridors, world.tiles.cells("house")
        excused = corridors.gates | corridors.drops.keys()
        sealed = [
            cell
            for cell, node in corridors.nodes.items()
            if self.coats[node] == Coat.NEEDLESS and node not in excused and cell not in house
        ]
        if sealed:
            others = f" or {len(sealed) - 1:,} more" if len(sealed) > 1 else ""
            cause = f"the player cannot reach this corridor tile{others}, so it needs no paint."
            yield problem_at(world.stage.level, sealed[0], "unreachable", cause, "warning")


@painting.sensor
def painted(me: Actor, world: World) -> float:
    """The share of the maze that is painted, from 0 to 1."""
    return world.mechanics[Paint].share


@painting.for_kinds(*BODIES).verb
def smudge(me: Actor, world: World) -> None:
    """Leaves tracks in the paint on its tile, which must then be painted again."""
    world.mechanics[Paint].smudge(world, me)
