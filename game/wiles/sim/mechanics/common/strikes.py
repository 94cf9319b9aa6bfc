"""Knocking enemies over, and what a chain of them pays."""

from wiles.lang.vocabulary import DIRECTION, TEXT
from wiles.sim.core import damage
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import BODIES, ENEMY, THING, Topic
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.points import points_table
from wiles.space import Direction

blows = Topic("Stomps and strikes")
STRUCK = blows.for_kinds(ENEMY, THING).event(
    "struck",
    'It has been knocked `way`. The `cause` is "enemy", "fire", "block" or a script\'s own. '
    "With no handler, an enemy leaves the level and a thing is unharmed.",
    way=DIRECTION,
    cause=TEXT,
)
CHAIN_POINTS = points_table(
    "chain_points",
    (100, 200, 400, 500, 800, 1000, 2000, 4000, 5000, 8000),
    "What stomps without landing pay. Strikes start at the fourth. Past the last, each is a life.",
)
FIRST_STRIKE = 3


def knock_over(world: World, victim: Actor, way: Direction, cause: str) -> bool:
    """Returns whether an enemy was hit, which is what pays.

    The victim is told when it next thinks. Until then it can still strike back, which is how two
    shells knock out each other.
    """
    if not (victim.awake and damage.can_be_knocked(victim, STRUCK)):
        return False
    if victim.hears(STRUCK):
        victim.machine.post(STRUCK, way, cause)
    else:
        world.roster.dismiss(victim)
    return victim.kind == ENEMY


def pay_chain(world: World, player: Player, happening: str, victim: Actor, earlier: int) -> None:
    table = CHAIN_POINTS.read(world.stage.level)
    if earlier < len(table):
        world.award(player, happening, victim, round(table[earlier]))
        return
    world.show(happening, victim)
    # There is no end to spawned enemies, so they would give endless lives.
    if victim.blueprint.piece or world.stage.first_release:
        world.give_life(player)


@blows.for_kinds(*BODIES).verb
def strike(
    me: Actor, world: World, victim: Actor, cause: str = "enemy", points: float | None = None
) -> None:
    """Hurts the player, or sends `on struck` with this `cause`. An enemy pays `points` or, if they
    are not given, 500 and more for each further enemy until the striker next meets the player.
    The victim can be the striker, with a warning unless the script says `strike(me)`."""
    if isinstance(victim, Player):
        damage.hurt(world, victim, me.name)
        return
    if victim is me and "strike" not in me.machine.behaviour.calls_on_itself:
        span = me.machine.rule or me.machine.behaviour.span
        world.notice(
            f"{me.name} has struck itself ({span.file.name}:{span.line}). A word that finds nobody,"
            " such as `nearest_enemy`, gives `me`, so first test that the victim `!= me`"
        )
    way = world.movement.way_toward(me, victim.x, victim.y)
    if me.kind == THING and me.stride:
        way = me.heading  # A fast shot may be past its victim's middle by now.
    if knock_over(world, victim, way, cause):
        if points is None:
            pay_chain(world, world.player_for(me), "knock", victim, FIRST_STRIKE + me.streak)
        else:
            world.award(world.player_for(me), "knock", victim, round(points))
        me.streak += 1
