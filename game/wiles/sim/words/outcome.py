"""Winning, losing, and the hero's keys."""

from wiles.sim.core import damage
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import ENEMY, RULES, Duration, KeyName
from wiles.sim.core.keys import KEY_NAMED
from wiles.sim.core.terms import heroes, outcome
from wiles.sim.core.world import World
from wiles.space import TICKS_PER_SECOND

LONGEST_PROTECTION = 60 * TICKS_PER_SECOND


@outcome.verb
def win(me: Actor, world: World) -> None:
    """Wins the level."""
    world.win()


@outcome.verb
def lose_life(me: Actor, world: World, cause: str | None = None) -> None:
    """Takes a life from the player, whatever protects it. From rules, it stops both players.
    The `cause` is what a playtest reports, if not the script's name."""
    damage.kill(world, world.player_for(me), cause or me.name, ends_play=me.kind == RULES)


@outcome.verb
def gain_life(me: Actor, world: World) -> None:
    """Gives one more life."""
    world.give_life(world.player_for(me))


@outcome.sensor
def lives(me: Actor, world: World) -> float:
    """How many lives are left, counting this one."""
    return world.lives


@outcome.sensor
def score(me: Actor, world: World) -> float:
    """The score."""
    return world.score


@outcome.sensor
def enemies_left(me: Actor, world: World) -> float:
    """How many enemies are in the level, counting any spawned in this tick. Things do not count."""
    roster = world.roster
    return sum(not e.gone for e in roster.enemies) + sum(e.kind == ENEMY for e in roster.newborn)


@outcome.sensor
def level_time(me: Actor, world: World) -> Duration:
    """The time since the level began, or since a life was last lost."""
    return world.clock - world.life_began


@heroes.sensor
def held(me: Player, world: World, key: KeyName) -> bool:
    """Whether this key is down."""
    return bool(me.seat.keys & KEY_NAMED.get(key, 0))


@heroes.verb
def protect(me: Player, world: World, time: Duration) -> None:
    """Flashes and cannot be hurt for so long, a minute at most."""
    me.safe_until = max(me.safe_until, world.clock + min(max(time, 1), LONGEST_PROTECTION))
