"""Every movement and mechanic, and so every class and property that a map can use."""

from dataclasses import replace

from wiles.lang.library import Library
from wiles.lang.vocabulary import DIRECTION, DURATION, NUMBER, PLACED, TEXT, list_of
from wiles.lang.vocabulary import SPEED as A_SPEED
from wiles.sim.core.declare import MAZE, PLATFORM
from wiles.sim.core.display_traits import MAP_DARKNESS, MAP_ZOOM
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.movement import Movement
from wiles.sim.core.options import MapClass, Option
from wiles.sim.core.stage import NO_GOAL
from wiles.sim.core.tiles import WALL_CLASS
from wiles.sim.load.puzzles import SOLUTION, TINKER
from wiles.sim.mechanics.common.blocks import BRICK, Blocks
from wiles.sim.mechanics.common.checkpoints import Checkpoints
from wiles.sim.mechanics.common.coins import Coins
from wiles.sim.mechanics.common.dots import Dots
from wiles.sim.mechanics.common.flags import Flags
from wiles.sim.mechanics.common.fright import Fright
from wiles.sim.mechanics.common.hurry import Hurry
from wiles.sim.mechanics.common.loot import Loot
from wiles.sim.mechanics.common.rival import Rival
from wiles.sim.mechanics.common.strikes import CHAIN_POINTS
from wiles.sim.mechanics.common.tether import Tether
from wiles.sim.mechanics.common.trampolines import Trampolines
from wiles.sim.mechanics.house.doors import HouseDoors
from wiles.sim.mechanics.maze.bridges import Bridges
from wiles.sim.mechanics.maze.doors import MazeDoors
from wiles.sim.mechanics.maze.holes import Holes
from wiles.sim.mechanics.maze.homes import Homes
from wiles.sim.mechanics.maze.paint import Paint
from wiles.sim.mechanics.maze.rollers import Rollers
from wiles.sim.mechanics.maze.waves import Waves
from wiles.sim.mechanics.platform.sleep import Sleep
from wiles.sim.mechanics.platform.spikes import Spikes
from wiles.sim.mechanics.platform.springs import Springs
from wiles.sim.mechanics.platform.stomping import Stomping
from wiles.sim.motion.floors.movement import Floors
from wiles.sim.motion.maze.movement import Maze
from wiles.sim.motion.platform.movement import Platforms
from wiles.space import Direction

MOVEMENTS: dict[str, type[Movement]] = {kind.name: kind for kind in (Maze, Floors, Platforms)}

# Hooks are called, and things at one depth are drawn, in this order, but for what each `needs`.
MECHANICS: tuple[type[Mechanic], ...] = (
    *(Bridges, Paint, Holes, Homes, MazeDoors, Rollers),
    *(Dots, Fright, Waves),
    *(Trampolines, HouseDoors, Loot, Hurry),
    *(Sleep, Springs, Stomping, Flags, Checkpoints, Coins, Blocks, Spikes),
    *(Tether, Rival),
)

GOALS = (NO_GOAL, *(kind.goal for kind in MECHANICS if kind.goal))

MOVEMENT = Option("movement", TEXT, MAZE, "How everyone walks.", tuple(MOVEMENTS))
GOAL = Option(
    "goal", TEXT, NO_GOAL, "What wins the level. With none, only a script's `win()` does.", GOALS
)
RULES_LIST: Option[tuple[str, ...]] = Option(
    "rules", list_of(TEXT), (), "The `rules` scripts to run, besides any that its scripts mention."
)
TITLE = Option("title", TEXT, "", "Its name on screen, if that is not the file's.")
HINT = Option("hint", TEXT, "", "A line shown before play begins.")
TUNE = Option("tune", TEXT, "", "Its music, if that is not the goal's own.")
PLAYER_SPEED: Option[float | None] = Option(
    "player_speed", A_SPEED, None, "The player's speed, if not the movement's own.", least=0
)
EXTRA_LIFE = Option("extra_life", NUMBER, 10_000, "The score that earns one more life.", least=0)
TIME_LIMIT = Option(
    "time_limit", DURATION, 0, "If set, a life is lost when it has lasted this long.", least=0
)
PAR_TIME = Option("par_time", DURATION, 0, "If set, a win within this time earns a medal.", least=0)
MEDAL = Option("medal", TEXT, "", "The `rules` script that grants the level's own medal.")
MEDAL_OPTIONS = (PAR_TIME, MEDAL)
RULE_SWITCHES = (TIME_LIMIT,)
"""Each of these, if set, runs the rules of its name and gives them the setting of its name."""

HEADING: Option[Direction | None] = Option("heading", DIRECTION, None, "The way it faces at first.")
HERO_LOOK = Option("hero", TEXT, "", "The look that the player is drawn with.")
SCRIPT = Option(
    "script", TEXT, "", "The player's `hero` script. Other properties set its settings."
)
PLAYER = MapClass(
    "player",
    "Where the player starts. A second is the second player's.",
    (HEADING, HERO_LOOK, SCRIPT),
)
PLACE = MapClass("place", "A named point, or a polyline, for scripts to use.", in_walls=True)

_PARTS: tuple[type[Movement | Mechanic], ...] = (*MOVEMENTS.values(), *MECHANICS)
CLASSES: dict[str, MapClass] = {
    kind.name: kind for kind in (WALL_CLASS, PLAYER, PLACE, *(k for p in _PARTS for k in p.classes))
}
MAP_PROPERTIES: tuple[Option[object], ...] = (
    *(MOVEMENT, GOAL, RULES_LIST, TITLE, HINT, TUNE, PLAYER_SPEED, EXTRA_LIFE, TIME_LIMIT),
    *(MAP_ZOOM, MAP_DARKNESS, CHAIN_POINTS, *MEDAL_OPTIONS),
    *(TINKER, SOLUTION),
    *dict.fromkeys(option for part in _PARTS for option in part.options),
)

ONCE_CLASSES = ("fruit",)
"""Built-in classes of the first release that are now things."""


def classes_for(library: Library, first_release: bool) -> dict[str, MapClass]:
    """The built-in classes, less any new one that would change the meaning of an older map."""
    classes = {
        name: kind
        for name, kind in CLASSES.items()
        if not (kind.is_new and (first_release or library.find(name, PLACED)))
    }
    if first_release:
        classes[BRICK.name] = replace(BRICK, movements=(PLATFORM,))
    return classes
