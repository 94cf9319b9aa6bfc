"""The traits and map properties that say what is shown and heard.

They are traits so that they hold while a state is active, and need no state of their own to
survive a reload or a rewind. Only `facing` can change a run, through the sensors that read it.
"""

from wiles.lang.vocabulary import ANGLE, DIRECTION, NUMBER, TARGET, TRUTH, Type
from wiles.sim.core.declare import BODIES, LOOK_NAME, RULES, Topic
from wiles.sim.core.display import Depth
from wiles.sim.core.options import Option

SHOWN_TEXT = Type("text", refers_to="shown")
FARTHEST_ZOOM, CLOSEST_ZOOM = 0.5, 4
SMALLEST_SCALE, LARGEST_SCALE = 0.25, 4
LONGEST_MESSAGE = 240
HERO_LIGHT = 5

showing = Topic("Looks, sounds and points")
_picture = showing.for_kinds(*BODIES)
LOOK = _picture.trait(
    "look",
    LOOK_NAME,
    "placeholder",
    'The picture that it is drawn as; `""` hides it. A hero has the map\'s unless it sets one.',
    hero=None,
)
LAYERS = {"behind": Depth.BEHIND, "floor": Depth.FLOOR, "front": Depth.FRONT}
LAYER = _picture.trait(
    "layer",
    Type("text", choices=("usual", *LAYERS)),
    "usual",
    '`"behind"` draws it behind walls and ground, `"floor"` under blocks, items and actors, and '
    '`"front"` over them.',
)
FLASHING = _picture.trait("flashing", TRUTH, False, "Its picture blinks.")
FACING = _picture.trait(
    "facing",
    DIRECTION,
    None,
    "If set, it looks this way however it travels. Its picture, `faces` and its cone follow.",
)
ROTATION = _picture.trait(
    "rotation",
    ANGLE,
    None,
    "Turns its picture anticlockwise. A flier's starts from facing right, so it points this way.",
)
TINT = _picture.trait(
    "tint",
    Type("text", refers_to="colour"),
    "",
    'Colours its picture: a name such as `"red"`, or digits such as `"#ff8800"`.',
)
OPACITY = _picture.trait("opacity", NUMBER, 1, "From 0, unseen, to 1, solid.")
SCALE = _picture.trait(
    "scale",
    NUMBER,
    1,
    f"Multiplies its picture's size, by {SMALLEST_SCALE} to {LARGEST_SCALE}. Its `width` and "
    "`height` are set apart.",
)
LIGHT = _picture.trait(
    "light",
    NUMBER,
    None,
    f"How many tiles it lights in the dark. Unset, a hero lights {HERO_LIGHT}, and others glimmer.",
)
SHOWS_CONE = _picture.trait(
    "shows_cone", TRUTH, False, "Draws the cone that it is watching with `sees`."
)

screen = Topic("The screen")
MESSAGE = screen.trait(
    "message",
    SHOWN_TEXT,
    "",
    f"Up to {LONGEST_MESSAGE} letters in a speech box over it, or in a banner for rules.",
)
METER_LABEL = screen.trait("meter_label", SHOWN_TEXT, "", "If set, it has a meter of this name.")
METER_TEXT = screen.trait("meter_text", SHOWN_TEXT, "", "The reading on its meter.")
METER = screen.trait("meter", NUMBER, None, "If set, its meter is a bar this full, from 0 to 1.")
STATUS, WIDE, OVERHEAD = "status", "wide", "overhead"
METER_PLACE = screen.trait(
    "meter_place",
    Type("text", choices=(STATUS, WIDE, OVERHEAD)),
    STATUS,
    'Its meter is in the `"status"` bar, `"wide"` like a boss\'s, or small and `"overhead"`.',
)
TUNE = screen.trait(
    "tune", Type("text", refers_to="tune"), "", "If set, this music plays in place of the level's."
)
CAMERA = screen.trait(
    "camera", TARGET, None, "If set, the view follows this actor or holds on this tile."
)
ZOOM = screen.trait(
    "zoom",
    NUMBER,
    None,
    f"If set, the view's magnification, from {FARTHEST_ZOOM} to {CLOSEST_ZOOM}, over the map's.",
)
DARKNESS = screen.trait(
    "darkness", NUMBER, None, "If set, how dark the level is, from 0 to 1, in place of the map's."
)

SLOWEST_TEMPO, FASTEST_TEMPO = 0.5, 2
TEMPO = screen.for_kinds(RULES).trait(
    "tempo",
    NUMBER,
    1,
    f"How fast the window runs the ticks, from {SLOWEST_TEMPO} to {FASTEST_TEMPO} times the usual "
    "rate. Everything speeds up alike, timers included.",
)
WASH = screen.trait(
    "wash",
    Type("text", refers_to="colour"),
    "",
    "If set, this colour is laid thinly over all the scenery, under the items and actors.",
)
WALL_GLOW = screen.trait(
    "wall_glow",
    Type("text", refers_to="colour"),
    "",
    "If set, the walls are lit in this colour, and outlined. The floor stays as it is.",
)

MAP_ZOOM: Option[float | None] = Option(
    ZOOM, NUMBER, None, f"The view's magnification, from {FARTHEST_ZOOM} to {CLOSEST_ZOOM}."
)
MAP_DARKNESS: Option[float | None] = Option(
    DARKNESS, NUMBER, None, "How dark it is beyond the actors' light, from 0 to 1."
)
RESTYLING = frozenset({FACING, ROTATION, TINT, OPACITY, SCALE})
"""The traits that take a picture off the renderer's quickest path."""

MAP_RANGES = {MAP_ZOOM: (FARTHEST_ZOOM, CLOSEST_ZOOM), MAP_DARKNESS: (0, 1)}
"""An older map may have had its own property of such a name, so a bad value only warns."""
