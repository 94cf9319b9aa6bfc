"""The autoplayer on ladders, in both side views."""

import pytest

import ascii_houses
import platform_maps
from ascii_maps import stage_of
from wiles.authoring.autoplayer.effort import Effort
from wiles.authoring.autoplayer.planner import Planner
from wiles.authoring.autoplayer.player import play
from wiles.authoring.autoplayer.skills import SKILLS
from wiles.sim.core.keys import UP
from wiles.sim.core.mover import Footing
from wiles.sim.core.world import World

LEGENDS = {"floors": ascii_houses.LEGEND, "platform": platform_maps.LEGEND}
DRAWINGS = {
    "one ladder past three floors": """
        #######
        #. H .#
        ###H###
        #. H .#
        ###H###
        #. H .#
        ###H###
        #P H .#
        #######
    """,
    "a ladder along a wall": """
        #####
        #H .#
        #H###
        #H .#
        #H###
        #HP.#
        #####
    """,
    "ladders that do not line up": """
        #######
        #.   .#
        ####H##
        #.  H.#
        ##H#H##
        #.H#H.#
        ##H####
        #.H P.#
        #######
    """,
}
TALL = """
    #####
    #. .#
    ##H##
    # H #
    # H #
    # H #
    # H #
    #PH #
    #####
"""


def level(drawing, movement):
    """At this speed no step of a climb ends level with a floor."""
    properties = {"movement": movement, "goal": "dots", "player_speed": "6.3 tiles/s"}
    legend = LEGENDS[movement] | {"H": "ladder", ".": "dot"}
    return stage_of(drawing, properties=properties, legend=legend)


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("movement", LEGENDS)
@pytest.mark.parametrize("name", DRAWINGS)
def test_it_gets_off_at_every_floor(name, movement, skill):
    attempt = play(level(DRAWINGS[name], movement), 0, SKILLS[skill], time_limit=1500)
    assert attempt.outcome == "won", attempt.stuck


@pytest.mark.parametrize("movement", LEGENDS)
def test_it_goes_on_from_halfway_up(movement):
    world = World(level(TALL, movement))
    world.player.mover.place(world.player, (2, 7))
    for _ in range(30):
        world.step(UP)
    assert world.player.mover.footing is Footing.CLIMBING

    planner = Planner(world, 0, SKILLS["casual"], Effort(100_000, 100_000))
    while world.status == "playing" and world.tick < 600:
        planner.controls.press(world, planner.next_keys(world))
    assert world.status == "won"
