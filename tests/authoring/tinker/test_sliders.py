from ascii_maps import stage_of
from wiles.authoring.tinker.sliders import subjects_of

SCRIPT = """
enemy gun:
    every 1s: spawn("pellet", reach=3)
thing pellet:
    # How far it flies.
    setting reach = 1
    # What it pays.
    setting worth = 5
    when distance(start) > reach: reward(worth)
"""


def test_a_slider_says_when_a_spawner_overrules_it():
    (pellet,) = subjects_of(stage_of("#P g#", SCRIPT, g="gun"))
    assert [slider.help for slider in pellet.sliders] == [
        "No effect where gun spawns it with its own value. How far it flies.",
        "What it pays.",
    ]
