"""What a level wants done: its goal's tiles, and what its scripts say with `wanted` and the like.

When that is not enough to go on, the autoplayer also takes an interest in whatever can be used.
"""

from dataclasses import dataclass, field

from wiles.authoring.autoplayer.pilot import Pilot, Spot, has_actions
from wiles.authoring.autoplayer.survey import is_springy
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import ENEMY, MAZE, PLATFORM
from wiles.sim.core.progress import PROGRESS, UNSAFE_TILES, WANTED, WANTED_TILES
from wiles.sim.core.terms import HARMFUL, TOUCHED
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.blocks import BREAKS_BRICKS, Blocks
from wiles.sim.mechanics.maze.rollers import Rollers
from wiles.sim.mechanics.platform.stomping import STOMPED
from wiles.sim.motion.maze.movement import maze_of
from wiles.space import Cell

# What each gain is worth, in ticks of distance.
A_GOAL_TILE = 10
A_WANTED = 60
PROGRESS_MADE = 60
ALL_PROGRESS = 600


@dataclass(slots=True)
class Aims:
    """It holds no actor, because it is compared with the aims of other copies of the world."""

    goal: frozenset[Spot]
    spots: frozenset[Spot] = frozenset()
    """All that it should head for."""
    tiles: set[Cell] = field(default_factory=set)
    actors: dict[int, Cell] = field(default_factory=dict)
    progress: dict[int, float] = field(default_factory=dict)
    unsafe: set[Cell] = field(default_factory=set)
    given: bool = False
    """Whether the level itself gives it anything to head for."""

    def gain_since(self, before: "Aims") -> float:
        gain: float = 0 if self.goal is before.goal else A_GOAL_TILE * len(before.goal - self.goal)
        if before.tiles or before.actors:
            gain += A_WANTED * max(0, len(before.tiles) - len(self.tiles))
            gain += A_WANTED * len(before.actors.keys() - self.actors.keys())
        # One that has left the level has been beaten.
        rise = sum(self.progress.get(id, 1) - was for id, was in before.progress.items())
        return gain + ALL_PROGRESS * rise + PROGRESS_MADE * ((rise > 0) - (rise < 0))


class Interests:
    """Reads the aims from a world."""

    def __init__(self, world: World) -> None:
        words = world.stage.words
        self._guided = not words.isdisjoint((PROGRESS, WANTED, WANTED_TILES, UNSAFE_TILES))
        self._hunts_all = "enemies_left" in words
        self.curious = False
        """Whether it also goes to things, rollers, power dots and so on, to see what they do."""
        self.tried: set[Cell | int] = set()
        """The tiles and actors' ids that it leaves alone for now, as they led to nothing."""

    def aims(self, world: World, pilot: Pilot) -> Aims:
        aims = Aims(pilot.goal_spots(world))
        urgent = self._guided and _read_scripts(world, pilot, aims)
        if not (aims.goal or aims.tiles or aims.actors):
            for each in world.enemies:
                if each.id in aims.progress or (self._hunts_all and not each.gone):
                    aims.actors[each.id] = each.cell
        aims.given = bool(aims.goal or aims.tiles or aims.actors)
        if self.curious:
            _add_curiosities(world, pilot, aims)
        if self.tried:
            aims.tiles -= self.tried
            aims.actors = {id: cell for id, cell in aims.actors.items() if id not in self.tried}
        aims.spots = frozenset() if urgent and (aims.tiles or aims.actors) else aims.goal
        if cells := aims.tiles.union(aims.actors.values()):
            aims.spots |= {spot for cell in cells for spot in pilot.spots_for(cell)}
        if self.tried and (rest := {spot for spot in aims.spots if spot[0] not in self.tried}):
            aims.spots = frozenset(rest)
        return aims


def _read_scripts(world: World, pilot: Pilot, aims: Aims) -> bool:
    """Returns whether a script with `progress` wants something, which comes before the goal."""
    urgent = False
    for actor in world.roster.everyone():
        if actor.gone:
            continue
        traits = actor.machine.traits
        # One that it cannot attack may name the tiles from which it can be beaten.
        if traits.get(WANTED) and (not traits[WANTED_TILES] or can_attack(world, pilot, actor)):
            aims.actors[actor.id] = actor.cell
        if traits[PROGRESS] is not None:
            aims.progress[actor.id] = min(1, max(0, traits[PROGRESS]))
            urgent = urgent or bool(traits[WANTED_TILES] or traits.get(WANTED))
        if traits[WANTED_TILES]:
            aims.tiles.update(traits[WANTED_TILES])
        if traits[UNSAFE_TILES]:
            aims.unsafe.update(traits[UNSAFE_TILES])
    return urgent


def can_attack(world: World, pilot: Pilot, actor: Actor) -> bool:
    """Whether the player has a means of its own, even if it must wait for an opening."""
    stompable = STOMPED in actor.blueprint.words or is_springy(actor)
    stompable = stompable and world.stage.movement == PLATFORM
    return not actor.traits[HARMFUL] or stompable or has_actions(pilot.player(world))


def _add_curiosities(world: World, pilot: Pilot, aims: Aims) -> None:
    player, tiles, movement = pilot.player(world), world.tiles, world.stage.movement
    for actor in world.roster.actors:
        usable = actor.hears(TOUCHED) and not actor.traits[HARMFUL] and actor.spawner is not player
        beatable = actor.kind == ENEMY and actor.awake and can_attack(world, pilot, actor)
        if not actor.gone and (usable or beatable):
            aims.actors[actor.id] = actor.cell
    aims.tiles |= tiles.active_cells("power_dot") | tiles.active_cells("door")
    if movement == MAZE:
        cells = maze_of(world).corridors.cells
        aims.tiles.update(cells[each.lane[0]] for each in world.mechanics[Rollers].rollers)
    elif movement == PLATFORM:
        aims.tiles |= tiles.cells("box").difference(world.mechanics[Blocks].given)
        if player.traits[BREAKS_BRICKS]:
            aims.tiles |= tiles.cells("brick")
    if aims.tiles:  # Going up to an enemy that it cannot attack would only distract it.
        for enemy in world.enemies:
            if not can_attack(world, pilot, enemy):
                aims.actors.pop(enemy.id, None)
