"""Every movement and mechanic, and so every class and property that a map can use."""

from wiles.lang.vocabulary import DIRECTION, NUMBER, SPEED, TEXT
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.mechanics.blocks import Blocks
from wiles.sim.mechanics.bridges import Bridges
from wiles.sim.mechanics.checkpoints import Checkpoints
from wiles.sim.mechanics.clock import Clock
from wiles.sim.mechanics.coins import Coins
from wiles.sim.mechanics.door_waves import DoorWaves
from wiles.sim.mechanics.dots import Dots
from wiles.sim.mechanics.fireballs import Fireballs
from wiles.sim.mechanics.flags import Flags
from wiles.sim.mechanics.fright import Fright
from wiles.sim.mechanics.fruit import Fruit
from wiles.sim.mechanics.holes import Holes
from wiles.sim.mechanics.homes import Homes
from wiles.sim.mechanics.house_doors import HouseDoors
from wiles.sim.mechanics.hurry import Hurry
from wiles.sim.mechanics.items import Items
from wiles.sim.mechanics.loot import Loot
from wiles.sim.mechanics.maze_doors import MazeDoors
from wiles.sim.mechanics.paint import Paint
from wiles.sim.mechanics.rollers import Rollers
from wiles.sim.mechanics.spikes import Spikes
from wiles.sim.mechanics.springs import Springs
from wiles.sim.mechanics.stomping import Stomping
from wiles.sim.mechanics.trampolines import Trampolines
from wiles.sim.mechanics.waves import Waves
from wiles.sim.movement.base import WALL_CLASS, Movement
from wiles.sim.movement.floors import Floors
from wiles.sim.movement.maze import Maze
from wiles.sim.movement.platform import Platform
from wiles.sim.options import MapClass, Option
from wiles.sim.words import MAZE
from wiles.space import Direction

MOVEMENTS: dict[str, type[Movement]] = {kind.name: kind for kind in (Maze, Floors, Platform)}

# Hooks are called, and things at one depth are drawn, in this order.
MECHANICS: tuple[type[Mechanic], ...] = (
    Bridges,
    Paint,
    Holes,
    Homes,
    MazeDoors,
    Rollers,
    Dots,
    Fright,
    Fruit,
    Waves,
    Trampolines,
    HouseDoors,
    DoorWaves,
    Loot,
    Hurry,
    Springs,
    Stomping,
    Flags,
    Checkpoints,
    Coins,
    Items,
    Blocks,
    Fireballs,
    Spikes,
    Clock,
)

NO_GOAL = "none"
GOALS = (NO_GOAL, *(kind.goal for kind in MECHANICS if kind.goal))

MOVEMENT = Option("movement", TEXT, MAZE, "How everyone moves.", tuple(MOVEMENTS))
GOAL = Option("goal", TEXT, NO_GOAL, "What wins the level. With none it is a sandbox.", GOALS)
TITLE = Option("title", TEXT, "", "Its name on screen, if that is not the file's.")
HINT = Option("hint", TEXT, "", "A line shown before play begins.")
TUNE = Option("tune", TEXT, "", "Its music, if that is not the goal's own.")
PLAYER_SPEED: Option[float | None] = Option(
    "player_speed", SPEED, None, "The player's speed, if not the movement's own.", least=0
)
EXTRA_LIFE = Option("extra_life", NUMBER, 10_000, "The score that earns one more life.", least=0)

HEADING: Option[Direction | None] = Option("heading", DIRECTION, None, "The way it faces at first.")
HERO = Option("hero", TEXT, "", "The look that the player is drawn with.")
PLAYER = MapClass("player", "Where the player starts.", (HEADING, HERO))
PLACE = MapClass("place", "A named point, or a polyline, for scripts to use.", in_walls=True)

_PARTS: tuple[type[Movement | Mechanic], ...] = (*MOVEMENTS.values(), *MECHANICS)
CLASSES: dict[str, MapClass] = {
    kind.name: kind for kind in (WALL_CLASS, PLAYER, PLACE, *(k for p in _PARTS for k in p.classes))
}
MAP_PROPERTIES: tuple[Option[object], ...] = (
    *(MOVEMENT, GOAL, TITLE, HINT, TUNE, PLAYER_SPEED, EXTRA_LIFE),
    *dict.fromkeys(option for part in _PARTS for option in part.options),
)
