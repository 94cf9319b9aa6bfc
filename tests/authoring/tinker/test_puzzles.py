"""Each shipped puzzle is won with its solution, and not without it."""

from dataclasses import replace

import pytest

from wiles.authoring.autoplayer.player import play
from wiles.authoring.autoplayer.skills import SKILLS
from wiles.authoring.tinker.sliders import subjects_of
from wiles.authoring.tinker.tweaking import solved
from wiles.content import TILED_MAPS
from wiles.sim.load.build import load_stage

PUZZLES = sorted((TILED_MAPS / "puzzles").glob("*.tmx"))
BRIEF = replace(SKILLS["expert"], effort=250_000)
TICKS = 1200
SPARE_TICKS = 120
"""Without the solution, it is given this much longer than its win took."""


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.stem)
def test_the_autoplayer_wins_only_with_a_solution_that_a_slider_reaches(path):
    stage = load_stage(path)
    assert stage.warnings == ()
    [solution] = solved(stage).tweaks
    sliders = {each.key: each for subject in subjects_of(stage) for each in subject.sliders}
    assert solution.value in sliders[solution[:2]].values

    win = play(solved(stage), 0, BRIEF, TICKS)
    assert (win.outcome, win.faults) == ("won", ())
    assert play(stage, 0, BRIEF, len(win.keys) + SPARE_TICKS).outcome != "won"
