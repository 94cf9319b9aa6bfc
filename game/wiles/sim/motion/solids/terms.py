"""The words that go with the trait `solid`."""

from wiles.lang.vocabulary import ACTOR, TRUTH
from wiles.sim.core.declare import ENEMY, THING
from wiles.sim.core.terms import contact

ONE_WAY = contact.for_kinds(ENEMY, THING).trait(
    "one_way",
    TRUTH,
    False,
    "If it is `solid`, it is so only from above: on platforms it is a floor, and it blocks and "
    "squeezes nobody.",
)
SQUEEZED = contact.event(
    "squeezed",
    "The solid `other` has pushed it against something, and now overlaps it. With no handler, the "
    "player is hurt, an enemy leaves the level and a thing stays.",
    other=ACTOR,
)
