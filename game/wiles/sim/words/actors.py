"""Finding other actors, and asking about them."""

from math import inf, sqrt

from wiles.lang import trig
from wiles.sim.core.actor import Actor, Player, Target
from wiles.sim.core.declare import (
    BODIES,
    FLOORS,
    HERO,
    PLATFORM,
    Angle,
    ScriptName,
    Speed,
    StateName,
    Topic,
    cell_of,
    position_of,
)
from wiles.sim.core.display import Cone
from wiles.sim.core.mover import CLIMBING, GROUND
from wiles.sim.core.terms import FORM
from wiles.sim.core.world import World
from wiles.sim.motion.flight import ANGLE_OF
from wiles.sim.motion.sight import is_in_sight
from wiles.sim.motion.strides import PER_TICK
from wiles.space import BACK, STEP, TILE, Cell, Direction, beside, squared_distance

actors = Topic("Actors")
_own = actors.for_kinds(*BODIES)


@actors.sensor
def me_(me: Actor, world: World) -> Actor:
    """This actor."""
    return me


@actors.sensor
def player(me: Actor, world: World) -> Actor:
    """The player. Of two, the one that it is touching, else the nearer."""
    return world.player_for(me)


@_own.sensor
def heading(me: Actor, world: World) -> Direction:
    """The way it faces."""
    return me.heading


@actors.steady
def pace(me: Actor, world: World) -> Speed:
    """The player's ordinary speed on this level."""
    return world.stage.pace


@_own.sensor
def nearest_enemy(me: Actor, world: World, name: ScriptName | None = None) -> Actor:
    """The nearest other enemy or, with a `name`, the nearest other enemy or thing that is, or
    extends, that one. Itself if there is none."""
    (x, y), found, least = me.cell, me, inf
    for enemy in world.enemies if name is None else world.roster.family(name):
        to_x, to_y = enemy.cell
        if (square := (to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)) < least:
            if enemy is not me:
                found, least = enemy, square
            if not least:
                break
    return found


@actors.sensor
def population(me: Actor, world: World, name: ScriptName) -> float:
    """How many enemies or things are, or extend, this one."""
    return len(world.roster.family(name))


@_own.sensor
def distance(me: Actor, world: World, target: Target) -> float:
    """From its tile to the target's, in a straight line."""
    return sqrt(squared_distance(me.cell, cell_of(target)))


@_own.sensor
def toward(me: Actor, world: World, target: Target) -> Direction:
    """The direction in which the target mostly lies. In a side view, left or right."""
    if isinstance(target, Actor) and _share_a_spot(me, target, world):
        return "left" if target.id < me.id else "right"
    return world.movement.way_toward(me, *position_of(target))


def _share_a_spot(a: Actor, b: Actor, world: World) -> bool:
    """Two walkers on one spot must see each other on opposite sides, or they would never part."""
    level = a.x == b.x and a is not b and world.movement.side_view
    return level and HERO not in (a.kind, b.kind) and not world.stage.first_release


@_own.sensor
def angle_to(me: Actor, world: World, target: Target) -> Angle:
    """The exact angle at which the target lies: 0 deg is right, and 90 deg is up."""
    x, y = position_of(target)
    return trig.angle_of(x - me.x, me.y - y)


@actors.steady
def angle_of(me: Actor, world: World, way: Direction) -> Angle:
    """A direction as an angle."""
    return ANGLE_OF[way]


@_own.sensor
def away_from(me: Actor, world: World, target: Target) -> Direction:
    """The opposite of `toward`."""
    return BACK[toward(me, world, target)]


@actors.steady
def opposite(me: Actor, world: World, way: Direction) -> Direction:
    """The other way."""
    return BACK[way]


@_own.sensor
def sees(
    me: Actor, world: World, target: Target, within: float = inf, cone: Angle | None = None
) -> bool:
    """Whether the target is in its row or column, with no wall or shut door between. With a
    `cone`, it sees at any angle within a wedge that wide about the way it faces."""
    if cone is not None:
        me.cone = Cone(cone, within, world.clock)
        return is_in_sight(world.movement, me, me.cone, position_of(target))
    (x, y), (to_x, to_y) = me.cell, cell_of(target)
    apart = abs(to_x - x) + abs(to_y - y)
    if (x != to_x and y != to_y) or apart > within or not world.stage.level.holds((to_x, to_y)):
        return False
    way: Direction = "left" if to_x < x else "right" if to_x > x else "up" if to_y < y else "down"
    between = (beside(me.cell, way, far) for far in range(1, apart))
    return not any(world.movement.is_solid(cell) or cell in world.movement.shut for cell in between)


@actors.member
def tile(actor: Actor, world: World) -> Cell:
    """The tile that it is on."""
    return actor.cell


@actors.member
def heading_(actor: Actor, world: World) -> Direction:
    """The way it faces."""
    return actor.heading


@actors.member
def ahead(actor: Actor, world: World, tiles: float) -> Cell:
    """The tile this far in front of it, walls or no walls."""
    return beside(actor.cell, actor.heading, round(tiles))


@actors.member
def faces(actor: Actor, world: World, target: Target) -> bool:
    """Whether the target is anywhere in front of it."""
    (x, y), (dx, dy) = cell_of(target), STEP[actor.facing]
    return (x - actor.cell[0]) * dx + (y - actor.cell[1]) * dy > 0


@actors.only(FLOORS, PLATFORM).member
def airborne(actor: Actor, world: World) -> bool:
    """Whether it is off the ground, and not on a ladder."""
    return actor.mover.footing not in (GROUND, CLIMBING)


@actors.member
def is_a(actor: Actor, world: World, name: ScriptName) -> bool:
    """Whether it is, or extends, this script."""
    return actor.is_a(name)


@actors.member
def in_state(actor: Actor, world: World, name: StateName) -> bool:
    """Whether this state of its script is active."""
    return name in actor.machine.state.path.split(".")


@actors.member
def x(actor: Actor, world: World) -> float:
    """Its exact position, in tiles. A whole number is the centre of that column."""
    return actor.x / TILE


@actors.member
def y(actor: Actor, world: World) -> float:
    """Its exact position, in tiles, counted downward."""
    return actor.y / TILE


@actors.member
def speed_x(actor: Actor, world: World) -> Speed:
    """How fast it last moved to the right. Below zero, it moved left."""
    return actor.dx / PER_TICK


@actors.member
def speed_y(actor: Actor, world: World) -> Speed:
    """How fast it last moved down. Below zero, it moved up."""
    return actor.dy / PER_TICK


@actors.member
def alive(actor: Actor, world: World) -> bool:
    """Whether it is still in the level."""
    return not actor.gone


@actors.member
def in_control(actor: Actor, world: World) -> bool:
    """False while a roller or a flag is steering the player, or another has grabbed it."""
    return not (actor.mover.overrides_motion or (isinstance(actor, Player) and actor.locked))


@actors.member
def form(actor: Actor, world: World) -> str:
    """A hero's `form`, such as "small", "big" or "fire". Any other actor is "small"."""
    return str(actor.traits[FORM])


@actors.sensor
def all_named(me: Actor, world: World, name: ScriptName) -> tuple[Actor, ...]:
    """The enemies or things that are, or extend, this one, in id order."""
    return tuple(world.roster.family(name))
