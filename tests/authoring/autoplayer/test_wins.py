"""Every shipped level can be won, as it and its scripts are now."""

import pytest

from wiles.authoring.autoplayer.wins import recording_of, shipped_maps, still_wins
from wiles.sim.load.build import load_stage

REMEDY = "Run `uv run python tools/record_wins.py`."


def test_the_games_are_found():
    assert {path.parent.name for path in shipped_maps()} >= {"paint", "dots", "heist", "stomp"}


@pytest.mark.parametrize("path", shipped_maps(), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_level_has_a_recording_that_still_wins(path):
    assert recording_of(path).is_file(), f"This level has no recording. {REMEDY}"
    assert still_wins(load_stage(path)), f"Its recording no longer wins. {REMEDY}"
