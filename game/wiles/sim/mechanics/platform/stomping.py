"""Landing on enemies."""

from wiles.lang.vocabulary import TRUTH
from wiles.sim.core import damage
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import ENEMY, PLATFORM, THING
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.mover import RISING
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.strikes import blows, pay_chain
from wiles.sim.motion.platform.gait import from_pixels
from wiles.sim.motion.platform.runner import Runner

_stomps = blows.only(PLATFORM).for_kinds(ENEMY, THING)
STOMPED = _stomps.event(
    "stomped",
    "The player has landed on it. With no handler, an enemy leaves the level and a thing is only "
    "touched.",
)
STOMPABLE = _stomps.trait("stompable", TRUTH, True, "If false, landing on it is only a touch.")

REBOUND = from_pixels(4)


class Stomping(Mechanic):
    movements = (PLATFORM,)

    def in_use(self, world: World) -> bool:
        return True

    def take_contact(self, world: World, player: Player, actor: Actor, stomp: bool) -> bool:
        runner = player.mover
        gives_way = actor.hears(STOMPED) or damage.can_be_knocked(actor, STOMPED)
        if not (isinstance(runner, Runner) and actor.traits[STOMPABLE] and gives_way):
            return False
        if not stomp:
            # Bouncing off one enemy, the player's feet may brush the head of the next.
            rebounding = bool(player.stomped) and runner.footing is RISING
            return rebounding and 2 * (actor.y - player.y) > actor.height
        runner.launch(REBOUND)
        # An enemy pays once in each state, or bouncing on one that survives would pay for ever.
        mark = actor.id, actor.machine.state.path
        if actor.kind == ENEMY and (mark not in player.stomped or world.stage.first_release):
            pay_chain(world, player, "stomp", actor, player.streak)
            player.streak += 1
        else:
            world.show("stomp", actor)
        player.stomped.add(mark)
        damage.knock_out(world, actor, STOMPED)
        return True
