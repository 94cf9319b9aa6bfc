"""The verbs that every enemy has, whatever the level."""

from wiles.lang.vocabulary import ACTOR, TEXT, Fault
from wiles.sim.bodies import Enemy
from wiles.sim.movement.base import moving
from wiles.sim.words import LOOK, Duration, EnemyName, SoundName, Target, Topic, cell_of
from wiles.sim.world import World
from wiles.space import BACK, TICKS_PER_SECOND, Direction

MOST_SIGNALS_A_TICK = 64
LONGEST_FREEZE = 10 * TICKS_PER_SECOND
EVERYWHERE = 1e6

showing = Topic("Looks, sounds and points")
showing.trait("look", LOOK, "placeholder", 'The animated tile that it is drawn as; `""` hides it.')

company = Topic("Other enemies")
company.event("signal", "Another enemy sent a signal on the last tick.", message=TEXT, sender=ACTOR)


@moving.verb
def turn(me: Enemy, world: World, way: Direction) -> None:
    """Goes this way. In a maze it does so only if the way is open, at the next chance."""
    world.movement.turn(me, way)


@moving.verb
def turn_around(me: Enemy, world: World) -> None:
    """Goes back the way it came."""
    me.wish = None
    world.movement.face(me, BACK[me.heading])


@moving.verb
def face(me: Enemy, world: World, way: Direction) -> None:
    """Looks this way, even at a wall. Between two tiles of a maze it can only look back."""
    world.movement.face(me, way)


@moving.verb
def warp(me: Enemy, world: World, target: Target) -> None:
    """Is at once on the target's tile. Does nothing if that is a wall or off the map."""
    cell = cell_of(target)
    if world.stage.level.holds(cell) and not world.movement.is_solid(cell):
        world.movement.place(me, cell, me.heading)
        me.halt = 1


@company.verb
def signal(me: Enemy, world: World, message: str, within: float = EVERYWHERE) -> None:
    """Sends `on signal` to the other enemies, or to those within so many tiles. Only the first
    64 signals of a tick are heard."""
    if len(world.letters) < MOST_SIGNALS_A_TICK:
        world.letters.append((me, message, min(max(within, 0), EVERYWHERE)))


@company.verb
def spawn(me: Enemy, world: World, name: EnemyName, heading: Direction | None = None) -> None:
    """Makes a new enemy on its tile at the end of this tick."""
    role = world.stage.casting.understudy(name)
    if role is None:
        raise Fault(f"there is no enemy named '{name}' that suits this level")
    if world.stage.level.holds(me.cell) and not world.movement.is_solid(me.cell):
        world.spawn(role, me.cell, heading or me.heading)


@company.verb
def vanish(me: Enemy, world: World) -> None:
    """Leaves the level, until a lost life puts everyone back."""
    world.dismiss(me)


@showing.verb
def reward(me: Enemy, world: World, points: float) -> None:
    """Pays the player, and shows the points at the spot."""
    world.award("points", me, round(points))


@showing.verb
def freeze(me: Enemy, world: World, time: Duration) -> None:
    """Stops play and every timer, for ten seconds at most."""
    world.freeze = max(world.freeze, min(time, LONGEST_FREEZE))


@showing.verb
def sound(me: Enemy, world: World, name: SoundName) -> None:
    """Plays one of the game's sounds, with its effect."""
    world.show(name, me)
