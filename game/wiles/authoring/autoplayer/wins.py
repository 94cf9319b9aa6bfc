"""Winning recordings: the proof that a level can be cleared, kept beside its map."""

from pathlib import Path

from wiles.authoring.autoplayer.player import Attempt
from wiles.authoring.recording.file_format import check_destination, read_recording, write_recording
from wiles.authoring.recording.recorder import record
from wiles.authoring.tinker.tweaking import solved
from wiles.games.finding import built_in_games
from wiles.maps.load import unique_stem
from wiles.sim.core.stage import Stage


def shipped_maps(puzzles: bool = True) -> list[Path]:
    games = (game for game in built_in_games() if game.is_scored or (puzzles and game.puzzles))
    return [path for game in games for path in game.maps]


def recording_of(map_path: Path) -> Path:
    return map_path.with_name(f"{unique_stem(map_path)}.replay")


def save_win(stage: Stage, win: Attempt, path: Path) -> None:
    check_destination(path)
    write_recording(path, [record(stage, win.keys, win.seed, seating=win.seating)])


def still_wins(stage: Stage) -> bool:
    """Whether the recorded keys clear the level as it is now, and not as the recording holds it.
    A puzzle is given its solution. Raises a Refusal if the recording is missing or damaged."""
    run = read_recording(recording_of(stage.level.path))[0]
    world = run.new_world(solved(stage))
    for keys in run.keys:
        world.step(keys)
    return world.status == "won"
