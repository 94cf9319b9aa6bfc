"""Bringing actors into the level, and taking them out.

Arrivals, departures and signals wait for the end of the tick, so that every script sees the same
roster whatever its place in the order.
"""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from wiles.lang.names import script_key
from wiles.lang.runtime.machine import StateMachine
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.blueprint import Blueprint
from wiles.sim.core.declare import ENEMY, RULES, THING
from wiles.sim.core.seat import Seat
from wiles.sim.core.terms import FLY, LASTING, MOTION, WALK
from wiles.sim.core.tiles import WALL_CLASS
from wiles.space import TICKS_PER_SECOND, Cell, Direction

if TYPE_CHECKING:
    from wiles.sim.core.world import World

MOST_ALIVE = 2000
"""Enemies, and as many things."""
SAFE_RETURN_TICKS = 3 * TICKS_PER_SECOND
"""How long a player is safe after coming back where enemies may already be."""


def populate(world: "World") -> tuple[list[Actor], list[Actor]]:
    """Makes everyone afresh for a new life, but for rules and lasting actors.

    Returns the new actors, whose scripts have yet to start, and those that were kept.
    """
    stage, roster = world.stage, world.roster
    for actor in roster.actors:
        if actor.gone:
            _retire(world, actor)
    for actor in (*roster.players, *roster.newborn):
        actor.gone = True
    kept = [actor for actor in roster.actors if actor.traits[LASTING] and not actor.gone]
    for actor in roster.actors:
        actor.gone = actor.gone or not actor.traits[LASTING]
    skipped = roster.gone_for_good.union(actor.id for actor in kept)
    if all(actor.blueprint.piece for actor in kept):
        roster.next_ids = dict(stage.first_free_ids)

    roster.players = [
        _make_player(world, seat, world.checkpoint) for seat in world.scoreboard.seats
    ]
    placed = [_make_placed(world, each) for each in stage.blueprints if each.id not in skipped]
    roster.actors = sorted(kept + placed, key=attrgetter("id"))
    running = list(roster.rules.values())
    rules = add_rules(world)
    roster.newborn, roster.early, roster.signals, roster.unsettled = [], [], [], False
    roster.version += 1
    roster.regroup()
    for actor in kept:
        world.contacts.watch(actor)
    if world.checkpoint and not stage.first_release:
        for player in roster.players:
            player.safe_until = world.clock + SAFE_RETURN_TICKS
    # Rules start first, since other scripts may read their vars at once.
    return [*rules, *roster.players, *placed], kept + running


def add_rules(world: "World") -> list[Actor]:
    """Makes those of the stage's rules that are not yet running, and returns them."""
    running, added = world.roster.rules, []
    for blueprint in world.stage.rules:
        if (name := script_key(blueprint.behaviour.name)) not in running:
            running[name] = _make_placed(world, blueprint)
            added.append(running[name])
    return added


def start(world: "World", actors: Iterable[Actor]) -> None:
    """Starts scripts. A setting can name any actor, so all of them must exist by now."""
    by_id: Mapping[int, Actor] = {}
    for actor in actors:
        blueprint, machine = actor.blueprint, actor.machine
        if blueprint.settings:
            by_id = by_id or world.roster.by_id()
            machine.overrides = {**blueprint.resolve_settings(by_id), **machine.overrides}
        machine.start(actor, world, blueprint.state)
        if actor.kind != RULES:
            world.movement.refit(actor)


def spawn(
    world: "World",
    blueprint: Blueprint,
    source: Actor | Cell,
    heading: Direction,
    settings: Mapping[str, object] | None = None,
    early: bool = False,
) -> Actor | None:
    """Adds an enemy or a thing at the end of the tick or, if `early`, before contacts are found.

    Returns None if the level is full, or if it is an enemy that would walk inside a wall.
    """
    roster, kind = world.roster, blueprint.behaviour.kind
    living = roster.enemies if kind == ENEMY else roster.things
    if len(living) + len(roster.newborn) >= MOST_ALIVE:
        many = "enemies" if kind == ENEMY else "things"
        world.notice(f"spawn does nothing while {MOST_ALIVE:,} {many} are alive, the limit")
        return None
    cell = source if isinstance(source, tuple) else source.cell
    is_open = world.stage.level.holds(cell) and not world.movement.is_solid(cell)
    if not (is_open or _starts_in_flight(blueprint)):
        return None
    actor = Actor(id=roster.next_ids[kind], **_fields(blueprint, cell, settings))
    actor.spawned_with = tuple(settings or ())
    _put(world, actor, heading)
    if isinstance(source, Actor) and _starts_in_flight(blueprint):
        actor.x, actor.y = source.x, source.y
    roster.next_ids[kind] += 1
    roster.newborn.append(actor)
    roster.early += [actor] * early
    roster.unsettled = True
    return actor


def admit_early(world: "World") -> list[Actor]:
    """Starts the newborn that take a turn in the tick in which they were spawned."""
    roster = world.roster
    early, roster.early = roster.early, []
    roster.newborn = [actor for actor in roster.newborn if actor not in early]
    _admit(world, roster.actors, early)
    return early


def settle(world: "World") -> None:
    roster = world.roster
    signals, newborn = roster.signals, roster.newborn
    roster.signals, roster.newborn, roster.early, roster.unsettled = [], [], [], False
    gone = [actor for actor in roster.actors if actor.gone]
    for actor in gone:
        _retire(world, actor)
    roster.version += bool(signals) or any(each.kind == ENEMY for each in gone + newborn)
    _admit(world, [actor for actor in roster.actors if not actor.gone], newborn)
    if signals:
        roster.deliver(signals)


def bring_back_if_due(world: "World", caught: Player) -> None:
    """Returns a caught player to play: at its start or, in a side view, beside its partner."""
    if world.clock < caught.returns_at:
        return
    roster = world.roster
    cell, partner = world.checkpoint, roster.in_play[0]
    if world.movement.side_view and not world.movement.is_solid(partner.cell):
        if partner.mover.footing and world.clock < caught.returns_at + SAFE_RETURN_TICKS:
            return  # The partner is in mid-air, and may be over a pit.
        cell = partner.cell
    player = roster.players[caught.seat.number] = _make_player(world, caught.seat, cell)
    player.safe_until = world.clock + SAFE_RETURN_TICKS
    caught.gone = True
    roster.regroup()
    start(world, [player])
    world.show("respawn", player)


def _admit(world: "World", staying: list[Actor], newborn: list[Actor]) -> None:
    world.roster.actors = sorted(staying + newborn, key=attrgetter("id")) if newborn else staying
    world.roster.regroup()
    for actor in newborn:
        if actor.kind == THING and actor.spawner:
            world.contacts.excuse(actor, actor.spawner)
    start(world, newborn)


def _retire(world: "World", actor: Actor) -> None:
    """Drops its references to others, or one remembered actor could keep a long chain alive."""
    if actor.traits[LASTING] and actor.blueprint.piece:
        world.roster.gone_for_good.add(actor.id)
    actor.spawner = None
    actor.mover.forget_target()
    actor.machine.retire()


def _make_player(world: "World", seat: Seat, cell: Cell | None) -> Player:
    blueprint = world.stage.heroes[seat.number]
    fields = _fields(blueprint, cell or blueprint.cell)
    player = Player(id=blueprint.id, seat=seat, pace=world.stage.pace, **fields)
    _put(world, player, blueprint.heading)
    return player


def _make_placed(world: "World", blueprint: Blueprint) -> Actor:
    actor = Actor(id=blueprint.id, **_fields(blueprint, blueprint.cell))
    _put(world, actor, blueprint.heading)
    return actor


def _fields(
    blueprint: Blueprint, cell: Cell, settings: Mapping[str, object] | None = None
) -> dict[str, Any]:
    behaviour = blueprint.behaviour
    machine = StateMachine(behaviour, settings or {})
    return {"blueprint": blueprint, "kind": behaviour.kind, "machine": machine, "start": cell}


def _starts_in_flight(blueprint: Blueprint) -> bool:
    """Its first state may not be known until its script runs, and only flight can be anywhere.

    If it turns out to walk, it settles on the nearest open spot.
    """
    return blueprint.behaviour.kind in (THING, RULES) or MOTION in blueprint.words


def _put(world: "World", actor: Actor, heading: Direction | None) -> None:
    movement, cell = world.movement, actor.start
    flies = _starts_in_flight(actor.blueprint) or cell in world.tiles.cells(WALL_CLASS.name)
    actor.mover = movement.make_mover(actor, FLY if flies else WALK)
    actor.mover.resize(actor)
    actor.heading = movement.first_heading(actor, cell, heading)
    if flies and heading:
        actor.heading = heading
    actor.mover.place(actor, cell)
    world.contacts.watch(actor)
