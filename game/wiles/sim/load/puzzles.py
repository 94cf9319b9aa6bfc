"""The map properties that make a level a puzzle, which is won by changing one setting."""

from collections.abc import Iterator
from typing import NamedTuple

from wiles.lang.library import Library
from wiles.lang.names import script_key
from wiles.lang.values import read_value
from wiles.lang.vocabulary import TEXT
from wiles.maps.level import Level
from wiles.problems import Problem, suggestion
from wiles.sim.core.options import Option
from wiles.sim.core.tweak import Tweak
from wiles.sim.load.settings import no_such_setting, settings_of

TINKER = Option(
    "tinker", TEXT, "", "Makes it a puzzle. The scripts, or `script.setting`s, that may be changed."
)
SOLUTION = Option(
    "tinker_solution", TEXT, "", "A change that solves the puzzle, such as `turtle.nap = 9s`."
)


class Offer(NamedTuple):
    script: str
    setting: str
    """If empty, any of the script's settings may be changed."""


def offers_of(level: Level) -> list[Offer]:
    return [_names(entry) for entry in TINKER.read(level).split(",") if entry.strip()]


def is_puzzle(level: Level) -> bool:
    return bool(offers_of(level))


def may_change(level: Level, script: str, setting: str) -> bool:
    offers = offers_of(level)
    return not offers or (script, setting) in offers or (script, "") in offers


def solution_of(level: Level) -> Tweak | None:
    names, _, value = SOLUTION.read(level).partition("=")
    return Tweak(*_names(names), value.strip().strip('"')) if names.strip() else None


def lint_puzzle(level: Level, library: Library) -> Iterator[Problem]:
    """These only warn, since an older map may have a property of its own with either name."""
    causes = [(TINKER, _why_unknown(library, offer)) for offer in offers_of(level)]
    if solution := solution_of(level):
        causes.append((SOLUTION, _why_no_solution(level, library, solution)))
    for option, cause in causes:
        if cause:
            message = f"in the map's '{option.name}', {cause}"
            yield Problem(level.path, "bad-puzzle", message, "warning")


def _names(text: str) -> Offer:
    script, _, setting = text.partition(".")
    return Offer(script_key(script.strip()), script_key(setting.strip()))


def _why_unknown(library: Library, offer: Offer) -> str:
    behaviour = library.find(offer.script)
    if behaviour is None:
        near = suggestion(offer.script, library.behaviours)
        return f"no script is named '{offer.script}'.{near}"
    if offer.setting and offer.setting not in settings_of(behaviour):
        return no_such_setting(behaviour, offer.setting)
    return ""


def _why_no_solution(level: Level, library: Library, solution: Tweak) -> str:
    script, name, value = solution
    if not (name and value):
        return "the form should be `script.setting = value`."
    if cause := _why_unknown(library, Offer(script, name)):
        return cause
    if not (is_puzzle(level) and may_change(level, script, name)):
        return f"'{script}.{name}' is not among those that '{TINKER.name}' lists."
    behaviour = library.find(script)
    assert behaviour
    setting = settings_of(behaviour)[name]
    try:
        read_value(setting.type, value, setting.choices)
    except ValueError as error:
        return f"the value cannot be used. {error}"
    return ""
