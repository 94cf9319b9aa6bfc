"""A level's medals and its fastest run, as the saves keep them."""

import struct
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias

SAMPLE_TICKS = 4
"""A ghost has the player's position at every so many ticks of the level's clock."""
MOST_SAMPLES = 9000
"""Ten minutes. A longer run's ghost stops there."""

_STEP = struct.Struct("<ii")

Point: TypeAlias = tuple[int, int]


class LevelBest(NamedTuple):
    medals: tuple[str, ...] = ()
    """Sorted. They may come from different runs."""
    ticks: int = 0
    """The time of the fastest win."""
    ghost: str = ""
    """That win's path, from `pack_path`."""
    checksum: int = 0
    """Of the map that it was played on."""
    when: str = ""
    """ISO 8601, in UTC."""

    def merged(self, other: "LevelBest") -> "LevelBest":
        """All the medals, and the faster run or, if the map has changed, the later one."""
        if self.checksum == other.checksum:
            run = min(self, other, key=lambda each: (each.ticks, each.when))
        else:
            run = max(self, other, key=lambda each: each.when)
        return run._replace(medals=tuple(sorted({*self.medals, *other.medals})))


def is_level_best(record: object) -> bool:
    return (
        isinstance(record, dict)
        and record.keys() == set(LevelBest._fields)
        and [type(record[name]) for name in LevelBest._fields] == [list, int, str, int, str]
        and all(type(medal) is str for medal in record["medals"])
        and record["ticks"] >= 0
    )


def pack_path(points: Sequence[Point]) -> str:
    """The steps between points repeat, so they compress well."""
    pairs = pairwise([(0, 0), *points[:MOST_SAMPLES]])
    steps = b"".join(_STEP.pack(x - from_x, y - from_y) for (from_x, from_y), (x, y) in pairs)
    return b64encode(zlib.compress(steps, 9)).decode()


def unpack_path(text: str) -> list[Point]:
    """A damaged ghost gives no points, and so is not shown."""
    try:
        data = zlib.decompressobj().decompress(b64decode(text), MOST_SAMPLES * _STEP.size)
        steps = list(_STEP.iter_unpack(data))
    except (ValueError, zlib.error, struct.error):
        return []
    return list(accumulate(steps, lambda at, step: (at[0] + step[0], at[1] + step[1])))
