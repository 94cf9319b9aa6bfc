"""Where a level's solid bodies are, and where its lifts and enemies go if they are left alone."""

from collections import defaultdict
from dataclasses import dataclass

from wiles.authoring.autoplayer.controls import Controls
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import ENEMY, PLATFORM
from wiles.sim.core.world import World
from wiles.sim.mechanics.platform.sleep import Sleep
from wiles.sim.mechanics.platform.stomping import STOMPABLE
from wiles.sim.motion.base import solids_of
from wiles.sim.motion.solids.box import Box
from wiles.space import TILE, Cell

TICKS_WATCHED = 900
TICKS_BETWEEN_LOOKS = 6


@dataclass(frozen=True)
class Survey:
    movers: frozenset[int] = frozenset()
    """The ids of the solids that move."""
    rides: frozenset[Cell] = frozenset()
    """The tiles on which there is sometimes a moving solid or an enemy to stand or bounce on."""
    ledges: frozenset[Cell] = frozenset()
    """The tiles on top of solids that keep still."""

    def barriers(self, world: World) -> frozenset[Cell]:
        """The tiles that placed, still solids now fill, such as locked doors."""
        return frozenset(
            cell
            for actor, box, one_way in solids_of(world).by_actor.values()
            if actor.blueprint.piece and not (one_way or actor.id in self.movers)
            for cell in box.cells()
        )


def take_survey(world: World, controls: Controls, bounces: bool, earlier: Survey) -> Survey:
    """Watches a copy of the world. With `bounces`, enemies count as something to stand on."""
    is_platform = world.stage.movement == PLATFORM
    bounces = bounces and is_platform
    can_move = any("speed" in actor.blueprint.words for actor in world.roster.solids)
    if not (world.roster.solids or bounces):
        return earlier
    world = controls.effort.copy(world)
    world.invulnerable = True
    if is_platform:
        world.mechanics[Sleep].distance = world.stage.level.width + world.stage.level.height
    solid_tops: defaultdict[int, set[frozenset[Cell]]] = defaultdict(set)
    heads: set[Cell] = set()
    for _ in range(TICKS_WATCHED // TICKS_BETWEEN_LOOKS if can_move or bounces else 1):
        controls.press(world, bytes(TICKS_BETWEEN_LOOKS))
        for actor in solids_of(world).by_actor:
            solid_tops[actor.id].add(frozenset(tiles_on(actor)))
        if bounces:
            heads.update(c for each in world.enemies if is_springy(each) for c in tiles_on(each))
    movers = {id for id, tops in solid_tops.items() if len(tops) > 1}
    rides = heads.union(*(top for id in movers for top in solid_tops[id]))
    ledges = set().union(*(top for id in solid_tops.keys() - movers for top in solid_tops[id]))
    return Survey(earlier.movers | movers, earlier.rides | rides, earlier.ledges | ledges)


def is_springy(actor: Actor) -> bool:
    return actor.kind == ENEMY and actor.tangible and actor.traits[STOMPABLE]


def tiles_on(actor: Actor) -> list[Cell]:
    """The tiles on which someone standing on top of it could be."""
    box = Box.of(actor)
    first, last = (box.left + TILE - 1) // TILE, box.right // TILE
    columns = range(first, last + 1) or [actor.cell[0]]
    return [(x, box.top // TILE) for x in columns]
