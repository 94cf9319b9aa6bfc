"""What running scripts need from the game that hosts them, apart from the vocabulary."""

from typing import Any, Protocol

from wiles.lang.limits import MOST_PASSES_A_TICK, MOST_PASSES_BY_A_CROWD, PASSES_ALWAYS_ALLOWED
from wiles.lang.vocabulary import Fault


class Scripted(Protocol):
    @property
    def machine(self) -> Any:
        """Its StateMachine, or None if it has no script."""


class Host(Protocol):
    """The `world` that is passed to a StateMachine."""

    @property
    def budget(self) -> "Budget": ...

    def rules_named(self, name: str) -> Scripted | None:
        """The actor that runs the `rules` script with this lower-case name."""


class Budget:
    """Counts the loop passes of one tick. The host keeps one, and resets it before each tick."""

    __slots__ = ("by_machine", "total")

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.total = 0
        self.by_machine: dict[object, int] = {}

    def spend(self, machine: object, passes: int) -> None:
        """Raises Fault past a limit. An actor that loops little never pays for a crowd's work."""
        own = self.by_machine[machine] = self.by_machine.get(machine, 0) + passes
        if own > PASSES_ALWAYS_ALLOWED:
            if own > MOST_PASSES_A_TICK:
                raise Fault(f"more than {MOST_PASSES_A_TICK:,} loop passes in one tick")
            if self.total + passes > MOST_PASSES_BY_A_CROWD:
                limit = f"{MOST_PASSES_BY_A_CROWD:,}"
                raise Fault(f"more than {limit} loop passes in one tick, by all scripts together")
        self.total += passes
