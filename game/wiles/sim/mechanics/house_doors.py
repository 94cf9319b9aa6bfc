"""The doors of a house, which swing one way and knock over whoever is near."""

from collections.abc import Iterable, Iterator, Sequence

from wiles.lang.vocabulary import NUMBER
from wiles.lang.vocabulary import TILE as A_TILE
from wiles.maps.level import Level, Piece
from wiles.problems import Problem
from wiles.sim.bodies import Body, Enemy, Footing
from wiles.sim.contacts import HARMFUL, can_be_knocked
from wiles.sim.keys import ACTION
from wiles.sim.mechanics.door_waves import DoorWaves
from wiles.sim.mechanics.doors import POWERED, SWING, Doors
from wiles.sim.movement.floors import floors_of, houses
from wiles.sim.options import Option
from wiles.sim.show import Prop
from wiles.sim.words import FLOORS
from wiles.sim.world import World
from wiles.space import BACK, HALF, STEP, TILE, Cell, Direction, beside

SLAMMED = houses.event("slammed", "The door on the tile `door` has sent it flying.", door=A_TILE)
REACH = Option(
    "door_reach", NUMBER, 3, "In a house, from how many tiles the player can work a door.", least=1
)

STUN_POINTS = 50
CLEARANCE = HALF + 1
"""From the centre of a door to just outside its tile."""


class HouseDoors(Doors):
    movements = (FLOORS,)
    options = (REACH,)

    def __init__(self, world: World) -> None:
        super().__init__(world)
        level, placed = world.stage.level, world.stage.placed("door")
        self.charged = {cell for cell, door in placed.items() if POWERED.read(level, door)}

    def is_powered(self, cell: Cell) -> bool:
        return cell in self.charged

    def keys_pressed(self, world: World, pressed: int) -> None:
        if pressed & ACTION and (door := self.within_reach(world)):
            work = self.open if door in world.movement.shut else self.shut
            work(world, door, world.player)

    def within_reach(self, world: World) -> Cell | None:
        """The door that the player would work: the nearest, one behind counting twice as far."""
        player, doors = world.player, world.stage.placed("door")
        if player.footing is not Footing.GROUND:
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

    def swung(self, world: World, cell: Cell, by: Body | None) -> None:
        super().swung(world, cell, by)
        way = _swing_of(world.stage.level, world.stage.placed("door")[cell])
        if cell in world.movement.shut:
            self._clear_doorway(world, cell)
            self._slam(world, cell, BACK[way], by)
            return
        self._slam(world, cell, way, by)
        if by is world.player and cell in self.charged:
            self.charged.remove(cell)
            world.mechanic(DoorWaves).send(world, cell, way)

    def _slam(self, world: World, door: Cell, way: Direction, by: Body | None) -> None:
        def ahead(body: Body) -> int:
            return (body.x - door[0] * TILE) * STEP[way][0]

        # An enemy that pushes the door away from itself is spared, with any at its heels.
        pushed = isinstance(by, Enemy) and ahead(by) < 0
        doorway = beside(door, "left"), door, beside(door, "right")
        for enemy in [enemy for enemy in world.enemies if enemy.cell in doorway]:
            in_the_arc = (0 if pushed else -TILE) <= ahead(enemy) <= TILE
            if not (in_the_arc and enemy.footing is Footing.GROUND and can_be_knocked(enemy)):
                continue
            # Nobody is left lying in a shut door.
            clear = CLEARANCE - ahead(enemy) if door in world.movement.shut else 0
            floors_of(world).throw(enemy, way, max(TILE, clear), door)
            # One that is already down pays nothing, or flapping the door would farm points.
            paid = enemy.traits[HARMFUL] and enemy.hears(SLAMMED)
            world.award("stun", enemy, STUN_POINTS if paid else 0)
            enemy.machine.post(SLAMMED, door)

    def _clear_doorway(self, world: World, door: Cell) -> None:
        player = world.player
        if player.cell == door and player.footing is Footing.GROUND:
            way = BACK[world.movement.way_toward(player, door[0] * TILE, player.y)]
            floors_of(world).throw(player, way, CLEARANCE - abs(player.x - door[0] * TILE), door)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterable[Prop]:
        stage, placed = world.stage, world.stage.placed("door")
        for cell in filter(placed.__contains__, cells):
            prop = stage.prop(placed[cell], cell, "power_door" if cell in self.charged else "door")
            if cell not in world.movement.shut:
                prop = prop._replace(look="door_open", art=None)
            yield prop if prop.art else prop._replace(heading=_swing_of(stage.level, placed[cell]))

    def survey(self, world: World) -> Iterator[Problem]:
        for cell, door in world.stage.placed("door").items():
            if cell not in floors_of(world).plan.floors:
                cause = (
                    "this door is in mid-air. Its centre belongs on a tile with a wall under it."
                )
                yield world.stage.problem_at(door, "mid-air", cause)


def _swing_of(level: Level, door: Piece) -> Direction:
    way: Direction = "left" if SWING.read(level, door) == "left" else "right"
    # Flipping a door's tile in Tiled turns its arrow round, and so its swing too.
    art = door.art
    as_drawn = art and art.properties.get(SWING.name) == door.properties.get(SWING.name)
    return BACK[way] if art and as_drawn and art.flips.horizontal else way
