"""The doors of a house, which swing one way and knock over whoever is near."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from wiles.lang.vocabulary import NUMBER
from wiles.lang.vocabulary import TILE as A_TILE
from wiles.maps.level import Level, Piece
from wiles.problems import Problem
from wiles.sim.core import damage
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import ENEMY, FLOORS, THING
from wiles.sim.core.display import Prop
from wiles.sim.core.keys import ACTION
from wiles.sim.core.mover import GROUND
from wiles.sim.core.options import Option, problem_at
from wiles.sim.core.terms import HARMFUL
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.doors import POWERED, SWING, Doors
from wiles.sim.mechanics.house.shockwaves import SWEEP_POINTS, Shockwave
from wiles.sim.motion.floors.movement import floors_of
from wiles.sim.motion.floors.mover import FloorsMover
from wiles.sim.motion.floors.words import houses
from wiles.space import BACK, HALF, STEP, TILE, Cell, Direction, beside

SLAMMED = houses.for_kinds(ENEMY, THING).event(
    "slammed", "The door on the tile `door` has sent it flying.", door=A_TILE
)
REACH = Option(
    "door_reach", NUMBER, 3, "In a house, from how many tiles the player can work a door.", least=1
)

STUN_POINTS = Option("stun_points", NUMBER, 50, "What stunning an enemy with a door pays.", least=0)
CLEARANCE = HALF + 1
"""From the centre of a door to just outside its tile."""


class HouseDoors(Doors):
    movements = (FLOORS,)
    options = (REACH, STUN_POINTS, SWEEP_POINTS)

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.waves: list[Shockwave] = []
        self.refill(world)

    def refill(self, world: World) -> None:
        level, placed = world.stage.level, world.tiles.placed("door")
        self.charged = {cell for cell, door in placed.items() if POWERED.read(level, door)}

    def is_powered(self, cell: Cell) -> bool:
        return cell in self.charged

    def begin_life(self, world: World) -> None:
        self.waves = []

    def tick(self, world: World) -> None:
        super().tick(world)
        if self.waves:
            for wave in self.waves:
                wave.advance(world)
            self.waves = [wave for wave in self.waves if not wave.spent]

    def keys_pressed(self, world: World, player: Player) -> None:
        if player.seat.pressed & ACTION and (door := self.within_reach(world, player)):
            work = self.open if door in world.movement.shut else self.shut
            work(world, door, player)

    def within_reach(self, world: World, player: Player) -> Cell | None:
        """The door that the player would work: the nearest, one behind counting twice as far."""
        doors = world.tiles.placed("door")
        if player.mover.footing is not GROUND:
            return None
        floors, reach = floors_of(world).plan.floors, REACH.read(world.stage.level) * TILE
        found = []
        for way, weight in ((player.heading, 1), (BACK[player.heading], 2)):
            cell = player.cell
            while cell in floors and (distance := abs(cell[0] * TILE - player.x)) <= reach:
                if cell in doors:
                    found.append((distance * weight, weight, cell))
                    break
                cell = beside(cell, way)
        return min(found)[-1] if found else None

    def swung(self, world: World, cell: Cell, by: Actor | None) -> None:
        way = _swing_of(world.stage.level, world.tiles.placed("door")[cell])
        if cell in world.movement.shut:
            self._clear_doorway(world, cell)
            self._slam(world, cell, BACK[way], by)
            return
        self._slam(world, cell, way, by)
        if isinstance(by, Player) and cell in self.charged:
            self.charged.remove(cell)
            self.waves.append(Shockwave.from_door(world, by, cell, way))
            world.show("wave", cell)

    def _slam(self, world: World, door: Cell, way: Direction, by: Actor | None) -> None:
        def ahead(actor: Actor) -> int:
            return (actor.x - door[0] * TILE) * STEP[way][0]

        # An enemy that pushes the door away from itself is spared, with any close behind it.
        pushed = by is not None and by.kind in (ENEMY, THING) and ahead(by) < 0
        doorway = beside(door, "left"), door, beside(door, "right")
        for actor in [actor for actor in world.roster.actors if actor.cell in doorway]:
            in_the_arc = (0 if pushed else -TILE) <= ahead(actor) <= TILE
            walking = actor.mover.footing is GROUND
            if not (in_the_arc and walking and damage.can_be_knocked(actor, SLAMMED)):
                continue
            # Nobody is left lying in a shut door.
            clear = CLEARANCE - ahead(actor) if door in world.movement.shut else 0
            cast(FloorsMover, actor.mover).throw(actor, way, max(TILE, clear), door)
            # One that is already down pays nothing, or flapping the door would pay for ever.
            pays = actor.kind == ENEMY and actor.traits[HARMFUL] and actor.hears(SLAMMED)
            points = round(STUN_POINTS.read(world.stage.level)) if pays else 0
            world.award(world.player_for(by or actor), "stun", actor, points)
            actor.machine.post(SLAMMED, door)

    def _clear_doorway(self, world: World, door: Cell) -> None:
        for player in world.roster.in_play:
            if player.cell == door and player.mover.footing is GROUND:
                way = BACK[world.movement.way_toward(player, door[0] * TILE, player.y)]
                distance = CLEARANCE - abs(player.x - door[0] * TILE)
                cast(FloorsMover, player.mover).throw(player, way, distance, door)

    def appearance(self, world: World) -> object:
        return world.movement.shut, len(self.charged)

    def props(self, world: World) -> Iterable[Prop]:
        return [wave.prop(world) for wave in self.waves]

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterable[Prop]:
        stage, placed = world.stage, world.tiles.placed("door")
        for cell in filter(placed.__contains__, cells):
            prop = stage.prop(placed[cell], cell, "power_door" if cell in self.charged else "door")
            if cell not in world.movement.shut:
                prop = prop._replace(look="door_open", art=None)
            yield prop if prop.art else prop._replace(heading=_swing_of(stage.level, placed[cell]))

    def lint(self, world: World) -> Iterator[Problem]:
        for cell, door in world.tiles.placed("door").items():
            if cell not in floors_of(world).plan.floors:
                cause = (
                    "this door is in mid-air. Its centre belongs on a tile with a wall under it."
                )
                yield problem_at(world.stage.level, door, "mid-air", cause)


def _swing_of(level: Level, door: Piece) -> Direction:
    way: Direction = "left" if SWING.read(level, door) == "left" else "right"
    # Flipping a door's tile in Tiled turns its arrow round, and so its swing too.
    art = door.art
    as_drawn = art and art.properties.get(SWING.name) == door.properties.get(SWING.name)
    return BACK[way] if art and as_drawn and art.flips.horizontal else way
