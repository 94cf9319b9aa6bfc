"""One general snapshot, on which rewind, replay and the autoplayer all rest.

A world is plain data, so pickling it copies every field, including ones added tomorrow. What
is `Shared` (the level, compiled scripts, path caches) is only pointed at. The bytes never leave
this process.

Pickling recurses, and a script can have each of 2,000 actors point at the next. So an actor is
first written as a blank, and its fields follow once the world is done.
"""

import io
import pickle
from dataclasses import dataclass
from operator import getitem
from typing import Any

from wiles.shared import Shared
from wiles.sim.core.actor import Actor
from wiles.sim.core.world import World


@dataclass(frozen=True, slots=True)
class Snapshot:
    data: bytes
    shared: list[Shared]

    def restore(self) -> World:
        reader = _Reader(self)
        world: World = reader.load()
        while reader.load():
            pass
        return world


def snapshot(world: World) -> Snapshot:
    buffer = io.BytesIO()
    writer = _Writer(buffer)
    writer.dump(world)
    while blanks := writer.blanks:
        writer.blanks = []
        writer.dump(blanks)
    writer.dump([])
    return Snapshot(buffer.getvalue(), writer.shared)


def _shared_at(index: int) -> Shared:
    """Only its name is used: a reader puts its own snapshot's list in its place."""
    raise LookupError(index)


class _Blank:
    """Read back, it fills in the fields of an actor that has been read already."""

    __slots__ = ("actor",)

    def __init__(self, actor: Actor) -> None:
        self.actor = actor


class _Writer(pickle.Pickler):
    def __init__(self, buffer: io.BytesIO) -> None:
        super().__init__(buffer, pickle.HIGHEST_PROTOCOL)
        self.shared: list[Shared] = []
        self.blanks: list[_Blank] = []

    # Unlike persistent_id, this is not called for numbers, text and containers.
    def reducer_override(self, value: object) -> Any:
        if isinstance(value, Shared):
            self.shared.append(value)
            return _shared_at, (len(self.shared) - 1,)
        if isinstance(value, Actor):
            self.blanks.append(_Blank(value))
            return object.__new__, (type(value),)
        if type(value) is _Blank:
            return getitem, ((value.actor,), 0), value.actor.__getstate__()
        return NotImplemented


class _Reader(pickle.Unpickler):
    def __init__(self, taken: Snapshot) -> None:
        super().__init__(io.BytesIO(taken.data))
        self.shared = taken.shared

    def find_class(self, module: str, name: str) -> Any:
        if name == _shared_at.__name__:
            return self.shared.__getitem__
        return super().find_class(module, name)
