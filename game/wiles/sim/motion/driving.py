"""Who chooses the turns of an enemy that a person has taken over: the keys, or its script.

The script always runs. While the keys are in control its steering verbs do nothing, so any enemy
can be taken over as it was written.
"""

from wiles.sim.core.actor import Actor
from wiles.sim.core.seat import Driver
from wiles.sim.core.terms import HARMFUL
from wiles.sim.core.world import World
from wiles.space import TICKS_PER_SECOND

PATROL_RESUMES_AFTER = 3 * TICKS_PER_SECOND // 2


def keys_steer(actor: Actor, world: World) -> bool:
    """Whether steering verbs are to be ignored. A touch, such as a kick, can still turn it."""
    return bool(actor.driver and actor.driver.in_control and not world.contacts.toucher)


def update_control(actor: Actor, driver: Driver, clock: int) -> None:
    """The script steers until the first key, and whenever the enemy is out of play.

    It also keeps its journeys, such as going home or leaving it. The exception is a journey made
    while harmful and loose, or an enemy that patrols could never be steered.
    """
    if driver.steered_on is None or not actor.tangible:
        driver.in_control = False
    elif driver.journey_on < clock - 1:
        driver.in_control = True
    else:
        is_loose = actor.traits[HARMFUL] and not actor.mover.passes_gates(actor)
        driver.in_control = is_loose and clock - driver.steered_on < PATROL_RESUMES_AFTER


def interrupts_journey(actor: Actor, world: World) -> bool:
    """A verb that makes a journey calls this on each tick, and waits while it returns true."""
    if (driver := actor.driver) is None:
        return False
    driver.journey_on = world.clock
    update_control(actor, driver, world.clock)
    return driver.in_control
