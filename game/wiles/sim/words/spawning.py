"""Bringing actors into the level, taking them out, and signals between them."""

from collections.abc import Iterable
from typing import Any

from wiles.lang.vocabulary import Fault, Type
from wiles.sim.core import lifecycle
from wiles.sim.core.actor import Actor, Target
from wiles.sim.core.declare import BODIES, ENEMY, HERO, RULES, THING, ScriptName
from wiles.sim.core.roster import Signal
from wiles.sim.core.terms import NOISE, SIGNAL, company
from wiles.sim.core.world import World
from wiles.space import Direction

EVERYWHERE = 1e6


@company.verb
def signal(me: Actor, world: World, message: str, within: float = EVERYWHERE) -> None:
    """Sends `on signal` to the other scripts, or to those within so many tiles. Only the first
    64 signals of a tick are heard."""
    world.roster.send(Signal(me, SIGNAL, message, min(max(within, 0), EVERYWHERE)))


@company.for_kinds(*BODIES).verb
def noise(me: Actor, world: World, within: float) -> None:
    """Sends `on noise` to the other scripts within so many tiles, walls or no walls. It plays no
    sound, and counts as one of the tick's signals."""
    world.roster.send(Signal(me, NOISE, me.cell, min(max(within, 0), EVERYWHERE)))


@company.verb
def spawn(
    me: Actor,
    world: World,
    name: ScriptName,
    heading: Direction | None = None,
    at: Target | None = None,
    *,
    settings: Iterable[tuple[str, Type, Any]] = (),
) -> None:
    """Makes an enemy or a thing at the end of this tick, or a hero's thing at once. A thing starts
    exactly where its spawner is, or `at` a target, and a walking enemy on that tile if it is open.
    Other named arguments are the newborn's settings."""
    blueprint = world.stage.blueprint_for(name, (me.machine.rule or me.machine.behaviour.span).file)
    if blueprint is None:
        raise Fault(f"there is no enemy or thing named '{name}' that suits this level")
    if at is None and me.kind == RULES:
        raise Fault("rules have no place of their own, so `spawn` needs `at=`")
    early = blueprint.behaviour.kind == THING and me.kind == HERO
    passed = blueprint.behaviour.overrides_from(settings)
    newborn = lifecycle.spawn(world, blueprint, at or me, heading or me.heading, passed, early)
    if newborn:
        newborn.spawner = me


@company.for_kinds(ENEMY, THING).verb
def vanish(me: Actor, world: World) -> None:
    """Leaves the level, until a lost life puts everyone back. The rest of this block runs, and
    then nothing more."""
    world.roster.dismiss(me)
    if not world.stage.first_release:
        me.machine.stop()


@company.for_kinds(ENEMY, THING).sensor
def spawner(me: Actor, world: World) -> Actor:
    """The actor that spawned it. Itself, if it was placed in the map or came out of a box."""
    return me.spawner or me


@company.sensor
def spawned(me: Actor, world: World, name: ScriptName) -> tuple[Actor, ...]:
    """Those that it has spawned which are, or extend, this script and are still in the level."""
    newborn = (actor for actor in world.roster.newborn if actor.is_a(name))
    kin = (*world.roster.family(name), *newborn)
    return tuple(actor for actor in kin if actor.spawner is me and not actor.gone)
