"""The pictures of a maze's bridges. Their two levels are part of the maze's own graph."""

from collections.abc import Iterator, Sequence

from wiles.sim.core.declare import MAZE
from wiles.sim.core.display import Depth, Prop
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.world import World
from wiles.sim.motion.maze.corridors import Corridors
from wiles.sim.motion.maze.movement import maze_of
from wiles.sim.motion.maze.terms import BRIDGE
from wiles.space import TILE, Cell, Direction, beside

_SIDES: dict[bool, dict[Direction, str]] = {
    True: {"left": "bridge_ramp_west", "right": "bridge_ramp_east", "down": "bridge_shadow"},
    False: {
        "up": "bridge_ramp_north",
        "down": "bridge_ramp_south",
        "right": "bridge_shadow_vertical",
    },
}
"""What is drawn beside a deck, by whether the deck runs sideways."""


class Bridges(Mechanic):
    movements = (MAZE,)
    classes = (BRIDGE,)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        placed, corridors = world.tiles.placed(BRIDGE.name), maze_of(world).corridors
        for cell in cells:
            if cell in placed:
                sideways = corridors.bridges[cell]
                look = "bridge" if sideways else "bridge_vertical"
                deck = world.stage.prop(placed[cell], cell, look, Depth.DECK)
                yield deck
                if not deck.art:  # these would not match an author's own picture
                    yield from _ramps_and_shadow(corridors, cell, sideways)


def _ramps_and_shadow(corridors: Corridors, cell: Cell, sideways: bool) -> Iterator[Prop]:
    """They lie over the paint and under every actor. A shadow also falls on walls."""
    for way, look in _SIDES[sideways].items():
        x, y = there = beside(cell, way)
        if there not in corridors.bridges and (there in corridors.nodes or "shadow" in look):
            yield Prop(look, x * TILE, y * TILE, Depth.UNDER)
