"""What suspends an actor, and how that is described."""

from collections.abc import Sequence

from wiles.lang.compile.program import Program
from wiles.lang.limits import MOST_CHANGES_A_TICK
from wiles.lang.runtime.records import Change
from wiles.lang.spans import Span
from wiles.lang.vocabulary import Fault

FAULTS = (Fault, ArithmeticError, RecursionError)
"""Anything else is a bug in Wiles, and is left to surface."""


class EndlessCycle(Fault):
    def __init__(self, changes: Sequence[Change]) -> None:
        last = changes[-1]
        self.span = last.span
        earlier = [index for index, change in enumerate(changes[:-1]) if change.span is last.span]
        names = " -> ".join(change.target for change in changes[max(earlier, default=0) :])
        super().__init__(f"more than {MOST_CHANGES_A_TICK} changes of state in one tick: {names}")


def place_of(error: BaseException, program: Program) -> Span | None:
    """The innermost place in this program at which the error arose."""
    span = error.span if isinstance(error, EndlessCycle) else None
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_globals is program.namespace:
            span = program.sites[trace.tb_lineno]
        trace = trace.tb_next
    return span


def cause_of(error: BaseException) -> str:
    if isinstance(error, ZeroDivisionError):
        return "division by zero"
    if isinstance(error, ArithmeticError):
        return "a number has run away"
    if isinstance(error, RecursionError):
        return "too many actors set one another off at once"
    return str(error)
