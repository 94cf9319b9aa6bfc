"""The traits and events that mean the same in every movement."""

from wiles.lang.vocabulary import ANGLE, TILE, TRUTH
from wiles.lang.vocabulary import SPEED as A_SPEED
from wiles.sim.core.declare import BODIES, ENEMY, FLOORS, MAZE, PLATFORM, THING, Topic
from wiles.sim.core.terms import moving

SPEED = moving.trait(
    "speed",
    A_SPEED,
    0,
    "How fast it goes. The most is 960 tiles/s. A hero has the level's `pace` unless it sets one.",
    hero=None,
)
COURSE = moving.trait(
    "course", ANGLE, None, "The way that it flies. If this is not set, it flies the way it faces."
)
TURN_RATE = moving.trait(
    "turn_rate",
    ANGLE,
    None,
    "The most that it turns in a second of flight. If this is not set, it turns at once.",
)
PASSES_WALLS = moving.trait(
    "passes_walls", TRUTH, False, "It goes through walls and floors, in flight or on platforms."
)
WALL = moving.event(
    "wall",
    "Its way is blocked by the tile `block`. A walker that the script does not turn finds another "
    "way, and a flier stays there.",
    block=TILE,
)
ENTERED = moving.event("tile", "It has reached a new tile.")

routes = Topic("Routes", kinds=(ENEMY, THING))
JUNCTION = routes.event(
    "junction",
    "It is at the centre of a corner, a junction or a dead end. In a side view that is wherever a "
    "route could branch: at a floor's end, a ladder, a shaft's ledge or a place to jump from.",
)

side_views = moving.only(FLOORS, PLATFORM)
LEDGE = side_views.for_kinds(ENEMY, THING).event(
    "ledge", "It is at the end of a floor: about to walk off one, or rising past one in a shaft."
)
LANDED = side_views.event("landed", "It has come down on a floor, or reached one by ladder.")
BOUNCE = side_views.event("bounce", "It has hit a trampoline and is starting to rise.")

doors = Topic("Doors and holes", MAZE, FLOORS, kinds=BODIES)
DOOR = doors.for_kinds(ENEMY, THING).event(
    "door", "It has walked up to the shut door on the tile `door`.", door=TILE
)
HOLE = doors.event("hole", "It has dropped into a hole, or a gap in the floor.")
PASSES_DOORS = doors.trait("passes_doors", TRUTH, False, "It goes through shut doors.")
