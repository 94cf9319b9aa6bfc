"""Every shipped level can be won, and its medals earned, as it and its scripts are now."""

import shutil

from sweeps import FIRST_LEVELS, sweep
from wiles.authoring.autoplayer.medal_proofs import kept_runs, unproved
from wiles.authoring.autoplayer.wins import recording_of, shipped_maps, still_wins
from wiles.authoring.tinker.tweaking import solved
from wiles.content import TILED_MAPS
from wiles.sim.core.medals import Medal, earned, offered
from wiles.sim.load.build import load_stage

SCORED = shipped_maps(puzzles=False)


def played(stage, run):
    world = run.new_world(stage)
    for keys in run.keys:
        world.step(keys)
    return world


def test_the_games_are_found():
    assert {path.parent.name for path in SCORED} >= {"paint", "dots", "heist", "stomp"}


@sweep(shipped_maps(), FIRST_LEVELS, "*/8-*")
def test_a_levels_recordings_still_win_and_earn_every_medal(path):
    """One test checks both, since playing the recordings is most of its time."""
    remedy = "Run `uv run python tools/record_wins.py`."
    assert recording_of(path).is_file(), f"This level has no recording. {remedy}"
    stage = solved(load_stage(path))
    ends = [played(stage, run) for run in kept_runs(path)]
    assert ends[0].status == "won", f"Its recording no longer wins. {remedy}"
    if path in SCORED:
        remedy = f"Run `uv run python tools/prove_medals.py {path}`."
        assert offered(stage) == list(Medal), f"Give it a `medal` property. {remedy}"
        assert {medal for world in ends for medal in earned(world)} == set(Medal), remedy


def test_the_tools_tell_a_proved_level_from_one_with_no_recordings(tmp_path):
    folder = shutil.copytree(TILED_MAPS / "paint", tmp_path / "paint")
    shutil.copytree(TILED_MAPS / "tilesets", tmp_path / "tilesets")
    stage = load_stage(folder / "1-first-coat.tmx")
    assert (still_wins(stage), unproved(stage)) == (True, [])
    for recording in folder.glob("*.replay"):
        recording.unlink()
    assert unproved(stage) == list(Medal)
