"""One general snapshot, on which rewind, replay and the autoplayer all rest.

A world is plain data, so pickling it copies every field, including ones added tomorrow. What
is `Shared` (the level, compiled scripts, path caches) is only pointed at. The bytes never leave
this process.
"""

import io
import pickle
from dataclasses import dataclass
from typing import Any

from wiles.shared import Shared
from wiles.sim.world import World


@dataclass(frozen=True, slots=True)
class Snapshot:
    data: bytes
    shared: list[Shared]

    def restore(self) -> World:
        world: World = _Reader(self).load()
        return world


def snapshot(world: World) -> Snapshot:
    buffer = io.BytesIO()
    writer = _Writer(buffer)
    writer.dump(world)
    return Snapshot(buffer.getvalue(), writer.shared)


def _shared_at(index: int) -> Shared:
    """Only its name is used: a reader puts its own snapshot's list in its place."""
    raise LookupError(index)


class _Writer(pickle.Pickler):
    def __init__(self, buffer: io.BytesIO) -> None:
        super().__init__(buffer, pickle.HIGHEST_PROTOCOL)
        self.shared: list[Shared] = []

    # Unlike persistent_id, this is not called for numbers, text and containers.
    def reducer_override(self, value: object) -> Any:
        if not isinstance(value, Shared):
            return NotImplemented
        self.shared.append(value)
        return _shared_at, (len(self.shared) - 1,)


class _Reader(pickle.Unpickler):
    def __init__(self, taken: Snapshot) -> None:
        super().__init__(io.BytesIO(taken.data))
        self.shared = taken.shared

    def find_class(self, module: str, name: str) -> Any:
        if name == _shared_at.__name__:
            return self.shared.__getitem__
        return super().find_class(module, name)
