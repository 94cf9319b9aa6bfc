"""One tick of a world as JSON-ready data: what `wiles sim` prints."""

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.world import World
from wiles.space import TILE


def report(world: World) -> dict[str, object]:
    roster = world.roster
    players = [
        _position(each) | _script(each) | {"score": each.seat.score, "in_play": not each.returns_at}
        for each in roster.players
    ]
    return {
        "tick": world.tick,
        "status": world.status,
        "score": world.score,
        "lives": world.lives,
        "player": players[0],
        "players": players,
        "enemies": [_actor(enemy) for enemy in roster.enemies if not enemy.gone],
        "things": [_actor(thing) for thing in roster.things if not thing.gone],
        "rules": [_script(rules) for rules in roster.rules.values()],
    }


def plain(value: object) -> object:
    """A Foe value as JSON holds it: an actor is its id, and tiles and lists are lists."""
    if isinstance(value, Actor):
        return "player" if isinstance(value, Player) else value.id
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value


def _actor(actor: Actor) -> dict[str, object]:
    return {"id": actor.id} | _script(actor) | _position(actor)


def _position(actor: Actor) -> dict[str, object]:
    return {"x": round(actor.x / TILE, 4), "y": round(actor.y / TILE, 4), "heading": actor.heading}


def _script(actor: Actor) -> dict[str, object]:
    machine = actor.machine
    return {
        "behaviour": actor.name,
        "state": machine.state.path,
        "vars": {name: plain(value) for name, value in machine.variables().items()},
        "fault": machine.fault,
    }
