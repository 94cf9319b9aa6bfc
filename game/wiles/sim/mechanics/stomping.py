"""Landing on enemies, knocking them over, and what each pays."""

from wiles.lang.vocabulary import DIRECTION, TEXT, TRUTH
from wiles.sim.bodies import Body, Enemy, Footing
from wiles.sim.contacts import can_be_knocked
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.movement.platform import platform_of
from wiles.sim.movement.platform_runner import pixels
from wiles.sim.words import PLATFORM, Topic
from wiles.sim.world import World
from wiles.space import Direction

blows = Topic("Stomps and strikes")
STOMPED = blows.only(PLATFORM).event(
    "stomped", "The player has landed on it. With no handler, it leaves the level."
)
STOMPABLE = blows.only(PLATFORM).trait(
    "stompable", TRUTH, True, "If false, landing on it is only a touch."
)
STRUCK = blows.event(
    "struck",
    'It has been knocked `way`, and the `cause` is "enemy", "fire" or "block". '
    "With no handler, it leaves the level.",
    way=DIRECTION,
    cause=TEXT,
)

BOUNCE = pixels(4)
LADDER = (100, 200, 400, 500, 800, 1000, 2000, 4000, 5000, 8000)
"""Each rung past the last is a life."""
FIRST_RUNG_OF_A_STRIKE = LADDER.index(500)


class Stomping(Mechanic):
    movements = (PLATFORM,)

    def __init__(self, world: World) -> None:
        self.present = True

    def take_contact(self, world: World, enemy: Enemy, stomp: bool) -> bool:
        if not (enemy.traits[STOMPABLE] and (enemy.hears(STOMPED) or can_be_knocked(enemy))):
            return False
        player = world.player
        if not stomp:
            # Bouncing off one enemy, the player's feet may brush the head of the next.
            rebounding = player.streak > 0 and player.footing is Footing.RISING
            return rebounding and 2 * (enemy.y - player.y) > enemy.height
        platform_of(world).runner.launch(player, BOUNCE)
        _pay(world, "stomp", enemy, player.streak)
        player.streak += 1
        world.knock_out(enemy, STOMPED)
        return True


def knock_over(world: World, enemy: Enemy, way: Direction, cause: str, rung: int) -> bool:
    """Says whether the blow told.

    The enemy hears of it when it next thinks. Until then it can still strike back, which is how
    two shells knock out each other.
    """
    if not (enemy.awake and can_be_knocked(enemy)):
        return False
    if enemy.hears(STRUCK):
        enemy.machine.post(STRUCK, way, cause)
    else:
        world.dismiss(enemy)
    _pay(world, "knock", enemy, rung)
    return True


def _pay(world: World, happening: str, enemy: Enemy, rung: int) -> None:
    if rung < len(LADDER):
        world.award(happening, enemy, LADDER[rung])
    else:
        world.show(happening, enemy)
        world.give_life()


@blows.verb
def strike(me: Enemy, world: World, victim: Body) -> None:
    """Hurts the player, or knocks another enemy out. That pays the player 500, and more for each
    further enemy until this one next meets the player."""
    if not isinstance(victim, Enemy):
        world.hurt_player(me.machine.behaviour.name)
        return
    way = world.movement.way_toward(me, victim.x, victim.y)
    me.streak += knock_over(world, victim, way, "enemy", FIRST_RUNG_OF_A_STRIKE + me.streak)
