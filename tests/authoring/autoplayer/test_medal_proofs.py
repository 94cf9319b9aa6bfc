"""Every shipped level has three medals, and a kept recording earns each."""

import pytest

from wiles.authoring.autoplayer.medal_proofs import unproved
from wiles.authoring.autoplayer.wins import shipped_maps
from wiles.sim.core.medals import Medal, offered
from wiles.sim.load.build import load_stage


@pytest.mark.parametrize(
    "path", shipped_maps(puzzles=False), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_every_medal_of_a_level_can_be_earned(path):
    stage, remedy = load_stage(path), f"Run `uv run python tools/prove_medals.py {path}`."
    assert offered(stage) == list(Medal), f"Give it a `medal` property. {remedy}"
    assert not unproved(stage), remedy
