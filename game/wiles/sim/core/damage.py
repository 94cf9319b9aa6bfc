"""Hurting players, and knocking out enemies."""

from typing import TYPE_CHECKING

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import ENEMY
from wiles.sim.core.terms import HURT, LIFE_LOST, UNSTOPPABLE

if TYPE_CHECKING:
    from wiles.sim.core.world import World

DYING_TICKS = 90


def hurt(world: "World", player: Player, cause: str) -> bool:
    """Takes a life, unless the player is protected or its hero handles the hit.

    Returns whether the hero handled it.
    """
    if world.invulnerable or player.safe_until or player.returns_at or world.dying:
        return False
    if any(mechanic.protects(player) for mechanic in world.mechanics):
        return False
    if player.machine.handle(player, world, HURT, cause):
        return True
    kill(world, player, cause)
    return False


def kill(world: "World", player: Player, cause: str, ends_play: bool = False) -> None:
    """Takes a life. If another player is in play, the level goes on and this one comes back."""
    if world.dying or player.returns_at or world.status != "playing":
        return
    world.killer = cause
    world.scoreboard.deaths += 1
    world.scoreboard.lives -= not world.invulnerable
    player.pose, player.safe_until = "die", 0
    world.show("die", player)
    if len(world.roster.in_play) > 1 and world.lives > 0 and not ends_play:
        player.returns_at = world.clock + DYING_TICKS
        player.stand_still()
        world.roster.regroup()
    else:
        world.dying, world.freeze = True, DYING_TICKS
    world.roster.announce(world, LIFE_LOST)


def can_be_knocked(actor: Actor, event: str) -> bool:
    """Whether a roller, door, wave or strike affects it. A thing must handle the event."""
    stoppable = actor.tangible and not actor.traits[UNSTOPPABLE]
    return stoppable and (actor.kind == ENEMY or actor.hears(event))


def knock_out(world: "World", actor: Actor, event: str) -> None:
    """Delivers the event at once. An enemy with no handler for it leaves the level."""
    if actor.hears(event):
        actor.machine.handle(actor, world, event)
    else:
        world.roster.dismiss(actor)
