"""The scripts that belong to one shipped game pass the scenarios kept beside them."""

import pytest

from wiles.authoring.scenarios.suite import run_files
from wiles.games.finding import built_in_games

# The zoo, which is a gallery, has tests of its own.
FILES = [
    file
    for game in built_in_games()
    if not game.gallery
    for file in sorted(game.file.parent.glob("behaviours/tests/*.scenario"))
]


@pytest.mark.parametrize("file", FILES, ids=lambda it: f"{it.parents[2].name}/{it.stem}")
def test_the_scenarios_pass(file):
    outcomes = list(run_files([file]))
    assert outcomes
    assert [(it.title, it.failure, it.problems) for it in outcomes if not it.passed] == []
