"""The classes, map properties and traits that platform movement gives a meaning."""

from wiles.lang.vocabulary import NUMBER, SPEED
from wiles.sim.core.declare import BODIES, ENEMY, PLATFORM, THING, Topic
from wiles.sim.core.options import MapClass, Option

platforms = Topic("Platforms", PLATFORM, kinds=BODIES)
GRAVITY = platforms.trait(
    "gravity",
    NUMBER,
    1,
    "How hard it falls, as a multiple of the usual. At 0 an enemy or a thing hovers.",
)
CLIMB = platforms.for_kinds(ENEMY, THING).trait(
    "climb", SPEED, 0, "How fast it rises while `gravity` is 0. Below zero, it sinks."
)
JUMP_HEIGHT = platforms.trait(
    "jump_height",
    NUMBER,
    None,
    "How many tiles high a full jump from a walk goes, if not the map's `player_jump`. "
    "At 0 the action key does not jump. The routes of an enemy or a thing include jumps "
    "this high, and over gaps this wide, up to 8.",
)

USUAL_JUMP = 4.125
PLAYER_JUMP = Option(
    "player_jump", NUMBER, USUAL_JUMP, "How many tiles high a full jump from a walk goes.", least=0
)
PLAYER_GRAVITY = Option(
    "player_gravity", NUMBER, 1, "How hard the player falls, as a multiple of the usual.", least=0
)
PLANK = MapClass(
    "platform",
    "A floor that can be jumped through from below.",
    movements=(PLATFORM,),
    live=False,
    spreads=True,
    changeable=True,
)
