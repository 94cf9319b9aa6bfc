"""Parses the steps: lines that press keys, let time pass or state an expectation."""

import re

from wiles.authoring.scenarios.syntax import (
    MOST_TICKS,
    SECOND_PLAYER,
    Condition,
    Scenario,
    ScenarioStep,
    error_at,
    groups,
    split,
    subspan,
)
from wiles.lang.spans import Span
from wiles.lang.values import read_value
from wiles.lang.vocabulary import DURATION
from wiles.sim.core.keys import parse_keys

# Each word's pattern has three groups: keys, a time and conditions. An example follows it.
_TIMED = r"()\s+([^:]+):(.+)"
_UNTIMED = r"()()\s*:(.+)"
FORMS = {
    "hold": (r"\s+([^:]+?)(?:\s+for\s+([^:]+))?()", "hold right+run for 2s"),
    "press": (r"\s+([^:]+)()()", "press action"),
    "release": (r"()()()", "release"),
    "wait": (r"()\s+([^:]+)()", "wait 30 ticks"),
    "now": (_UNTIMED, "now: score is 0"),
    "at": (_TIMED, "at tick 30: turtle.tile is 3, 1"),
    "by": (_TIMED, "by tick 90: turtle.state is shell"),
    "after": (_TIMED, "after 2s: turtle.heading is left"),
    "within": (_TIMED, "within 2s: turtle.state is shell"),
    "for": (_TIMED, "for 2s: turtle.state is shell"),
    "always": (_UNTIMED, "always: lives is 3"),
    "never": (_UNTIMED, "never: turtle.state is sliding"),
}
ABSOLUTE_TIMES = ("at", "by")
"""These words' times count from tick 0. Other words' times count from the previous step."""
INVARIANTS = ("always", "never")

_CONDITION = r"(\w+)(?:\.(\w+))?\s*(\bis\s+not\b|\bis\b|[=!<>]=|[<>])(.+)"
_OPERATORS = {"==": "is", "!=": "is not"}


def read_step(word: str, line: Span) -> ScenarioStep:
    if word == SECOND_PLAYER:
        form = f"`{word} hold right`, `{word} press action` or `{word} release`"
        step, verb = groups(line, word + r"\s+((hold|press|release)\b.*)", form)
        return read_step(verb.text, step)._replace(span=line, seat=1)
    pattern, example = FORMS[word]
    keys, time, conditions = groups(line, word + pattern, f"`{example}`")
    try:
        held = parse_keys(keys.text)
    except ValueError as cause:
        raise error_at(keys, "bad-value", f"{cause} Join several with `+`.") from None
    ticks = _read_time(time, word) if time.text else None
    parts = split(conditions, r"\sand\s") if conditions.text else []
    return ScenarioStep(word, line, ticks, held, tuple(map(_read_condition, parts)))


def check_steps(scenario: Scenario) -> None:
    """Refuses a scenario that is too long, or that could pass without checking anything."""
    if not any(step.conditions for step in scenario.steps):
        message = f"This scenario expects nothing. Add a line such as `{FORMS['within'][1]}`."
        raise error_at(scenario.title, "incomplete", message)
    latest, unchecked = 0, None
    for step in scenario.steps:
        if step.seat >= scenario.setup.players:
            message = "There is no second player. Add `players: 2` above the steps."
            raise error_at(step.span, "incomplete", message)
        ticks = 1 if step.word == "press" else step.ticks or 0
        latest = max(latest, ticks) if step.word in ABSOLUTE_TIMES else latest + ticks
        if latest > MOST_TICKS:
            message = f"This could run past tick {MOST_TICKS:,}, the limit."
            raise error_at(step.span, "too-large", message)
        unchecked = step if step.word in INVARIANTS else None if ticks else unchecked
    if unchecked:
        message = (
            f"`{unchecked.word}` watches the steps after it, and no time passes in them."
            " Move it up, or add a line such as `wait 5s`."
        )
        raise error_at(unchecked.span, "incomplete", message)


def _read_time(time: Span, word: str) -> int:
    numbered = re.fullmatch(r"tick\s+(\S+)", time.text) if word in ABSOLUTE_TIMES else None
    try:
        ticks = read_value(DURATION, f"{numbered[1]} ticks" if numbered else time.text)
    except ValueError as cause:
        raise error_at(time, "bad-value", str(cause)) from None
    assert isinstance(ticks, int)
    if ticks < 0:
        raise error_at(time, "bad-value", "A time cannot be negative.")
    return ticks


def _read_condition(text: Span) -> Condition:
    form = "`turtle.state is shell`, `turtle.x > 3` or `score is 100`"
    first, second, sign, value = groups(text, _CONDITION, form)
    operator = _OPERATORS.get(sign.text, " ".join(sign.text.split()))
    if not second.text and value.text == "gone":
        return Condition(text, first, None, operator, value)
    if value.length > 1 and value.text[0] == value.text[-1] == '"':
        value = subspan(value, 1, -1)
    if second.text:
        return Condition(text, first, second, operator, value)
    return Condition(text, None, first, operator, value)
