"""No shipped platform level falls to holding right and jumping on a timer."""

from itertools import product

from ascii_maps import sketch
from sweeps import sweep
from wiles.authoring.autoplayer.wins import shipped_maps
from wiles.sim.core.keys import ACTION, RIGHT, RUN
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage

PERIODS = (20, 30, 42, 56, 75)
SHARES_HELD = (0.25, 0.75)
TIMERS = list(product((RIGHT, RIGHT | RUN), PERIODS, SHARES_HELD))
STUCK_TICKS = 160
PLATFORM_MAPS = [path for path in shipped_maps() if b'value="platform"' in path.read_bytes()]


def is_cleared_unhurt(world, keys, period, share):
    furthest, stuck_at = world.player.x, STUCK_TICKS
    while world.status == "playing" and (world.tick < stuck_at or world.player.locked):
        world.step(keys | ACTION * (world.tick % period < share * period))
        if world.dying or any(each.kind == "shrink" for each in world.happenings):
            return False
        if world.player.x > furthest:
            furthest, stuck_at = world.player.x, world.tick + STUCK_TICKS
    return world.status == "won"


def timers_that_clear(stage):
    return [timer for timer in TIMERS if is_cleared_unhurt(World(stage), *timer)]


def test_a_level_with_one_low_wall_is_caught():
    rows = [" " * 20] * 6 + ["P       #         F ", "#" * 20]
    world = sketch(rows, F="flag", properties={"movement": "platform", "goal": "flag"})
    assert timers_that_clear(world.stage) == TIMERS


def test_the_platform_levels_are_found():
    assert {path.parent.name for path in PLATFORM_MAPS} >= {"stomp", "remix"}


@sweep(PLATFORM_MAPS, "stomp/1-*")
def test_no_timer_clears_a_shipped_level_unhurt(path):
    assert timers_that_clear(load_stage(path)) == []
