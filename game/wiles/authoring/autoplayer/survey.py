"""Where a level's solid bodies are, and where its lifts and enemies go if they are left alone."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from wiles.authoring.autoplayer.controls import SeatControls
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import ENEMY, PLATFORM
from wiles.sim.core.world import World
from wiles.sim.mechanics.platform.sleep import Sleep
from wiles.sim.mechanics.platform.stomping import STOMPABLE
from wiles.sim.motion.base import solids_of
from wiles.sim.motion.solids.box import Box
from wiles.space import TILE, Cell

MOST_TICKS_WATCHED = 2400
TICKS_WITHOUT_CHANGE = 300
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
        """The tiles that placed, still solids now fill, such as locked doors. One that minds
        being stood on is a step, however often it comes and goes."""
        return frozenset(
            cell
            for actor, box, one_way in solids_of(world).by_actor.values()
            if actor.blueprint.piece and not (one_way or actor.id in self.movers)
            if "stands_on" not in actor.blueprint.words
            for cell in box.cells()
        )


def take_survey(world: World, controls: SeatControls, bounces: bool, earlier: Survey) -> Survey:
    """Watches copies of the world. With `bounces`, enemies count as something to stand on."""
    bounces = bounces and world.stage.movement == PLATFORM
    solids = world.roster.solids
    if not (solids or bounces):
        return earlier
    mobile = [each for each in solids if "speed" in each.blueprint.words]
    springs = list(filter(is_springy, world.enemies)) if bounces else []
    spawners = (
        [each for each in world.roster.things if "spawn" in each.blueprint.words] if mobile else []
    )
    tops, heads = _watch(world, controls, [*mobile, *springs, *spawners])
    for each in mobile:
        if len(tops[each.id]) == 1 and "stands_on" in each.blueprint.words:
            tops[each.id] |= _watch(world, controls, [each], aboard=each)[0][each.id]
    movers = {id for id, places in tops.items() if len(places) > 1}
    rides = set().union(heads if bounces else (), *(top for id in movers for top in tops[id]))
    ledges = set().union(*(top for id in tops.keys() - movers for top in tops[id]))
    return Survey(earlier.movers | movers, earlier.rides | rides, earlier.ledges | ledges)


def _watch(
    world: World, controls: SeatControls, watched: Collection[Actor], aboard: Actor | None = None
) -> tuple[defaultdict[int, set[frozenset[Cell]]], set[Cell]]:
    """Returns the tops that each solid has had, by its id, and the heads of the enemies that
    can be bounced on. Only the watched are awake, however far off they are."""
    world, ids = controls.effort.copy(world), {each.id for each in watched}
    world.invulnerable = True
    if world.stage.movement == PLATFORM:
        world.mechanics.after_players.remove(world.mechanics[Sleep])
    for actor in world.roster.actors:
        actor.awake = actor.id in ids
        actor.stand_still()
    world.roster.regroup()
    tops: defaultdict[int, set[frozenset[Cell]]] = defaultdict(set)
    heads: set[Cell] = set()
    player, actors, seen, began = controls.player(world), world.roster.by_id(), 0, world.tick
    changed_at, post = began, player.cell
    while world.tick < began + MOST_TICKS_WATCHED and controls.is_in_play(world):
        if aboard:  # Each time, since the ride may pass things that would sweep it off.
            seats = tiles_on(actors[aboard.id])
            player.mover.place(player, seats[len(seats) // 2])
            player.y = Box.of(actors[aboard.id]).top - player.below
        else:  # It may be in the middle of a leap, and a fall would end the watch.
            player.mover.place(player, post)
        controls.press(world, bytes(TICKS_BETWEEN_LOOKS))
        for actor in solids_of(world).by_actor:
            if actor.awake or actor.id not in tops:
                tops[actor.id].add(frozenset(tiles_on(actor)))
        heads.update(c for e in world.roster.awake_enemies if is_springy(e) for c in tiles_on(e))
        if (now := len(heads) + sum(map(len, tops.values()))) > seen:
            seen, changed_at = now, world.tick
        if not watched or world.tick >= changed_at + TICKS_WITHOUT_CHANGE:
            break
    return tops, heads


def is_springy(actor: Actor) -> bool:
    return actor.kind == ENEMY and actor.tangible and actor.traits[STOMPABLE]


def tiles_on(actor: Actor) -> list[Cell]:
    """The tiles on which someone standing on top of it could be."""
    box = Box.of(actor)
    first, last = (box.left + TILE - 1) // TILE, box.right // TILE
    columns = range(first, last + 1) or [actor.cell[0]]
    return [(x, box.top // TILE) for x in columns]
