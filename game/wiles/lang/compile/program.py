"""The compiled form of a script: tables of small functions, shared by all actors that run it.

A compiled function is called as `run(machine, me, world)`; a handler also gets what its event
gives. It returns a Jump if it reached a `goto`, False if its condition did not hold, and
otherwise None. It never changes state itself: that is the StateMachine's work.

Each `after`, `every`, `when` and `do` of an active state owns one of the machine's clocks, which
holds the age at which it next runs. Entering a state sets its clocks to later ticks and leaving
it sets them to NEVER. So a state that was just entered or left runs nothing more in that tick,
and a StateMachine with no clock due has nothing to do.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, TypeAlias

from wiles.lang.check.analysis import Volatility
from wiles.lang.check.inherit import FlatState
from wiles.lang.spans import Span
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import Type
from wiles.shared import Shared

NEVER: Final = 1 << 60

Function: TypeAlias = Callable[..., Any]


@dataclass(slots=True, eq=False, repr=False)
class Formula:
    run: Function
    volatility: Volatility
    digest: int
    """The same after a reload if it, and every definition that it reads, is unchanged."""


@dataclass(slots=True, eq=False, repr=False)
class Slot:
    """A setting or a var. Its value is `machine.values[index]`."""

    name: str
    index: int
    is_var: bool
    type: Type
    initial: Formula


@dataclass(slots=True, eq=False, repr=False)
class Task:
    """An `after`, `every`, `when` or `do`."""

    rule: tree.Rule
    clock: int
    run: Function
    delay: Formula | None = None
    frame: tuple[int, ...] = ()
    """For a `do`: its memory as it begins. The first item is the step at which it goes on."""
    digest: int = 0
    """For a `do`: the same after a reload if its memory still means the same."""


class State(Shared):
    """A state, or at the root the script itself, whose name and path are empty."""

    __slots__ = (  # noqa: RUF023 (grouped by meaning)
        "name", "path", "flat", "parent", "depth", "chain", "route", "resumable",
        "events", "handlers", "on_enter", "on_exit",
        "tasks", "sequence", "active_tasks", "start_timers", "has_when", "polled",
        "traits", "formulas", "volatile_traits",
    )  # fmt: skip

    route: "tuple[State, ...]"
    """From the root, through this state, down to the innermost state that is entered first."""
    resumable: bool
    """Whether a `resume` leads to it, so that its active children are noted when it is left."""
    events: frozenset[str]
    """The events that it or an ancestor handles."""
    handlers: dict[str, tuple[Function, ...]]
    on_enter: tuple[Function, ...]
    on_exit: tuple[Function, ...]

    tasks: tuple[Task, ...]
    sequence: Task | None
    """Its `do`, which is also among its tasks."""
    active_tasks: tuple[tuple[Task, ...], ...]
    """Its own tasks and each ancestor's, innermost first."""
    start_timers: Function | None
    """Runs on entering, and sets the clocks of its timers and `when`s."""
    has_when: bool
    """Whether it or an ancestor has a `when`."""
    polled: bool
    """Whether it has work on every tick: a `when`, or a trait that time can change."""

    traits: dict[str, Any]
    """Every trait's value here, except those with formulas. Actors share it and never change it."""
    formulas: dict[str, Formula]
    volatile_traits: tuple[tuple[str, Function], ...]
    """The formulas that are worked out again whenever a rule may have run."""

    def __init__(self, flat: FlatState, parent: "State | None") -> None:
        self.name = flat.name
        self.path: str = f"{parent.path}.{self.name}" if parent and parent.path else self.name
        self.flat = flat
        self.parent = parent
        self.chain: tuple[State, ...] = (*parent.chain, self) if parent else (self,)
        self.depth = len(self.chain) - 1

    def __repr__(self) -> str:
        return f"State({self.path!r})"


@dataclass(slots=True, eq=False, repr=False)
class Jump:
    target: State
    keyword: str
    """`goto`, `restart` or `resume`."""
    span: Span


@dataclass(eq=False, repr=False)
class Program:
    root: State
    states: dict[str, State]
    slots: tuple[Slot, ...]
    """In the order in which they are worked out."""
    slots_by_key: dict[str, Slot]
    """For other scripts; see links.py."""
    clocks: int
    depth: int
    """The most states that are active at once, counting the root."""
    defaults: dict[str, Any]
    """Each trait's value where no state gives one."""
    kept_on_fault: tuple[str, ...]
    """The traits that a suspended actor keeps."""
    sites: list[Span]
    """The compiled code's line numbers are positions in this list."""
    namespace: dict[str, Any]
    """The compiled code's globals: all that it can reach."""
