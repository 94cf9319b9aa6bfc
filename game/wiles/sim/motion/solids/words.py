"""Asking who stands on a solid."""

from wiles.sim.core.actor import Actor
from wiles.sim.core.mover import GROUND
from wiles.sim.core.terms import SOLID, contact
from wiles.sim.core.world import World
from wiles.sim.motion.base import solids_of
from wiles.sim.motion.solids.box import Box


@contact.for_kinds().member
def stands_on(actor: Actor, world: World, other: Actor) -> bool:
    """Whether it is standing on this solid. That happens only on platforms."""
    solid, feet = solids_of(world).by_actor.get(other), Box.of(actor)
    if not (solid and other.traits[SOLID] and world.movement.has_gravity):
        return False
    on_top = feet.bottom == solid.box.top and feet.shares_columns(solid.box)
    return on_top and actor.mover.footing is GROUND and not actor.gone
