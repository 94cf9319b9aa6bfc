"""The traits and events that the core itself reads or raises."""

from wiles.lang.vocabulary import ACTOR, NUMBER, TEXT, TILE, TRUTH, Type
from wiles.sim.core.declare import BODIES, ENEMY, HERO, KEY_NAME, RULES, THING, Topic

WALK, FLY, ROAM, CRAWL = "walk", "fly", "roam", "crawl"

contact = Topic("Contact", kinds=BODIES)
_scripted_contact = contact.for_kinds(ENEMY, THING)
TOUCHED = _scripted_contact.event("touched", "The player has run into it, other than by a stomp.")
MET = contact.event("met", "It has run into the enemy `other`.", other=ACTOR)
MET_THING = contact.event("met_thing", "It has run into the thing `other`.", other=ACTOR)
HARMFUL = _scripted_contact.trait("harmful", TRUTH, False, "Whether touching it hurts the player.")
TANGIBLE = contact.trait("tangible", TRUTH, True, "If false, nothing touches or strikes it.")
UNSTOPPABLE = _scripted_contact.trait(
    "unstoppable", TRUTH, False, "If true, rollers, doors, waves and strikes do nothing to it."
)
WIDTH = contact.trait("width", NUMBER, None, "How many tiles wide it is to touch, from 0.25 to 8.")
HEIGHT = contact.trait(
    "height",
    NUMBER,
    None,
    "How many tiles tall it is to touch, from 0.25 to 8. Any walker fits through a one-tile gap.",
)
SOLID = _scripted_contact.trait(
    "solid",
    TRUTH,
    False,
    "It blocks and pushes walkers and the player, but not fliers, and on platforms it carries "
    "whoever stands on it. That counts as touching. It fills a tile, unless given another size.",
)

moving = Topic("Moving", kinds=BODIES)
MOTION = moving.trait(
    "motion",
    Type("text", choices=(WALK, FLY, ROAM, CRAWL)),
    WALK,
    '`"walk"` is the level\'s own movement. `"fly"` goes straight along `course`, with no gravity. '
    '`"roam"` is the same but slides along walls, and in a maze heeds gates, holes and wrapping '
    'edges. A hero\'s keys steer either in eight directions. `"crawl"` goes round any surface. '
    "Walking again, it settles on the nearest open spot.",
)

company = Topic("Spawning and signals")
SIGNAL = company.event(
    "signal", "Another script sent a signal on the last tick.", message=TEXT, sender=ACTOR
)
NOISE = company.event(
    "noise", "On the last tick, `maker` made a noise on the tile `spot`.", spot=TILE, maker=ACTOR
)
LASTING = company.for_kinds(ENEMY, THING).trait(
    "lasting",
    TRUTH,
    False,
    "If true, a lost life leaves it as it is. If it has vanished, it stays gone.",
)

heroes = Topic("Heroes", kinds=(HERO,))
PRESSED = heroes.event(
    "pressed",
    'The `key` has gone down: "up", "down", "left", "right", "action" or "run".',
    key=KEY_NAME,
)
HURT = heroes.event(
    "hurt",
    "It has been hit by the enemy or hazard named `cause`. A hero that handles this loses no life.",
    cause=TEXT,
)
FORM = heroes.trait(
    "form",
    TEXT,
    "small",
    'Any other than `"small"` goes into the name of its look, as in `runner_big_walk`.',
)

outcome = Topic("Winning and losing")
LIFE_LOST = outcome.event("life_lost", "A life has just been lost.")
LIFE_BEGAN = outcome.event(
    "life_began", "Everyone is back at their start. Only rules and what is `lasting` hear it."
)
SCORED = outcome.for_kinds(RULES).event(
    "scored",
    'A player has been paid `points`, which may be 0. The `source` is "paint", "crush", "dot", '
    '"power", "eat", "loot", "twin", "stun", "sweep", "bounce", "coin", "brick", "stomp", "knock", '
    '"flag", or "points" for a script\'s `reward`.',
    source=TEXT,
    points=NUMBER,
)
SCORE_MULTIPLIER = outcome.for_kinds(RULES).trait(
    "score_multiplier", NUMBER, 1, "Multiplies every payment to a player, by 0 to 1,000."
)
GOAL_REACHED = outcome.for_kinds(RULES).event(
    "goal_reached",
    "The map's `goal` is done. If rules handle this, the level is not won, and they may `refill`.",
)
WON = outcome.event("won", "The level has just been won.")
