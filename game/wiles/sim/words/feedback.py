"""Points, sounds and pauses."""

from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import RULES, Duration, SoundName
from wiles.sim.core.display import Happening
from wiles.sim.core.display_traits import screen, showing
from wiles.sim.core.world import World
from wiles.space import TICKS_PER_SECOND, beside

LONGEST_FREEZE = 10 * TICKS_PER_SECOND
HARDEST_SHAKE = 12


@showing.verb
def reward(me: Actor, world: World, points: float) -> None:
    """Pays the player, and shows the points at the spot."""
    player = world.player_for(me)
    # Those from rules show over the player's head, clear of any that its own move has paid.
    spot = beside(player.cell, "up", 2) if me.kind == RULES else me
    world.award(player, "points", spot, round(points))


@showing.verb
def freeze(me: Actor, world: World, time: Duration) -> None:
    """Stops play and every timer, for ten seconds at most."""
    world.freeze = max(world.freeze, min(time, LONGEST_FREEZE))


@showing.verb
def sound(me: Actor, world: World, name: SoundName) -> None:
    """Plays a built-in sound with its effect, or one from your `sounds` folder."""
    world.show(name, world.player if me.kind == RULES else me)


@screen.verb
def shake(me: Actor, world: World, pixels: float = 4) -> None:
    """Shakes the view for a moment, by 12 pixels at most, unless the player has turned that off."""
    player, by = world.player, min(max(pixels, 0), HARDEST_SHAKE)
    world.happenings.append(Happening("", player.x, player.y, shake=by))
