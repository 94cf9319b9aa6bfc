"""What a world shows besides its actors, gathered from its mechanics and scripts."""

from collections.abc import Iterable

from wiles.sim.core.display import Gauge, Prop
from wiles.sim.core.display_traits import METER, METER_LABEL, METER_TEXT
from wiles.sim.core.progress import progress_of
from wiles.sim.core.world import World
from wiles.space import Cell

MOST_METERS = 4


def fixtures(world: World, cells: Iterable[Cell]) -> list[Prop]:
    """The still things on these tiles."""
    wanted = list(cells)
    return [prop for mechanic in world.mechanics for prop in mechanic.fixtures(world, wanted)]


def appearance(world: World) -> object:
    """Compares equal for two worlds only if their fixtures are the same."""
    return world.stage, world.tiles, [mechanic.appearance(world) for mechanic in world.mechanics]


def props(world: World) -> list[Prop]:
    return [prop for mechanic in world.mechanics for prop in mechanic.props(world)]


def gauges(world: World) -> list[Gauge]:
    """The mechanics' own, then the first few of the scripts' meters."""
    own = [gauge for mechanic in world.mechanics if (gauge := mechanic.gauge(world))]
    shown = (actor.traits for actor in world.roster.everyone() if actor.awake and not actor.gone)
    meters = [Gauge(t[METER_LABEL], t[METER_TEXT], t[METER]) for t in shown if t[METER_LABEL]]
    return own + _progress_gauge(world) + meters[:MOST_METERS]


def _progress_gauge(world: World) -> list[Gauge]:
    """For a map with no goal: the mean progress of those rules that have no meter to show it."""
    unmetered = (each for each in world.roster.rules.values() if not each.traits[METER_LABEL])
    shares = [share for share in map(progress_of, unmetered) if share is not None]
    if world.goal or not shares:
        return []
    share = sum(shares) / len(shares)
    return [Gauge("progress", f"{int(share * 100)}%", share)]
