"""Medals, and the score."""

from wiles.sim.core.actor import Actor
from wiles.sim.core.medals import medals_topic
from wiles.sim.core.world import World


@medals_topic.verb
def grant_medal(me: Actor, world: World) -> None:
    """Earns the level's own medal, which the player keeps by going on to win. It changes nothing
    in play."""
    world.scoreboard.medal_granted = True
