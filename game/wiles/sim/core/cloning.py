"""Copying a world straight to another, for a search that does so thousands of times.

It copies what a snapshot does: every field of every object, except what is `Shared`. It is several
times as fast as taking a snapshot and restoring it, because each class gets a function, written
from its slots, that copies its fields. A snapshot is smaller, and so is better for keeping.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from dataclasses import is_dataclass
from enum import Enum
from itertools import chain
from pathlib import PurePath
from types import FunctionType, NoneType
from typing import Any

from wiles.shared import Shared
from wiles.sim.core.actor import Actor
from wiles.sim.core.world import World

_CONSTANT = (Shared, Enum, PurePath, FunctionType, NoneType, type, int, float, str, bytes, range)


class _Copies(dict[int, Any]):
    """The copy of each object, by the original's id."""

    __slots__ = ("blank_actors",)
    blank_actors: list[tuple[Actor, Actor]]


Copier = Callable[[Any, _Copies], Any]
Filler = Callable[[Any, Any, _Copies], None]


def clone(world: World) -> World:
    copies = _Copies()
    copies.blank_actors = []
    new: World = _copiers[World](world, copies)
    while copies.blank_actors:
        old, blank = copies.blank_actors.pop()
        _fillers[type(old)](old, blank, copies)
    return new


class _Copiers(dict[type, Copier]):
    def __missing__(self, kind: type) -> Copier:
        if issubclass(kind, _CONSTANT):
            _constant.add(kind)
            self[kind] = lambda value, copies: value
        elif issubclass(kind, Actor):
            self[kind], _fillers[kind] = _copy_actor, _filler_for(kind)
        elif kind is list:
            self[kind] = _copy_list
        elif issubclass(kind, tuple | frozenset):
            self[kind] = _copy_immutable
        elif issubclass(kind, dict):
            self[kind] = _copy_dict
        elif issubclass(kind, list | set | deque | bytearray):
            self[kind] = _copy_collection
        else:
            self[kind], _fillers[kind] = _copy_object, _filler_for(kind)
        return self[kind]


_copiers = _Copiers()
_fillers: dict[type, Filler] = {}
_constant: set[type] = {NoneType, bool, int, float, str}
"""The classes met so far whose objects need no copying."""


def _filler_for(kind: type) -> Filler:
    """Writes the function that gives a blank object copies of another's fields."""
    if is_dataclass(kind) and "__setattr__" in vars(kind):
        return _fill_frozen
    lines = ["def fill(old, new, copies):", " pass"]
    for base in kind.__mro__:
        for name in vars(base).get("__slots__", ()):
            lines += [
                f" try: value = old.{name}",
                " except AttributeError: pass",
                f" else: new.{name} = {_COPY_OF_VALUE}",
            ]
    if kind.__dictoffset__:
        lines += [
            " for name, value in vars(old).items():",
            f"  setattr(new, name, {_COPY_OF_VALUE})",
        ]
    names: dict[str, Any] = {"constant": _constant, "copiers": _copiers, "empty": _EMPTY}
    exec("\n".join(lines), names)  # The text holds only the names of this program's own slots.
    filler: Filler = names["fill"]
    return filler


_COPY_OF_VALUE = (
    "value if type(value) in constant or value is empty else copiers[type(value)](value, copies)"
)


def _fill_frozen(old: Any, new: Any, copies: _Copies) -> None:
    for name in old.__dataclass_fields__:
        value = getattr(old, name)
        object.__setattr__(new, name, _copiers[type(value)](value, copies))


def _copy_object(old: Any, copies: _Copies) -> Any:
    if (new := copies.get(id(old))) is None:
        new = copies[id(old)] = object.__new__(type(old))
        _fillers[type(old)](old, new, copies)
    return new


def _copy_actor(old: Actor, copies: _Copies) -> Any:
    """Its fields follow later: each of 2,000 actors may point at the next, too deep to recurse."""
    if (new := copies.get(id(old))) is None:
        new = copies[id(old)] = object.__new__(type(old))
        copies.blank_actors.append((old, new))
        fixed = old.machine.state.traits  # Most actors use this large table as it is.
        copies[id(fixed)] = fixed
    return new


def _copy_immutable(old: Any, copies: _Copies) -> Any:
    for value in old:
        if type(value) not in _constant:
            break
    else:
        return old
    if _is_flat(old):
        return old
    items = _copy_each(old, copies)
    return tuple.__new__(type(old), items) if isinstance(old, tuple) else frozenset(items)


def _copy_list(old: list[Any], copies: _Copies) -> Any:
    """Most are short and hold only constants, for which a plain loop is the quickest test."""
    if (new := copies.get(id(old))) is None:
        new = copies[id(old)] = old.copy()
        for value in old:
            if type(value) not in _constant:
                if type(value) is not tuple or not _is_flat(old):
                    new[:] = _copy_each(old, copies)
                break
    return new


def _copy_collection(old: Any, copies: _Copies) -> Any:
    if (new := copies.get(id(old))) is None:
        new = copies[id(old)] = old.copy()
        if old and type(old) is not bytearray and not _is_flat(old):
            new.clear()
            (new.update if isinstance(new, set) else new.extend)(_copy_each(old, copies))
    return new


def _copy_dict(old: dict[Any, Any], copies: _Copies) -> Any:
    if (new := copies.get(id(old))) is not None:
        return new
    new = copies[id(old)] = old.copy()
    if not old:
        return new
    if not _is_flat(old):
        new.clear()
        pairs = zip(_copy_each(old, copies), _copy_each(old.values(), copies), strict=True)
        dict.update(new, pairs)
        return new
    for key, value in old.items():
        if type(value) not in _constant and value is not _EMPTY:
            new[key] = _copiers[type(value)](value, copies)
    return new


def _copy_each(values: Iterable[Any], copies: _Copies) -> list[Any]:
    return [
        value if type(value) in _constant else _copiers[type(value)](value, copies)
        for value in values
    ]


def _is_flat(values: Collection[Any]) -> bool:
    """Whether it holds only constants, or only tuples of constants, such as tiles."""
    for first in values:
        if type(first) is not tuple:
            return _constant.issuperset(map(type, values))
        only_tuples = _TUPLES.issuperset(map(type, values))
        return only_tuples and _constant.issuperset(map(type, chain.from_iterable(values)))
    return True


_TUPLES = frozenset([tuple])
_EMPTY = ()
"""There is only one empty tuple, and many fields hold it."""
