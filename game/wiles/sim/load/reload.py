"""Gives a world in play a newer stage, between two ticks."""

from wiles.lang.names import script_key
from wiles.lang.runtime.hot_swap import hot_swap
from wiles.maps.level import Level, Piece
from wiles.sim.core import lifecycle
from wiles.sim.core.actor import Actor
from wiles.sim.core.blueprint import Blueprint
from wiles.sim.core.declare import RULES, THING
from wiles.sim.core.options import MapClass
from wiles.sim.core.stage import Stage
from wiles.sim.core.tiles import WALL_CLASS
from wiles.sim.core.world import World
from wiles.sim.load.catalogue import HINT, MEDAL, PAR_TIME, PLAYER, TITLE, TUNE


def reload_stage(world: World, stage: Stage) -> tuple[World, list[str]]:
    """Returns the world to play on with, and notes for its author about the change.

    New scripts, settings and pictures are swapped in where everyone stands. A new layout starts
    the level afresh around the players.
    """
    old = world.stage
    same_layout = stage.level is old.level or _layout(stage) == _layout(old)
    if same_layout and _placements(stage) == _placements(old):
        return world, _swap_scripts(world, stage)
    return _rebuild(world, stage)


def _swap_scripts(world: World, stage: Stage) -> list[str]:
    roster, changes = world.roster, world.tiles.changes
    tweaked = stage.tweaks != world.stage.tweaks
    world.stage, world.tiles = stage, stage.tiles.changed(changes) if changes else stage.tiles
    wanted = {script_key(each.behaviour.name): each for each in stage.rules}
    roster.rules = {name: rules for name, rules in roster.rules.items() if name in wanted}
    # Rules go first, since the others may read their vars as they take up their new scripts.
    notes = [
        note for name, r in roster.rules.items() for note in _swap(world, r, wanted[name], tweaked)
    ]
    lifecycle.start(world, lifecycle.add_rules(world))

    placed = {each.id: each for each in (*stage.heroes, *stage.blueprints)}
    for actor in (*roster.players, *roster.actors):
        spawned_from = actor.machine.behaviour.file if actor.kind == THING else None
        blueprint = placed.get(actor.id) or stage.blueprint_for(actor.name, spawned_from)
        if blueprint and blueprint.behaviour.kind == actor.kind:
            notes += _swap(world, actor, blueprint, tweaked)
        else:
            roster.dismiss(actor)
            notes.append(f"{actor.name}: its script is gone, so it has left the level")
    roster.regroup()
    world.mechanics.review(world)
    return list(dict.fromkeys(notes))


def _swap(world: World, actor: Actor, blueprint: Blueprint, tweaked: bool) -> list[str]:
    machine, name = actor.machine, actor.name
    was_in, old = machine.state.name, actor.blueprint
    # What `spawn` passed is kept, if the new script still has a setting of that name and type.
    behaviour = blueprint.behaviour
    passed = {
        key: machine.overrides[key]
        for key in actor.spawned_with
        if key in machine.overrides
        and key in behaviour.settings
        and behaviour.settings[key].type == old.behaviour.settings[key].type
    }
    settings = blueprint.resolve_settings(world.roster.by_id() if blueprint.settings else {})
    actor.blueprint, actor.spawned_with = blueprint, tuple(passed)
    world.contacts.watch(actor)
    losses = hot_swap(machine, behaviour, settings | passed, actor, world, refresh_vars=tweaked)
    if actor.kind != RULES:
        world.movement.refit(actor)
    if machine.state.name != was_in:
        actor.mover.release(actor)
    if behaviour.digest != old.behaviour.digest:
        for mechanic in world.mechanics.all():
            mechanic.script_replaced(actor)
    return [f"{name}: {loss}" for loss in losses]


def _rebuild(old: World, stage: Stage) -> tuple[World, list[str]]:
    board = old.scoreboard
    world = World(stage, old.seed, board.seats[0].score, max(1, old.lives), *board.seating)
    world.tick, world.invulnerable = old.tick, old.invulnerable
    for seat, was in zip(world.scoreboard.all_seats, board.all_seats, strict=True):
        seat.keys = was.keys
    if old.dying or stage.movement != old.stage.movement:
        return world, ["The layout has changed, so the level begins again."]
    cells = [player.cell for player in old.roster.players]
    if any(not stage.level.holds(cell) or world.movement.is_solid(cell) for cell in cells):
        return world, ["The player's tile is gone, so the level begins again from the start."]
    for player, before in zip(world.roster.players, old.roster.players, strict=True):
        player.heading = world.movement.first_heading(player, before.cell, before.heading)
        player.mover.place(player, before.cell)
    return world, ["The layout has changed, so the level begins again around the player."]


def _placements(stage: Stage) -> object:
    return [
        (
            each.id,
            each.behaviour.kind,
            each.behaviour.name.lower(),
            each.cell,
            each.heading,
            each.state,
        )
        for each in stage.blueprints
    ]


def _layout(stage: Stage) -> object:
    """All that movements and mechanics read from a map."""
    level, tiles = stage.level, stage.tiles
    return (
        (level.left, level.top, level.width, level.height),
        _figures(level),
        tiles.cells(WALL_CLASS.name),
        tiles.zones(),
        [
            (piece.kind, piece.cell, piece.covers, piece.route, _options(piece, kind))
            for name, kind in tiles.classes.items()
            if kind is not WALL_CLASS
            for piece in level.pieces(name)
        ],
    )


def _options(piece: Piece, kind: MapClass) -> object:
    """A hero's settings are on the player's object too, and those can change in place."""
    if kind is not PLAYER:
        return piece.properties
    return [piece.properties.get(option.name) for option in kind.options]


def _figures(level: Level) -> dict[str, object]:
    cosmetic = (TITLE.name, HINT.name, TUNE.name, PAR_TIME.name, MEDAL.name)
    return {
        key: raw for key, raw in level.properties.items() if "." not in key and key not in cosmetic
    }
