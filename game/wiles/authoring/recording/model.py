"""What a recording is: all that is needed to play some runs again, and to tell if they differ."""

import zlib
from dataclasses import dataclass, field
from typing import NamedTuple

from wiles.sim.report import plain
from wiles.sim.world import World

CHECKSUM_BYTES = 2


class PackedFile(NamedTuple):
    name: str
    """With no folders."""
    data: bytes = b""
    stock: str | None = None
    """For a built-in picture, which is left out, its path within the built-in maps' folder."""


class Reference(NamedTuple):
    """Where a Tiled file's mention of another leads."""

    holder: PackedFile
    text: str
    target: PackedFile | None
    """None for a picture that was missing, and that the map does without."""


class PackedMap(NamedTuple):
    """A map, and through its references every file that it needs."""

    file: PackedFile
    references: tuple[Reference, ...]


class PackedLevel(NamedTuple):
    """A level and its scripts as they stood at one time."""

    map: PackedMap
    scripts: tuple[tuple[PackedFile, ...], ...]
    """By folder: the enemies of a later one replace those of an earlier one."""


@dataclass
class Run:
    """One go at one level. Whatever was rewound is no part of it."""

    level: PackedLevel
    seed: int
    score: int
    lives: int
    keys: bytearray = field(default_factory=bytearray)
    """One byte for each tick from the first."""
    checksums: bytearray = field(default_factory=bytearray)
    """One for each tick from 0."""
    changes: list[tuple[int, PackedLevel | bool]] = field(default_factory=list)
    """Reloads, and invulnerability on or off, each with the tick after which it was made."""

    def checksum_at(self, tick: int) -> bytes:
        return bytes(self.checksums[tick * CHECKSUM_BYTES : (tick + 1) * CHECKSUM_BYTES])


def checksum(world: World) -> bytes:
    """What goes into it is part of the file format, and is the same on every Python."""
    player = world.player
    facts: list[object] = [world.status, world.score, world.lives]
    facts += player.x, player.y, player.heading
    for enemy in world.enemies:
        machine = enemy.machine
        facts += enemy.id, enemy.x, enemy.y, enemy.heading, machine.state.path, bool(machine.fault)
        facts += map(plain, machine.variables().values())
    return zlib.crc32(ascii(facts).encode()).to_bytes(4)[-CHECKSUM_BYTES:]
