"""A parsed scenario. Each part keeps its position in the file, for error messages."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final, NamedTuple

from wiles.lang.spans import Span
from wiles.problems import Refusal
from wiles.space import TICKS_PER_SECOND

SUFFIX: Final = ".scenario"
SECOND_PLAYER: Final = "player2"

LONGEST_LINE: Final = 500
LARGEST_MAP: Final = 128
MOST_SEEDS: Final = 100
MOST_TICKS: Final = 10 * 60 * TICKS_PER_SECOND


class Property(NamedTuple):
    name: Span
    value: Span


class LegendEntry(NamedTuple):
    """What one character of the map stands for."""

    kind: Span
    properties: tuple[Property, ...]


class Condition(NamedTuple):
    """Such as `turtle.state is shell`."""

    span: Span
    subject: Span | None
    """None for a reading of the whole game, such as `score`."""
    reading: Span | None
    """None in `SUBJECT is gone`."""
    operator: str
    value: Span


class ScenarioStep(NamedTuple):
    word: str
    span: Span
    ticks: int | None = None
    keys: int = 0
    conditions: tuple[Condition, ...] = ()
    seat: int = 0
    """Whose keys they are."""


@dataclass
class Setup:
    rows: list[Span] = field(default_factory=list)
    legend: dict[str, LegendEntry] = field(default_factory=dict)
    properties: dict[str, Property] = field(default_factory=dict)
    seeds: range = range(1)
    invulnerable: bool = False
    players: int = 1


@dataclass
class Scenario:
    title: Span
    setup: Setup
    steps: list[ScenarioStep] = field(default_factory=list)


def scenario_file_for(script: Path) -> Path:
    """Where a script's scenarios are kept. The file may not exist."""
    return script.parent / "tests" / (script.stem + SUFFIX)


def subspan(span: Span, start: int, end: int | None = None) -> Span:
    """Part of a span's text, without the blanks around it."""
    text = span.text[start:end]
    start += len(text) - len(text.lstrip())
    return Span(span.file, span.line, span.column + start, len(text.strip()), span.excerpt)


def split(span: Span, separator: str) -> list[Span]:
    """The parts between the matches of a pattern."""
    edges = [0, *(edge for found in re.finditer(separator, span.text) for edge in found.span())]
    return [subspan(span, *edges[index : index + 2]) for index in range(0, len(edges), 2)]


def groups(span: Span, pattern: str, form: str) -> list[Span]:
    """The groups of a pattern that the whole span must match. An unmatched group is empty."""
    found = re.fullmatch(pattern, span.text)
    if found is None:
        raise error_at(span, "bad-line", f"This should read like {form}.")
    return [
        subspan(span, span.length) if text is None else subspan(span, *found.span(number))
        for number, text in enumerate(found.groups(), 1)
    ]


def error_at(span: Span, code: str, message: str) -> Refusal:
    return Refusal(span.problem(code, message))
