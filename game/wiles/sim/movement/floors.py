"""Moving through a house: walking its floors and bouncing in its shafts.

A body travels from stop to stop (a tile's centre, its edge, the end of a hop) until the tick's
effort is used up, and everything is decided as it sets off from a stop. So effort left over at
one is carried into the next leg, and any speed works. A round trip goes

    GROUND -> HOPPING -> FALLING -> RISING -> HOPPING -> GROUND

with FALLING and RISING taking turns for as long as it stays in the shaft.
"""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Final, cast

from wiles.problems import Problem
from wiles.sim.bodies import Body, Enemy, Footing, Player
from wiles.sim.keys import KEY_FOR, LEFT, RIGHT
from wiles.sim.mechanics.trampolines import BOUNCE, Trampolines
from wiles.sim.movement import base, floors_survey
from wiles.sim.movement.base import DOOR, ENTERED, HOLE, LANDED, LEDGE, STRIDE_AT, WALL
from wiles.sim.movement.floors_plan import SIDES, Plan
from wiles.sim.sweep import Point
from wiles.sim.words import FLOORS, Topic
from wiles.sim.world import World
from wiles.space import BACK, HALF, PIXEL, STEP, TILE, Cell, Direction, beside

if TYPE_CHECKING:
    from wiles.sim.stage import Stage

houses = Topic("Houses", FLOORS)

# Reading a member off an enum is slow, and these are read for everyone on every tick.
GROUND, FALLING, RISING = Footing.GROUND, Footing.FALLING, Footing.RISING
HOPPING, THROWN, CARRIED = Footing.HOPPING, Footing.THROWN, Footing.CARRIED

# The effort that one unit of distance takes: a body is 7/4 as fast in a shaft.
ALONG, UP_OR_DOWN = 7, 4
THROW_STRIDE = STRIDE_AT[5]
HOP_HEIGHT = 5 * PIXEL
LATE_STEP = TILE // 3
SIDE_FOR: Final[dict[int, Direction]] = {LEFT: "left", RIGHT: "right"}


class Floors(base.Movement):
    name = FLOORS
    side_view = True
    pace = 4
    hero = "thief"

    @staticmethod
    def lay_out(stage: "Stage") -> Plan:
        return Plan(stage.level, stage.cells("wall"), stage.cells("trampoline"))

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.plan = cast(Plan, stage.ground)

    # The lie of the land.

    def is_solid(self, cell: Cell) -> bool:
        return self.plan.is_solid(cell)

    def onward(self, cell: Cell) -> Iterable[Cell]:
        return self.plan.onward(cell)

    def can_step_onto(self, body: Body, cell: Cell) -> bool:
        """The one test of a ledge, for choosing it as for landing on it."""
        return cell in self.plan.floors and not self._is_barred(body, cell)

    def _is_barred(self, body: Body, cell: Cell) -> bool:
        return cell in self.shut and not (
            isinstance(body, Enemy) and body.traits[base.PASSES_DOORS]
        )

    def kept_apart(
        self, a: Body, a_leg: tuple[Point, Point], b: Body, b_leg: tuple[Point, Point]
    ) -> bool:
        # Judged by where the legs lie, since a fast body may leave the floor later in the tick.
        if a.footing in (THROWN, CARRIED) or b.footing in (THROWN, CARRIED):
            return True
        return not all(self.plan.bears(round(x), round(y)) for x, y in a_leg + b_leg)

    def survey(self, world: World) -> Iterator[Problem]:
        reached = self.reachable(world.start)
        yield from floors_survey.shafts_with_no_trampoline(world.stage, self.plan, reached)
        yield from floors_survey.shafts_with_no_exit(world.stage, self.plan)

    # Being moved.

    def place(self, body: Body, cell: Cell, heading: Direction | None) -> None:
        super().place(body, cell, heading)
        if cell not in self.plan.floors:
            body.footing, body.landing = HOPPING, body.x

    def set_down(self, enemy: Enemy) -> None:
        if enemy.footing is CARRIED:
            self.place(enemy, enemy.cell, enemy.heading)
            enemy.halt = 0

    def throw(self, body: Body, way: Direction, distance: int, through: Cell) -> None:
        """Sends a body flying. A wall stops it short, as does any shut door but `through`."""
        sign, cell = STEP[way][0], body.cell
        end = body.x + sign * distance
        while (beyond := (end - cell[0] * TILE) * sign) > 0:
            ahead = beside(cell, way)
            over_a_gap = ahead not in self.plan.floors
            if self.is_solid(ahead) or (over_a_gap and beyond < HALF):
                end = cell[0] * TILE
            elif over_a_gap:
                end = ahead[0] * TILE
            elif ahead in self.shut and ahead != through:
                end = cell[0] * TILE + sign * min(beyond, HALF)
            else:
                cell = ahead
                continue
            break
        body.footing, body.landing = THROWN, end

    # Travelling.

    def move_player(self, world: World, keys: int, pressed: int) -> None:
        player = world.player
        player.moving = bool(keys & (LEFT | RIGHT))
        if player.moving:
            self._read_keys(player, keys, pressed)
        going = player.moving or player.footing is not GROUND
        self._move(world, player, STRIDE_AT[player.speed * player.boost] if going else 0)
        if not world.dying:
            player.pose = "bounce" if player.footing is not GROUND else "walk" if player.dx else ""

    def _move(self, world: World, body: Body, stride: int, /) -> None:
        # On most ticks a body has nothing to decide, and one of the two short cuts is all there is.
        footing = body.footing
        if body.halt:
            body.stand_still()
            body.halt -= footing is not CARRIED
            return
        if footing is GROUND:
            sign = 1 if body.heading == "right" else -1
            past = (body.x - body.cell[0] * TILE) * sign
            between_stops = past < -stride or 0 < past < HALF - stride or not stride
            if between_stops or (stride < HALF and self._has_a_clear_run(body, sign)):
                body.dx, body.dy, body.stride, body.bends = sign * stride, 0, stride, ()
                body.x += sign * stride
                if past + stride > HALF:
                    self._enter(body, body.heading)
                return
        elif footing is FALLING or footing is RISING:
            sign, drop = 1 if footing is FALLING else -1, stride * ALONG // UP_OR_DOWN
            past = (body.y - body.cell[1] * TILE) * sign
            if past < -drop or 0 < past < TILE - drop:
                body.dx, body.dy, body.stride, body.bends = 0, sign * drop, drop, ()
                body.y += sign * drop
                if past + drop > HALF:
                    self._enter(body, "down" if sign > 0 else "up")
                return
        body.stand_still()
        if footing is not CARRIED:
            self._travel(world, body, (THROW_STRIDE if footing is THROWN else stride) * ALONG)

    move_enemy = _move

    def _has_a_clear_run(self, body: Body, sign: int) -> bool:
        ahead = body.cell[0] + sign, body.cell[1]
        counts_tiles = isinstance(body, Enemy) and ENTERED in body.machine.state.events
        return ahead in self.plan.floors and ahead not in self.shut and not counts_tiles

    def _travel(self, world: World, body: Body, effort: int) -> None:
        body.stride = effort // UP_OR_DOWN
        while effort >= ALONG and (leg := self._set_off(world, body)):
            (dx, dy), length = leg
            cost = ALONG if dx else UP_OR_DOWN
            distance = min(length, effort // cost)
            effort -= distance * cost
            self._shift(body, dx * distance, dy * distance)
            if distance < length:
                return
            base.bend(body, effort // UP_OR_DOWN)
            centred = not (body.x % TILE or body.y % TILE) and body.footing is not THROWN
            if centred and not self._tell(world, body, ENTERED):
                return

    def _shift(self, body: Body, dx: int, dy: int) -> None:
        body.x, body.y, body.dx, body.dy = body.x + dx, body.y + dy, body.dx + dx, body.dy + dy
        # On an edge it keeps the tile that it came from, so that left and right are alike.
        across, down = body.x - body.cell[0] * TILE, body.y - body.cell[1] * TILE
        if abs(across) > HALF:
            self._enter(body, "right" if across > 0 else "left")
        elif abs(down) > HALF:
            self._enter(body, "down" if down > 0 else "up")
        if body.footing is HOPPING or body.footing is THROWN:
            to_go = min(abs(body.landing - body.x), TILE)
            body.lift = 4 * HOP_HEIGHT * to_go * (TILE - to_go) // TILE**2

    def _enter(self, body: Body, way: Direction) -> None:
        body.cell = beside(body.cell, way)
        if isinstance(body, Player):
            body.visited.append(body.cell)

    def _tell(self, world: World, body: Body, event: str, *given: object) -> bool:
        """Lets a script answer on the spot, and says whether the move goes on."""
        if not isinstance(body, Enemy) or event not in body.machine.state.events:
            return True
        body.machine.handle(body, world, event, *given)
        return not base.has_stopped(body) and body.footing is not THROWN

    def _set_off(self, world: World, body: Body) -> tuple[Cell, int] | None:
        """Makes whatever choice is due. Gives the next leg's direction and length, if any."""
        if body.footing in (HOPPING, THROWN) and body.x == body.landing:
            was_thrown = body.footing is THROWN
            if not self._come_down(world, body) or was_thrown:
                return None
        centred = body.y == body.cell[1] * TILE
        if centred and body.footing in (FALLING, RISING) and not self._bounce_on(world, body):
            return None
        if body.footing is GROUND and not self._walk_on(world, body):
            return None

        if body.footing in (HOPPING, THROWN):
            return (1 if body.landing > body.x else -1, 0), abs(body.landing - body.x)
        way = body.heading if body.footing is GROUND else "up" if body.footing is RISING else "down"
        past = _past_centre(body, way)
        return STEP[way], HALF - past % HALF

    # On a floor.

    def _walk_on(self, world: World, body: Body) -> bool:
        if isinstance(body, Player) and not body.moving:
            return False
        heading = body.heading
        obstacle = self._obstacle(body)
        if obstacle and isinstance(body, Enemy):
            ahead = beside(body.cell, heading)
            for event in (DOOR, WALL) if obstacle == DOOR else (obstacle,):
                given = () if event == LEDGE else (ahead,)
                if not self._tell(world, body, event, *given):
                    return False
                if body.heading != heading or not self._obstacle(body):
                    break
            else:
                if obstacle != LEDGE and not self.plan.is_pit(body.cell):
                    body.heading = BACK[heading]
            obstacle = self._obstacle(body)
        # One that has just turned to face another gap is asked about that on the next tick.
        if obstacle == LEDGE and body.heading == heading:
            self._hop(body, heading)
            return True
        return obstacle is None

    def _obstacle(self, body: Body) -> str | None:
        """What a walker has come up against, as the name of its event."""
        past, ahead = _past_centre(body, body.heading), beside(body.cell, body.heading)
        if past == 0 and ahead not in self.plan.floors:
            return WALL if self.is_solid(ahead) else LEDGE
        return DOOR if past == HALF and self._is_barred(body, ahead) else None

    def _hop(self, body: Body, way: Direction) -> None:
        body.footing, body.heading, body.wish = HOPPING, way, None
        body.landing = beside(body.cell, way)[0] * TILE

    # In the air.

    def _come_down(self, world: World, body: Body) -> bool:
        body.lift, body.wish = 0, None
        if body.cell not in self.plan.floors:
            body.footing = FALLING
            return self._tell(world, body, HOLE)
        body.footing = GROUND
        if isinstance(body, Player):
            world.mechanic(Trampolines).mend(world)
            if self.plan.is_pit(body.cell):
                world.kill_player("fall")
        return self._tell(world, body, LANDED)

    def _bounce_on(self, world: World, body: Body) -> bool:
        """Whatever happens at the centre of a tile on the way down or up."""
        cell, plan = body.cell, self.plan
        if body.footing is FALLING:
            if cell in plan.floors:
                return self._come_down(world, body)
            if cell not in plan.trampolines:
                return True
            if not world.mechanic(Trampolines).catch(world, body):
                if self.is_solid(beside(cell, "down")):
                    world.kill_player("fall")
                return not world.dying
            body.footing = RISING
            if not self._tell(world, body, BOUNCE):
                return False
        if sides := [side for side in SIDES if self.can_step_onto(body, beside(cell, side))]:
            if not self._tell(world, body, LEDGE):
                return False
            if side := self._side_taken(body, sides):
                self._hop(body, side)
                return True
        if cell == plan.shaft_at[cell].top:
            body.footing, body.wish = FALLING, None
            return cell not in plan.trampolines
        return True

    def _side_taken(self, body: Body, sides: list[Direction]) -> Direction | None:
        wish, body.wish = body.wish, None
        if isinstance(body, Player):
            wish = body.heading if body.moving else wish
            return wish if wish in sides else None
        return wish and (wish if wish in sides else sides[0])

    def _read_keys(self, player: Player, keys: int, pressed: int) -> None:
        # A fresh press wins over a key that is still held.
        fresh = SIDE_FOR.get(pressed & (LEFT | RIGHT))
        if fresh or not keys & KEY_FOR[player.heading]:
            player.heading = fresh or BACK[player.heading]
        if not fresh or player.footing is not RISING:
            return
        # A tap is kept for the next ledge, and one that is slightly late still takes the last.
        player.wish = fresh
        just_past = 0 < _past_centre(player, "up") <= LATE_STEP
        if just_past and self.can_step_onto(player, beside(player.cell, fresh)):
            player.y = player.cell[1] * TILE


def _past_centre(body: Body, way: Direction) -> int:
    """How far it is from its tile's centre in this direction: negative on the way in."""
    dx, dy = STEP[way]
    return (body.x - body.cell[0] * TILE) * dx + (body.y - body.cell[1] * TILE) * dy


def floors_of(world: World) -> Floors:
    return world.movement  # type: ignore[return-value]
