"""The classes, events and traits that maze movement itself gives a meaning."""

from wiles.lang.vocabulary import TEXT, TILE, TRUTH
from wiles.sim.core.declare import ENEMY, MAZE, THING, Topic
from wiles.sim.core.options import MapClass, Option
from wiles.sim.core.terms import heroes
from wiles.sim.motion.terms import doors
from wiles.space import Cell

mazes = Topic("Mazes", MAZE, kinds=(ENEMY, THING))
BORDER = mazes.event(
    "border", "It is just inside or just outside a tunnel, or an area with a class of your own."
)
PASSES_GATES = mazes.trait("passes_gates", TRUTH, False, "It may go through a house's gate.")
OPENS_DOORS = doors.only(MAZE).trait(
    "opens_doors", TRUTH, False, "Its routes may lead to a shut door, for `on door` to open."
)
AVOIDS_HOLES = doors.only(MAZE).trait("avoids_holes", TRUTH, False, "It treats holes as walls.")

AXIS = Option("axis", TEXT, "horizontal", "The way the deck runs.", ("horizontal", "vertical"))
TO: Option[Cell | None] = Option("to", TILE, None, "The place, or other hole, that it leads to.")

BRIDGE = MapClass("bridge", "A crossing with two levels.", (AXIS,), (MAZE,), spreads=True)
HOLE_CLASS = MapClass("hole", "Drops whoever enters it to a linked place.", (TO,), (MAZE,))
GATE = MapClass("gate", "Lets through only enemies with `passes_gates`.", (), (MAZE,), spreads=True)

COASTS = heroes.only(MAZE).trait(
    "coasts", TRUTH, True, "In a maze it goes on when the keys are let go. If false, it stops."
)
