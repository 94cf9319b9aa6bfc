"""What a world shows besides its actors, gathered from its mechanics and scripts."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from math import prod
from typing import Any

from wiles.sim.core.actor import Actor
from wiles.sim.core.display import Gauge, Prop
from wiles.sim.core.display_traits import (
    FASTEST_TEMPO,
    MAP_RANGES,
    METER,
    METER_LABEL,
    METER_PLACE,
    METER_TEXT,
    SLOWEST_TEMPO,
    STATUS,
    TEMPO,
)
from wiles.sim.core.options import Option
from wiles.sim.core.progress import progress_of
from wiles.sim.core.world import World
from wiles.space import Cell

MOST_METERS = 4
_UNSET = (None, "")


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
    """The status bar's: the mechanics' own, then the first few of the scripts' meters."""
    own = [gauge for mechanic in world.mechanics if (gauge := mechanic.gauge(world))]
    scripted = [gauge for _, gauge in meters(world, STATUS) if gauge.label]
    return own + _progress_gauge(world) + scripted[:MOST_METERS]


def _progress_gauge(world: World) -> list[Gauge]:
    """For a map with no goal: the mean progress of those rules that have no meter to show it."""
    unmetered = (each for each in world.roster.rules.values() if not each.traits[METER_LABEL])
    shares = [share for share in map(progress_of, unmetered) if share is not None]
    if world.goal or not shares:
        return []
    share = sum(shares) / len(shares)
    return [Gauge("progress", f"{int(share * 100)}%", share)]


def meters(world: World, place: str) -> list[tuple[Actor, Gauge]]:
    return [
        (actor, Gauge(traits[METER_LABEL], traits[METER_TEXT], traits[METER]))
        for actor in world.roster.everyone()
        if (traits := actor.machine.traits)[METER_PLACE] == place
        and (traits[METER_LABEL] or traits[METER] is not None)
        and _is_present(actor)
    ]


def showing(world: World, trait: str) -> list[Actor]:
    """Those who have set a trait. Where only one can have its way, the first does."""
    roster = world.roster
    return [
        actor
        for actor in chain(roster.awake, roster.rules.values(), roster.in_play)
        if actor.machine.traits[trait] not in _UNSET and _is_present(actor)
    ]


def chosen(world: World, trait: str) -> Any:
    """The value of a trait that is about the whole level, or None if no script has set it."""
    return next((actor.traits[trait] for actor in showing(world, trait)), None)


def level_setting(world: World, option: Option[float | None]) -> float | None:
    """The scripts' value for the trait of this name, else the map's, brought within its range."""
    value = chosen(world, option.name)
    if value is None:
        with suppress(ValueError):  # `wiles check` warns of it
            value = option.read(world.stage.level)
    least, most = MAP_RANGES[option]
    return None if value is None else float(min(max(value, least), most))


def _is_present(actor: Actor) -> bool:
    return actor.awake and not actor.gone


def tempo(world: World) -> float:
    """How many times the usual rate the level's rules ask to be played at."""
    asked: float = prod(rules.traits[TEMPO] for rules in world.roster.rules.values())
    return min(max(asked, SLOWEST_TEMPO), FASTEST_TEMPO)
