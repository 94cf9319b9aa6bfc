"""A roller rests at one end of its bridge. The player pushes it to the other, over anyone there."""

from collections.abc import Iterator
from dataclasses import dataclass

from wiles.lang.vocabulary import TILE as A_TILE
from wiles.problems import Problem
from wiles.sim.bodies import Enemy
from wiles.sim.contacts import can_be_knocked
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.mechanics.paint import painting
from wiles.sim.movement.corridors import Corridors
from wiles.sim.movement.maze import maze_of
from wiles.sim.options import MapClass, Option
from wiles.sim.show import Depth, Prop
from wiles.sim.words import MAZE
from wiles.sim.world import World
from wiles.space import BACK, DIRECTIONS, STEP, TILE, Cell, Direction

CRUSHED = painting.event(
    "crushed", "A roller has run over it. With no handler, it leaves the level."
)
ROLLER_COMING = painting.event("roller_coming", "It is in the lane ahead of a pushed roller.")

TO: Option[Cell | None] = Option(
    "to", A_TILE, None, "The other end of its lane, if that is not just across the nearest bridge."
)
ROLLER = MapClass("roller", "Crushes enemies when the player pushes it.", (TO,), (MAZE,))

LADDER = (50, 100, 200, 400, 800, 1600, 3200, 6400, 9000)
ARMS_LENGTH = TILE * 5 // 8


@dataclass(slots=True)
class Roller:
    placed_at: Cell
    lane: list[int]
    """Nodes, from the end at which it rests."""
    way: Direction
    ready: bool = True
    """False until the player who has just pushed it steps away."""


class Rollers(Mechanic):
    movements = (MAZE,)
    classes = (ROLLER,)

    def __init__(self, world: World) -> None:
        super().__init__(world)
        corridors, level = maze_of(world).corridors, world.stage.level
        self.rollers = [
            Roller(cell, *_find_lane(corridors, cell, TO.read(level, piece)))
            for cell, piece in world.stage.placed(ROLLER.name).items()
        ]
        self.pushed: Roller | None = None
        self.crushes = 0

    @property
    def worth(self) -> int:
        return LADDER[min(self.crushes, len(LADDER) - 1)]

    def begin_life(self, world: World) -> None:
        self.pushed = None

    def player_leaving(self, world: World) -> None:
        player = world.player
        for roller in () if self.pushed else self.rollers:
            behind = player.node == roller.lane[0] and player.heading == roller.way
            if behind and roller.ready and len(roller.lane) > 1:
                self.pushed = roller
                player.locked, player.boost, player.pose = True, 2, "push"
                world.show("roll", player)
                break

    def player_centred(self, world: World) -> None:
        player, pushed = world.player, self.pushed
        for roller in self.rollers:
            roller.ready = roller.ready or player.node != roller.lane[0]
        if pushed and player.node == pushed.lane[-1]:
            pushed.lane, pushed.way, pushed.ready = pushed.lane[::-1], BACK[pushed.way], False
            player.locked, player.boost, player.pose = False, 1, ""

    def take_contact(self, world: World, enemy: Enemy, stomp: bool) -> bool:
        if not self.pushed or not can_be_knocked(enemy):
            return False
        world.award("crush", enemy, self.worth)
        self.crushes += 1
        world.knock_out(enemy, CRUSHED)
        return True

    def tick(self, world: World) -> None:
        if not self.pushed:
            return
        # A push lasts out the tick in which it arrives, so that its last inch crushes too.
        if not world.player.locked:
            self.pushed = None
            return
        ahead = self.pushed.lane[self.pushed.lane.index(world.player.node) :]
        for enemy in world.enemies:
            if enemy.node in ahead and enemy.hears(ROLLER_COMING):
                enemy.machine.post(ROLLER_COMING)

    def props(self, world: World) -> Iterator[Prop]:
        corridors, player, stage = maze_of(world).corridors, world.player, world.stage
        for roller in self.rollers:
            piece = stage.placed(ROLLER.name)[roller.placed_at]
            prop = stage.prop(piece, corridors.cells[roller.lane[0]], "roller")
            if roller is self.pushed and player.locked:
                gone = roller.lane.index(player.node) * TILE + player.offset
                lead = min(ARMS_LENGTH, gone, (len(roller.lane) - 1) * TILE - gone)
                dx, dy = STEP[roller.way]
                x, y = player.x + dx * lead, player.y + dy * lead
                depth = Depth.UNDER if player.under else Depth.THING
                prop = prop._replace(x=x, y=y, dx=player.dx, dy=player.dy, depth=depth)
            yield prop._replace(heading=roller.way)

    def survey(self, world: World) -> Iterator[Problem]:
        for roller in self.rollers:
            if len(roller.lane) == 1:
                piece = world.stage.placed(ROLLER.name)[roller.placed_at]
                aim = "its 'to'" if TO.read(world.stage.level, piece) else "a bridge"
                cause = f"this roller cannot move: no straight, clear corridor leads to {aim}."
                yield world.stage.problem_at(piece, "stuck-roller", cause)


def _find_lane(corridors: Corridors, cell: Cell, to: Cell | None) -> tuple[list[int], Direction]:
    """Straight to `to`, or else as far beyond the nearest bridge as it rests before it."""
    lanes: list[tuple[tuple[bool, int], list[int], Direction]] = []
    for way in DIRECTIONS:
        line = _straight_line(corridors, cell, way)
        cells = [corridors.cells[node] for node in line]
        bridged = [each in corridors.bridges for each in cells]
        if to is not None and to in cells:
            lanes.append(((False, cells.index(to)), line[: cells.index(to) + 1], way))
        elif to is None and any(bridged):
            first = bridged.index(True)
            past = [*bridged, False].index(False, first)
            under = line[first] != corridors.nodes[cells[first]]
            lanes.append(((under, first), line[: past + first], way))
    lanes = [lane for lane in lanes if len(lane[1]) > 1]
    _, lane, way = min(lanes, default=((), [corridors.nodes[cell]], "right"), key=lambda it: it[0])
    return lane, way


def _straight_line(corridors: Corridors, cell: Cell, way: Direction) -> list[int]:
    line: dict[int, None] = {}
    node = corridors.node(cell, way)
    while not (node is None or node in line or node in corridors.gates or node in corridors.drops):
        line[node] = None
        node = corridors.exits[node].get(way)
    return list(line)


@painting.sensor
def crush_worth(me: Enemy, world: World) -> float:
    """What the next crush on this level will pay."""
    return world.mechanic(Rollers).worth
