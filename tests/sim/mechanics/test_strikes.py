import pytest

from ascii_maps import run, sketch


@pytest.mark.parametrize(("victim", "warns"), [("nearest_enemy()", True), ("me", False)])
def test_striking_oneself_works_and_warns_unless_the_script_says_me(victim, warns):
    world = sketch("#P#e#", script=f"enemy e:\n    after 1 tick: strike({victim})", e="e")
    run(world, 3)
    assert not world.enemies
    assert ["struck itself (under_test.foe:2)" in each for each in world.notices] == [True] * warns
