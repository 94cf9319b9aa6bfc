"""What checking an flat finds out, for the compiler and for tools."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from wiles.lang.spans import Span
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import Parameter, Referent, Sensor, Type, Verb, Word
from wiles.problems import Problem

Meaning: TypeAlias = tree.Definition | Parameter | Sensor | Verb | str
"""What a name stands for. A Parameter is given by an event, and a str is a direction."""


class Use(NamedTuple):
    word: Word
    span: Span


class Mention(NamedTuple):
    """Text that names something outside the script, such as a look."""

    refers_to: Referent
    text: str
    span: Span
    setting: str | None
    """The setting whose default this is, if any."""


class Reference(NamedTuple):
    """A use of one of the script's own names, and where that name is defined."""

    span: Span
    definition: Span


class Volatility(IntEnum):
    """What can change an expression's value."""

    CONSTANT = 0
    """It rests on literals, settings and steady sensors."""
    VARS = 1
    """It also reads vars, which change only when a rule runs."""
    TIME = 2


class Info(NamedTuple):
    """About one expression. It is measured as if each `let` were written out in full."""

    type: Type
    volatility: Volatility = Volatility.CONSTANT
    terms: int = 1
    depth: int = 1


@dataclass
class Analysis:
    problems: list[Problem] = field(default_factory=list)
    infos: dict[tree.Expression, Info] = field(default_factory=dict)
    meanings: dict[tree.Name, Meaning] = field(default_factory=dict)
    arguments: dict[tree.Call, dict[str, tree.Expression]] = field(default_factory=dict)
    """Each call's arguments, by parameter."""
    order: list[tree.Definition] = field(default_factory=list)
    """The definitions, each after those that it reads."""
    choices: dict[str, tuple[str, ...]] = field(default_factory=dict)
    read: set[str] = field(default_factory=set)
    """The definitions that something reads."""
    uses: list[Use] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)

    def error(self, span: Span, code: str, message: str) -> None:
        self.problems.append(span.problem(code, message))

    def warn(self, span: Span, code: str, message: str) -> None:
        self.problems.append(span.problem(code, message, "warning"))
