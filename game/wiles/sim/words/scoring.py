"""Granting a medal, and refilling a level."""

from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import RULES
from wiles.sim.core.medals import medals_topic
from wiles.sim.core.terms import outcome
from wiles.sim.core.world import World


@medals_topic.verb
def grant_medal(me: Actor, world: World) -> None:
    """Earns the level's own medal, which the player keeps by going on to win. It changes nothing
    in play."""
    world.scoreboard.medal_granted = True


@outcome.for_kinds(RULES).verb
def refill(me: Actor, world: World) -> None:
    """Puts back the level's dots, coins, loot and power doors, wipes off its paint, and starts its
    crushes again from the lowest pay. Everyone stays where they are."""
    world.scoreboard.refills += 1
    for mechanic in world.mechanics:
        mechanic.refill(world)
