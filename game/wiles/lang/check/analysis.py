"""What checking a script finds out, for the compiler and for tools."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from wiles.lang import phrases
from wiles.lang.spans import Span
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import Parameter, Sensor, Type, Verb, Word
from wiles.problems import Problem


class Link(NamedTuple):
    """Another actor's var or setting, as in `pocket.keys` or `other.hp`."""

    rules: str | None
    """The lower-case name of the rules script. None if an actor stands before the dot."""
    definition: tree.Definition
    type: Type


Meaning: TypeAlias = (
    tree.Definition | tree.Local | tree.Routine | Link | Parameter | Sensor | Verb | str
)
"""What a name stands for. A Parameter is given by an event, and a str is a direction."""


class WordUse(NamedTuple):
    word: Word
    span: Span


class Mention(NamedTuple):
    """Text that names something outside the script, such as a look."""

    refers_to: str
    text: str
    span: Span
    setting: str | None
    """The setting whose default this is, if any."""


class Reference(NamedTuple):
    """A use of a name that a script defines, and where that name is defined."""

    span: Span
    definition: Span


class Volatility(IntEnum):
    """What can change an expression's value."""

    CONSTANT = 0
    """It reads only literals, settings and steady sensors."""
    VARS = 1
    """It also reads vars, which change only when a rule runs."""
    TIME = 2
    """It can differ on every tick."""


class Info(NamedTuple):
    """About one expression. It is measured as if each `let` were written out in full."""

    type: Type
    volatility: Volatility = Volatility.CONSTANT
    terms: int = 1
    depth: int = 1


@dataclass
class RoutineEffects:
    """What running a routine or a rule can do, through the routines that it calls too."""

    waits: bool = False
    jumps: bool = False
    """Whether it can change state."""
    terms: int = 0
    depth: int = 0
    """The length of its longest chain of routine calls."""


@dataclass
class Analysis:
    problems: list[Problem] = field(default_factory=list)
    infos: dict[tree.Expression, Info] = field(default_factory=dict)
    meanings: dict[tree.Name, Meaning] = field(default_factory=dict)
    arguments: dict[tree.Call, dict[str, tree.Expression]] = field(default_factory=dict)
    """Each call's arguments, by parameter."""
    generics: dict[tree.Call, Type] = field(default_factory=dict)
    """What the generic type of a word stands for in each call."""
    settings: dict[tree.Call, list[tree.Argument]] = field(default_factory=dict)
    """For each call of a verb such as `spawn`: the arguments that are the new script's settings."""
    order: list[tree.Definition] = field(default_factory=list)
    """The definitions, each after those that it reads."""
    choices: dict[str, tuple[str, ...]] = field(default_factory=dict)
    read: set[str] = field(default_factory=set)
    """The definitions that something reads."""
    local_types: dict[tree.Local, Type] = field(default_factory=dict)
    assigned: dict[tree.Definition | tree.Local, list[tree.Expression]] = field(
        default_factory=dict
    )
    """The values that each var, local and parameter is given after its first."""
    routines: dict[tree.Routine, RoutineEffects] = field(default_factory=dict)
    """The script's own and the shared ones that it calls, each after those that it calls."""
    pass_costs: dict[tree.For, int] = field(default_factory=dict)
    """How many passes of the tick's budget one pass of each loop counts as."""
    named: list[tuple[tree.Expression, Type]] = field(default_factory=list)
    """Expressions that stand where a name or a choice is wanted, each with the wanted type."""
    uses: list[WordUse] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    rules_used: list[str] = field(default_factory=list)
    spawns: list[str] = field(default_factory=list)
    settings_passed: list[tuple[str, str]] = field(default_factory=list)

    def error(self, span: Span, code: str, message: str) -> None:
        self.problems.append(span.problem(code, message))

    def warn(self, span: Span, code: str, message: str) -> None:
        self.problems.append(span.problem(code, message, "warning"))

    def near(self, name: str, known: Iterable[str]) -> str:
        return phrases.near(name, known, self.problems)

    def callee(self, statement: tree.Statement) -> Meaning | None:
        """The verb or routine that a statement calls, if it is a call."""
        return self.meanings.get(statement.name) if isinstance(statement, tree.Call) else None

    def waits(self, statement: tree.Statement) -> bool:
        """Whether this statement, leaving aside any blocks inside it, can take time."""
        match callee := self.callee(statement):
            case Verb():
                return callee.takes_time
            case tree.Routine():
                return self.routines[callee].waits
        return isinstance(statement, tree.Wait | tree.Loop)

    def reachable_from(self, block: tree.Block) -> Iterator[tree.Statement]:
        """Every statement of a block and of the routines that it can call, once each."""
        blocks, seen = [block], set()
        for each in blocks:
            for statement in tree.statements_in(each):
                yield statement
                callee = self.callee(statement)
                if isinstance(callee, tree.Routine) and callee not in seen:
                    seen.add(callee)
                    blocks.append(callee.block)
