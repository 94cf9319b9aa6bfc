"""Giving a world in play a newer stage, between two ticks."""

from wiles.lang.runtime.hot_swap import hot_swap
from wiles.maps.level import Level
from wiles.sim.catalogue import CLASSES, HINT, TITLE, TUNE
from wiles.sim.stage import Stage
from wiles.sim.world import World


def restage(world: World, stage: Stage) -> tuple[World, list[str]]:
    """The world to play on with, and whatever its author should be told about the change.

    New scripts, settings and pictures are swapped in under everyone's feet. A new layout starts
    the level afresh around the player.
    """
    old = world.stage
    if _cast(stage) == _cast(old) and (stage.level is old.level or _layout(stage) == _layout(old)):
        return world, _swap_scripts(world, stage)
    return _rebuild(world, stage)


def _swap_scripts(world: World, stage: Stage) -> list[str]:
    world.stage = stage
    world.revision += 1
    roles, actors = {role.id: role for role in stage.roles}, world.actors_by_id()
    notes: list[str] = []
    for enemy in world.enemies:
        name = enemy.machine.behaviour.name
        role = roles.get(enemy.id) or stage.casting.understudy(name)
        if role is None:
            world.dismiss(enemy)
            notes.append(f"{name}: its script is gone, so it has left the level")
        else:
            world.contacts.expect(role.behaviour)
            was_in = enemy.machine.state.name
            losses = hot_swap(
                enemy.machine, role.behaviour, role.settings_among(actors), enemy, world
            )
            if enemy.machine.state.name != was_in:
                world.movement.set_down(enemy)
            notes += (f"{name}: {loss}" for loss in losses)
    world.families = {}
    return list(dict.fromkeys(notes))


def _rebuild(old: World, stage: Stage) -> tuple[World, list[str]]:
    world = World(stage, old.seed, old.score, max(1, old.lives))
    world.tick, world.keys, world.invulnerable = old.tick, old.keys, old.invulnerable
    world.revision = old.revision + 1
    was, movement = old.player, world.movement
    if old.dying or stage.movement != old.stage.movement:
        return world, ["The layout has changed, so the level begins again."]
    if not stage.level.holds(was.cell) or movement.is_solid(was.cell):
        return world, ["The player's tile is gone, so the level begins again from the start."]
    movement.place(world.player, was.cell, was.heading)
    return world, ["The layout has changed, so the level begins again around the player."]


def _cast(stage: Stage) -> object:
    return [
        (role.id, role.behaviour.name.lower(), role.cell, role.heading, role.state)
        for role in stage.roles
    ]


def _layout(stage: Stage) -> object:
    """All that movements and mechanics read from a map."""
    level = stage.level
    return (
        (level.left, level.top, level.width, level.height),
        _rules(level),
        stage.cells("wall"),
        stage.zones(),
        [
            (piece.kind, piece.cell, piece.covers, piece.route, piece.properties)
            for name in CLASSES
            if name != "wall"
            for piece in level.pieces(name)
        ],
    )


def _rules(level: Level) -> dict[str, object]:
    dress = (TITLE.name, HINT.name, TUNE.name)
    return {
        key: raw for key, raw in level.properties.items() if "." not in key and key not in dress
    }
