"""The traits by which scripts say how a level is won. They never change a run."""

from wiles.lang.vocabulary import NUMBER, TILE, TRUTH, list_of
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import ENEMY, THING
from wiles.sim.core.terms import outcome

PROGRESS = outcome.trait(
    "progress",
    NUMBER,
    None,
    "If set, how near the player is to beating it, from 0 to 1. The autoplayer seeks any rise. "
    "On a map with no `goal`, the status bar shows the progress of rules that have no meter.",
)
WANTED = outcome.for_kinds(ENEMY, THING).trait(
    "wanted",
    TRUTH,
    False,
    "If true, the autoplayer goes to touch it, or to attack it if it is harmful.",
)
WANTED_TILES = outcome.trait(
    "wanted_tiles",
    list_of(TILE),
    (),
    "The autoplayer goes to these tiles, or tries to break those that are solid.",
)
UNSAFE_TILES = outcome.trait(
    "unsafe_tiles",
    list_of(TILE),
    (),
    "Tiles that will soon be dangerous. The autoplayer does not linger on them.",
)


def progress_of(actor: Actor) -> float | None:
    """Its `progress`, held between 0 and 1."""
    share: float | None = actor.traits[PROGRESS]
    return None if share is None else min(1, max(0, share))
