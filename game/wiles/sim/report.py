"""One tick of a world as JSON-ready data: what `wiles sim` prints."""

from typing import TYPE_CHECKING

from wiles.sim.bodies import Body, Enemy
from wiles.space import TILE

if TYPE_CHECKING:
    from wiles.sim.world import World


def report(world: "World") -> dict[str, object]:
    return {
        "tick": world.tick,
        "status": world.status,
        "score": world.score,
        "lives": world.lives,
        "player": _position(world.player),
        "enemies": [_enemy(enemy) for enemy in world.enemies if not enemy.gone],
    }


def plain(value: object) -> object:
    """A Foe value as JSON holds it: an enemy is its id, and tiles and lists are lists."""
    if isinstance(value, Body):
        return value.id if isinstance(value, Enemy) else "player"
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value


def _position(body: Body) -> dict[str, object]:
    return {"x": round(body.x / TILE, 4), "y": round(body.y / TILE, 4), "heading": body.heading}


def _enemy(enemy: Enemy) -> dict[str, object]:
    machine = enemy.machine
    return {
        "id": enemy.id,
        "behaviour": machine.behaviour.name,
        "state": machine.state.path,
        **_position(enemy),
        "vars": {name: plain(value) for name, value in machine.variables().items()},
        "fault": machine.fault,
    }
