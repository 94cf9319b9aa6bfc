"""A platform level in play."""

from collections.abc import Iterable, Iterator
from typing import cast

from wiles.problems import Problem
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import PLATFORM, THING
from wiles.sim.core.mover import Mover
from wiles.sim.core.options import problem_at
from wiles.sim.core.stage import Stage
from wiles.sim.core.sweep import position_at
from wiles.sim.core.tiles import Tiles
from wiles.sim.core.world import World
from wiles.sim.motion.platform.climbing_runner import ClimbingRunner
from wiles.sim.motion.platform.climbing_walker import ClimbingWalker
from wiles.sim.motion.platform.gait import PACE
from wiles.sim.motion.platform.ground import SolidGround
from wiles.sim.motion.platform.reach import Reach
from wiles.sim.motion.platform.routes import HIGHEST_ROUTED_JUMP, platform_routes
from wiles.sim.motion.platform.terms import JUMP_HEIGHT, PLANK, PLAYER_GRAVITY, PLAYER_JUMP
from wiles.sim.motion.platform.terrain import Terrain
from wiles.sim.motion.side.ladders import LADDER, Ladders
from wiles.sim.motion.side.movement import SideMovement
from wiles.sim.motion.side.routes import SideRoutes
from wiles.space import HALF, TILE, Cell


class Platforms(SideMovement):
    name = PLATFORM
    has_gravity = True
    pace = PACE
    hero = "runner"
    classes = (PLANK, LADDER)
    options = (PLAYER_JUMP, PLAYER_GRAVITY)

    @staticmethod
    def lay_out(tiles: Tiles) -> Terrain:
        return Terrain.of(tiles)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.terrain = cast(Terrain, stage.layout)
        self.ground: Terrain | SolidGround = self.terrain
        """What walkers move through: the terrain, and solid bodies once there have been any."""
        self.player_jump = PLAYER_JUMP.read(self.level)
        self.player_gravity = PLAYER_GRAVITY.read(self.level)
        self.abyss = (self.level.top + self.level.height + 1) * TILE
        """Whoever falls this far is out of sight, and lost."""

    def change_tiles(self, tiles: Tiles, cells: Iterable[Cell]) -> None:
        self.terrain = Terrain.of(tiles)
        if isinstance(self.ground, SolidGround):
            self.ground.terrain = self.terrain
        else:
            self.ground = self.terrain

    def follow_solids(self, world: World) -> None:
        if self.ground is self.terrain:
            self.ground = SolidGround(self.terrain, self.solids)
        super().follow_solids(world)

    def make_walker(self, actor: Actor) -> Mover:
        return ClimbingRunner(self) if isinstance(actor, Player) else ClimbingWalker(self)

    def is_solid(self, cell: Cell) -> bool:
        return self.terrain.is_solid(cell)

    @property
    def ladders(self) -> Ladders:
        return self.terrain.ladders

    def can_stand(self, cell: Cell) -> bool:
        return self.terrain.is_floor((cell[0], cell[1] + 1)) and not self.is_solid(cell)

    def routes_for(self, actor: Actor) -> SideRoutes:
        jump = min(max(actor.traits[JUMP_HEIGHT] or 0, 0), HIGHEST_ROUTED_JUMP)
        return platform_routes(self.terrain, int(jump))

    def reachable(self, stage: Stage, start: Cell) -> set[Cell]:
        return Reach(stage, self.terrain).explore([start])

    def is_stomp(self, player: Player, actor: Actor, time: float) -> bool:
        clearance = position_at(actor, time)[1] - position_at(player, time)[1] + actor.below - HALF
        # An enemy that leaps up into the player's feet is stomped just the same.
        return player.dy > min(actor.dy, 0) and 2 * clearance > actor.height

    def lint(self, world: World) -> Iterator[Problem]:
        for each in (*world.stage.heroes, *world.stage.blueprints):
            if each.piece and each.behaviour.kind != THING and each.cell in self.terrain.blocks:
                cause = f"the {each.piece.kind} is inside a brick or a box."
                yield problem_at(self.level, each.piece, "in-wall", cause, "warning")


def platform_of(world: World) -> Platforms:
    return cast(Platforms, world.movement)
