"""A roller rests at one end of its bridge. The player pushes it to the other, over anyone there."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from wiles.lang.vocabulary import TILE as A_TILE
from wiles.problems import Problem
from wiles.sim.core import damage
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import ENEMY, MAZE, THING
from wiles.sim.core.display import Depth, Prop
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import MapClass, Option, problem_at
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.points import nth_points, points_table
from wiles.sim.mechanics.maze.paint import painting
from wiles.sim.motion.maze.corridors import Corridors
from wiles.sim.motion.maze.movement import maze_of
from wiles.sim.motion.maze.player import MazePlayer
from wiles.space import BACK, DIRECTIONS, STEP, TILE, Cell, Direction

_rolled = painting.for_kinds(ENEMY, THING)
CRUSHED = _rolled.event(
    "crushed", "A roller has run over it. With no handler, an enemy leaves the level."
)
ROLLER_COMING = _rolled.event("roller_coming", "It is in the lane ahead of a pushed roller.")

TO: Option[Cell | None] = Option(
    "to", A_TILE, None, "The other end of its lane, if that is not just across the nearest bridge."
)
ROLLER = MapClass("roller", "Crushes enemies when the player pushes it.", (TO,), (MAZE,))

CRUSH_POINTS = points_table(
    "crush_points",
    (50, 100, 200, 400, 800, 1600, 3200, 6400, 9000),
    "What the crushes on a level pay. The last repeats.",
)
ARMS_LENGTH = TILE * 5 // 8


@dataclass(slots=True)
class Roller:
    placed_at: Cell
    lane: list[int]
    """Nodes, from the end at which it rests."""
    way: Direction
    ready: bool = True
    """False until the player who has just pushed it steps away."""
    pusher: Player | None = None


class Rollers(Mechanic):
    movements = (MAZE,)
    classes = (ROLLER,)
    options = (CRUSH_POINTS,)

    def __init__(self, world: World) -> None:
        corridors, level = maze_of(world).corridors, world.stage.level
        self.rollers = [
            Roller(cell, *_find_lane(corridors, cell, TO.read(level, piece)))
            for cell, piece in world.tiles.placed(ROLLER.name).items()
        ]
        self.crushes = 0
        self.pushing = False

    def worth(self, world: World) -> int:
        return nth_points(CRUSH_POINTS.read(world.stage.level), self.crushes)

    def _pushed_by(self, player: Player) -> Roller | None:
        return next((roller for roller in self.rollers if roller.pusher is player), None)

    def begin_life(self, world: World) -> None:
        for roller in self.rollers:
            roller.pusher = None

    def refill(self, world: World) -> None:
        self.crushes = 0

    def player_leaving(self, world: World, player: Player) -> None:
        if not isinstance(player.mover, MazePlayer):
            return
        node = player.mover.node
        for roller in self.rollers:
            behind = node == roller.lane[0] and player.heading == roller.way
            if behind and roller.ready and not roller.pusher and _is_clear(world, roller):
                if not self._pushed_by(player):
                    roller.pusher, self.pushing = player, True
                    player.locked, player.boost, player.pose = True, 2, "push"
                    world.show("roll", player)
                return

    def player_centred(self, world: World, player: Player) -> None:
        node = cast(MazePlayer, player.mover).node
        for roller in self.rollers:
            roller.ready = roller.ready or node != roller.lane[0]
            if roller.pusher is player and node == roller.lane[-1]:
                roller.lane, roller.way, roller.ready = roller.lane[::-1], BACK[roller.way], False
                _let_go(player)

    def take_contact(self, world: World, player: Player, actor: Actor, stomp: bool) -> bool:
        if not (self._pushed_by(player) and damage.can_be_knocked(actor, CRUSHED)):
            return False
        pays = actor.kind == ENEMY
        world.award(player, "crush", actor, self.worth(world) if pays else 0)
        self.crushes += pays
        damage.knock_out(world, actor, CRUSHED)
        return True

    def tick(self, world: World) -> None:
        if not self.pushing:
            return
        self.pushing = any(roller.pusher for roller in self.rollers)
        for roller in self.rollers:
            if not (player := roller.pusher):
                continue
            # A script may have moved the player, or built a wall in the lane.
            if player.locked and not (_in_lane(player, roller) and _is_clear(world, roller)):
                _let_go(player)
            # A push lasts out the tick in which it arrives, so that its last step crushes too.
            if not player.locked:
                roller.pusher = None
                continue
            ahead = roller.lane[roller.lane.index(cast(MazePlayer, player.mover).node) :]
            for actor in world.roster.actors:
                if actor.hears(ROLLER_COMING) and maze_of(world).nodes_at(actor)[0] in ahead:
                    actor.machine.post(ROLLER_COMING)

    def props(self, world: World) -> Iterator[Prop]:
        for roller in self.rollers:
            piece, player = world.tiles.placed(ROLLER.name)[roller.placed_at], roller.pusher
            prop = world.stage.prop(piece, maze_of(world).corridors.cells[roller.lane[0]], "roller")
            if player and player.locked and _in_lane(player, roller):
                mover = cast(MazePlayer, player.mover)
                gone = roller.lane.index(mover.node) * TILE + player.past_centre(player.heading)
                lead = min(ARMS_LENGTH, gone, (len(roller.lane) - 1) * TILE - gone)
                dx, dy = STEP[roller.way]
                x, y = player.x + dx * lead, player.y + dy * lead
                depth = Depth.UNDER if player.under else Depth.THING
                prop = prop._replace(x=x, y=y, dx=player.dx, dy=player.dy, depth=depth)
            yield prop._replace(heading=roller.way)

    def lint(self, world: World) -> Iterator[Problem]:
        for roller in self.rollers:
            if len(roller.lane) == 1:
                piece = world.tiles.placed(ROLLER.name)[roller.placed_at]
                aim = "its 'to'" if TO.read(world.stage.level, piece) else "a bridge"
                cause = f"this roller cannot move: no straight, clear corridor leads to {aim}."
                yield problem_at(world.stage.level, piece, "stuck-roller", cause)


def _let_go(player: Player) -> None:
    player.locked, player.boost = False, 1
    player.pose = "" if player.pose == "push" else player.pose


def _in_lane(player: Player, roller: Roller) -> bool:
    mover = player.mover
    return isinstance(mover, MazePlayer) and mover.node in roller.lane and not player.returns_at


def _is_clear(world: World, roller: Roller) -> bool:
    """Whether it has a lane, and no wall has been built in it."""
    exits = maze_of(world).corridors.exits
    return len(roller.lane) > 1 and all(roller.way in exits[node] for node in roller.lane[:-1])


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
def crush_worth(me: Actor, world: World) -> float:
    """What the next crush on this level will pay."""
    return world.mechanics[Rollers].worth(world)


@painting.sensor
def push_from(me: Actor, world: World, lane: Cell) -> Cell:
    """Where to stand to push a roller over this tile: just behind it. With none, the tile."""
    corridors = maze_of(world).corridors
    for roller in world.mechanics[Rollers].rollers:
        if any(corridors.cells[node] == lane for node in roller.lane):
            return corridors.beyond(corridors.cells[roller.lane[0]], BACK[roller.way])
    return lane
