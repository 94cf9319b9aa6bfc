"""Builds a stage again with other tweaks."""

from pathlib import Path

from wiles.lang.names import script_key
from wiles.lang.values import read_value
from wiles.sim.core.stage import Stage
from wiles.sim.core.tweak import Tweak, Tweaks
from wiles.sim.load.build import build_stage, load_stage
from wiles.sim.load.puzzles import solution_of
from wiles.sim.load.settings import settings_of


def tweaked(stage: Stage, tweaks: Tweaks) -> Stage:
    """Replaces the stage's tweaks. Raises a Refusal if the level cannot run with them."""
    if tweaks == stage.tweaks:
        return stage
    return build_stage(stage.level, stage.library, stage.warnings, stage.first_release, tweaks)


def solved(stage: Stage) -> Stage:
    """Applies a puzzle's `tinker_solution`. Any other level is returned unchanged."""
    solution = solution_of(stage.level)
    return tweaked(stage, (solution,)) if solution and _fits(stage, solution) else stage


def load_solved(path: Path) -> Stage:
    return solved(load_stage(path))


def carry_tweaks(before: Stage, saved: Stage) -> Stage:
    """Gives a stage from newly saved files the tweaks of the one in play.

    A tweak is dropped if the save changed that setting, since it would otherwise hide the edit.
    """
    plain = tweaked(before, ())
    unedited = (each for each in before.tweaks if _usual(plain, each) == _usual(saved, each))
    return tweaked(saved, tuple(each for each in unedited if _fits(saved, each)))


def _usual(stage: Stage, tweak: Tweak) -> set[object]:
    """What the map, or else the script, gives the setting for each actor."""
    return {
        repr(each.settings.get(setting.name, setting.default_text))
        for each in stage.every_blueprint
        if script_key(each.behaviour.name) == tweak.script
        and (setting := settings_of(each.behaviour).get(tweak.setting))
    }


def _fits(stage: Stage, tweak: Tweak) -> bool:
    behaviour = stage.library.find(tweak.script)
    setting = settings_of(behaviour).get(tweak.setting) if behaviour else None
    try:
        return bool(setting and read_value(setting.type, tweak.value, setting.choices) is not None)
    except ValueError:
        return False
