"""Keeps CPython's inline caches useful in code that players and other actors share.

CPython speeds up each `actor.x` in a function for the one class that it has been seeing there. A
function that runs for a player and then for an enemy on every tick keeps missing those caches,
which costs about an eighth of the tick. A copy of the function has caches of its own, and is
otherwise the same.
"""

from functools import update_wrapper
from inspect import getmembers_static, isfunction
from types import FunctionType
from typing import TypeVar, cast

SomeFunction = TypeVar("SomeFunction")
SomeClass = TypeVar("SomeClass", bound=type)


def copy_of(function: SomeFunction) -> SomeFunction:
    assert isfunction(function)
    code, names = function.__code__.replace(), function.__globals__
    copy = FunctionType(code, names, None, function.__defaults__, function.__closure__)
    copy.__kwdefaults__ = function.__kwdefaults__
    return cast(SomeFunction, update_wrapper(copy, function))


def with_own_methods(kind: SomeClass) -> SomeClass:
    """Gives a class that has no subclasses its own copy of each method that it inherits."""
    for name, method in getmembers_static(kind, isfunction):
        if name not in vars(kind):
            setattr(kind, name, copy_of(method))
    return kind
