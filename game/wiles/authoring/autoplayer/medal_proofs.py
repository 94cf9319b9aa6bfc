"""Recordings that show a level's medals being earned.

The winning recording usually earns two of them. `NAME.medals.replay` holds runs for the rest.
"""

from collections.abc import Iterable
from pathlib import Path

from wiles.authoring.autoplayer.wins import recording_of
from wiles.authoring.recording.file_format import read_recording
from wiles.authoring.recording.model import Run
from wiles.sim.core.medals import Medal, earned, offered
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World


def medal_recording_of(map_path: Path) -> Path:
    return recording_of(map_path).with_suffix(".medals.replay")


def kept_runs(map_path: Path) -> list[Run]:
    """The win first. Raises a Refusal if a recording is damaged."""
    files = recording_of(map_path), medal_recording_of(map_path)
    return [run for file in files if file.is_file() for run in read_recording(file)]


def played(stage: Stage, seed: int, keys: Iterable[int]) -> World:
    """The level as it is now, after these keys."""
    world = World(stage, seed)
    for each in keys:
        world.step(each)
    return world


def unproved(stage: Stage) -> list[Medal]:
    """The medals that no kept recording earns."""
    runs = kept_runs(stage.level.path)
    proved = {medal for run in runs for medal in earned(played(stage, run.seed, run.keys))}
    return [medal for medal in offered(stage) if medal not in proved]
