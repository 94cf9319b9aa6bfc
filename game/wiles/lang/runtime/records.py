"""What a state machine tells an inspector."""

from typing import NamedTuple

from wiles.lang.spans import Span


class Change(NamedTuple):
    age: int
    source: str
    target: str
    """Both are dotted paths."""
    event: str
    """An event's name, or `after`, `every`, `when` or `do`."""
    span: Span
    """The `goto`."""


class Timer(NamedTuple):
    label: str
    ticks_left: int
    state: str
    span: Span
