"""In a long level, the actors that are far from every player sleep.

It goes by distance and not by what the window shows, so a run with no window plays out the same.
"""

from wiles.lang.vocabulary import NUMBER, TRUTH
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import ENEMY, PLATFORM, THING
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import Option
from wiles.sim.core.world import World
from wiles.sim.motion.platform.terms import platforms

WAKE_DISTANCE = Option(
    "wake_distance",
    NUMBER,
    40,
    "On platforms, enemies and placed things more than this many tiles from the player sleep.",
    least=1,
)
RESTLESS = platforms.for_kinds(ENEMY, THING).trait(
    "restless", TRUTH, False, "It stays awake far from the player, and wakes whoever it comes near."
)

TICKS_BETWEEN_CHECKS = 12
# A restless actor wakes its own band of so many columns, and the band on either side.
BAND = 8


class Sleep(Mechanic):
    movements = (PLATFORM,)
    options = (WAKE_DISTANCE,)

    def __init__(self, world: World) -> None:
        self.distance = WAKE_DISTANCE.read(world.stage.level)
        self.next_check = 0
        self.checked_version = 0
        """The roster's version at the last check."""

    def in_use(self, world: World) -> bool:
        return True

    def players_moved(self, world: World) -> None:
        roster = world.roster
        if world.clock < self.next_check and roster.version == self.checked_version:
            return
        self.next_check, self.checked_version = world.clock + TICKS_BETWEEN_CHECKS, roster.version
        restless = {a.cell[0] // BAND for a in roster.actors if a.machine.traits[RESTLESS]}
        bands = {band + side for band in restless for side in (-1, 0, 1)}
        changed = False
        for actor in roster.actors:
            awake = actor.cell[0] // BAND in bands or self._must_be_awake(world, actor)
            if awake != actor.awake:
                actor.awake, changed = awake, True
                actor.stand_still()
        if changed:
            roster.regroup()

    def _must_be_awake(self, world: World, actor: Actor) -> bool:
        x, y = actor.cell
        for player in world.roster.in_play:
            if (
                abs(player.cell[0] - x) <= self.distance
                and abs(player.cell[1] - y) <= self.distance
            ):
                return True
        # Nobody would ever come to wake a shot, or whatever has left the map.
        if actor.kind == THING and not actor.blueprint.piece:
            return True
        return not (world.stage.level.holds(actor.cell) or world.stage.first_release)
