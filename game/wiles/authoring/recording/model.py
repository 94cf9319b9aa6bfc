"""A recording's data: enough to play its runs again, and to detect any difference."""

import zlib
from collections.abc import MutableSequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from wiles.sim.core.report import plain
from wiles.sim.core.seat import SOLO, Seating
from wiles.sim.core.stage import Stage
from wiles.sim.core.tweak import Tweaks
from wiles.sim.core.world import World

CHECKSUM_BYTES = 2


class PackedFile(NamedTuple):
    name: str
    """The file's name, without folders."""
    data: bytes = b""
    stock: str | None = None
    """For a built-in picture, which is left out, its path within the built-in tilesets folder."""


class FileReference(NamedTuple):
    """A path written in one Tiled file (`text` in `holder`), and the file that it names."""

    holder: PackedFile
    text: str
    target: PackedFile | None
    """None for a picture that was missing, and that the map does not need."""


class PackedMap(NamedTuple):
    """A map and every file that it refers to. The file format calls it a drawing."""

    file: PackedFile
    references: tuple[FileReference, ...]


class PackedLevel(NamedTuple):
    """One version of a map and its scripts. The file format calls it an edition."""

    map: PackedMap
    scripts: tuple[tuple[PackedFile, ...], ...]
    """By folder: the enemies of a later one replace those of an earlier one."""
    first_release: bool = False
    """Whether it was read from a format 1 file."""
    tweaks: Tweaks = ()


class ExtraLives(NamedTuple):
    lives: int


Assist: TypeAlias = bool | ExtraLives
"""A bool turns invulnerability on or off."""


@dataclass
class Run:
    """One attempt at one level, without the ticks that were rewound."""

    level: PackedLevel
    seed: int
    score: int
    lives: int
    keys: MutableSequence[int] = field(default_factory=bytearray)
    """What `World.step` was given on each tick from the first."""
    checksums: bytearray = field(default_factory=bytearray)
    """One for each tick from 0."""
    changes: list[tuple[int, PackedLevel | Assist]] = field(default_factory=list)
    """Reloads and assists, each with the tick after which it was made."""
    seating: Seating = SOLO

    def new_world(self, stage: Stage) -> World:
        return World(stage, self.seed, self.score, self.lives, *self.seating)

    def checksum_at(self, tick: int) -> bytes:
        return bytes(self.checksums[tick * CHECKSUM_BYTES : (tick + 1) * CHECKSUM_BYTES])


def checksum(world: World) -> bytes:
    """Its inputs are part of the file format, and it is the same on every Python version."""
    roster, player = world.roster, world.player
    facts: list[object] = [world.status, world.score, world.lives]
    facts += player.x, player.y, player.heading
    for second in roster.players[1:]:
        facts += second.x, second.y, second.heading, second.seat.score
    for actor in roster.enemies if world.stage.first_release else roster.everyone():
        machine = actor.machine
        facts += actor.id, actor.x, actor.y, actor.heading, machine.state.path, bool(machine.fault)
        facts += map(plain, machine.variables().values())
    return zlib.crc32(ascii(facts).encode()).to_bytes(4)[-CHECKSUM_BYTES:]
