"""The settings of a level that can be tinkered with, each as a slider."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from wiles.authoring.tinker.notches import notches
from wiles.lang.behaviour import Behaviour, Setting
from wiles.lang.names import script_key
from wiles.lang.values import as_text, read_value
from wiles.lang.vocabulary import ANGLE, DIRECTION, DURATION, NUMBER, SPEED, TRUTH
from wiles.sim.core.blueprint import Blueprint
from wiles.sim.core.declare import ENEMY, HERO, RULES, THING
from wiles.sim.core.stage import Stage
from wiles.sim.core.tweak import Tweak, Tweaks
from wiles.sim.core.world import World
from wiles.sim.load.puzzles import may_change
from wiles.space import DIRECTIONS

_KINDS = ENEMY, THING, HERO, RULES


@dataclass(frozen=True)
class Slider:
    script: str
    setting: Setting
    values: tuple[str, ...]
    """One for each notch."""
    usual: int
    """The notch that has the level's own value."""
    overruled_by: tuple[str, ...] = ()
    """The scripts that pass a value of their own for this setting when they spawn this script."""

    @property
    def help(self) -> str:
        if not self.overruled_by:
            return self.setting.help
        caveat = f"No effect where {' or '.join(self.overruled_by)} spawns it with its own value."
        return f"{caveat} {self.setting.help}".strip()

    @property
    def key(self) -> tuple[str, str]:
        return self.script, script_key(self.setting.name)

    def notch(self, tweaks: Tweaks) -> int:
        chosen = (each.value for each in tweaks if each[:2] == self.key)
        return next((self.values.index(v) for v in chosen if v in self.values), self.usual)

    def moved(self, tweaks: Tweaks, notch: int) -> Tweaks:
        """Returns the tweaks with this slider at a notch."""
        others = tuple(each for each in tweaks if each[:2] != self.key)
        return others if notch == self.usual else (*others, Tweak(*self.key, self.values[notch]))


class ScriptSliders(NamedTuple):
    """A script that has sliders."""

    behaviour: Behaviour
    sliders: list[Slider]


def subjects_of(stage: Stage) -> list[ScriptSliders]:
    """The scripts that have sliders, visible enemies first. Pass a stage with no tweaks."""
    first: dict[Behaviour, Blueprint] = {}
    for blueprint in stage.every_blueprint:
        if script_key(blueprint.behaviour.name) != script_key(stage.medal_rules):
            first.setdefault(blueprint.behaviour, blueprint)
    # A default such as `30 / 244` has a value only once it has been run.
    actors = list(World(stage, 0).roster.everyone())
    machines = {each.machine.behaviour: each.machine for each in actors}
    in_sight = {each.machine.behaviour for each in actors if each.look}
    subjects = []
    for behaviour, blueprint in first.items():
        running = machines[behaviour].settings() if behaviour in machines else {}
        if sliders := list(_sliders(stage, behaviour, {**running, **blueprint.settings})):
            subjects.append(ScriptSliders(behaviour, sliders))
    return sorted(
        subjects,
        key=lambda each: (_KINDS.index(each.behaviour.kind), each.behaviour not in in_sight),
    )


def _sliders(stage: Stage, behaviour: Behaviour, known: Mapping[str, Any]) -> Iterator[Slider]:
    script = script_key(behaviour.name)
    in_level = dict.fromkeys(each.behaviour for each in stage.every_blueprint)
    for name, setting in behaviour.settings.items():
        if not may_change(stage.level, script, script_key(name)):
            continue
        value = known[name] if known.get(name) is not None else _written_default(setting)
        if value is not None and (values := _values(setting, value)):
            usual = values.index(as_text(value, setting.type))
            passing = (each.name for each in in_level if (script, name) in each.settings_passed)
            yield Slider(script, setting, values, usual, tuple(passing))


def _written_default(setting: Setting) -> object:
    try:
        return read_value(setting.type, setting.default_text, setting.choices)
    except ValueError:
        return None


def _values(setting: Setting, usual: Any) -> tuple[str, ...]:
    """A slider's values. A tile, an actor, a list or free text has none."""
    type = setting.type
    if type.item:
        return ()
    if setting.choices or type == DIRECTION:
        return tuple(dict.fromkeys([*(setting.choices or DIRECTIONS), as_text(usual, type)]))
    if type == TRUTH:
        return "false", "true"
    if type in (NUMBER, DURATION, SPEED, ANGLE):
        # The script's default sets the range where it can, so that a map's 0 still has one.
        default: Any = _written_default(setting) or 0
        numbers = sorted({*notches(type, max(usual, default, key=abs)), usual})
        return tuple(dict.fromkeys(as_text(number, type) for number in numbers))
    return ()
