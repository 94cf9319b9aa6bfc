"""Decoding a tile layer's gids, in any encoding. Decompression stops at the declared size."""

import base64
import struct
import sys
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from wiles.maps import limits
from wiles.maps.node import TiledNode, quoted
from wiles.space import Cell

LARGEST_GID = 0xFFFFFFFF


class Block(NamedTuple):
    """A rectangle of gids in reading order: a whole layer, or one chunk of an infinite one."""

    left: int
    top: int
    width: int
    height: int
    gids: Sequence[int]

    def cell_of(self, gid: int) -> Cell:
        row, column = divmod(self.gids.index(gid), self.width)
        return self.left + column, self.top + row


def read_block(layer: TiledNode, infinite: bool, quota: limits.Quota) -> Block | None:
    """A layer's tiles as one rectangle, or None if nothing is painted."""
    data = layer.first("data")
    if data is None:
        raise layer.refusal("bad-tile-data", "it has no tile data.")
    chunks = data.all("chunk")
    if chunks or (infinite and not data.text.strip()):
        parts = [_decode(chunk, chunk, data, quota) for chunk in chunks]
    else:
        parts = [_decode(layer, data, data, quota)]
    painted = [part for part in parts if any(part.gids)]
    if not painted:
        return None
    if not (chunks or infinite):
        return painted[0]
    return _stitch(layer, painted, quota, sum(len(part.gids) for part in parts))


def _decode(frame: TiledNode, holder: TiledNode, data: TiledNode, quota: limits.Quota) -> Block:
    """`frame` gives the rectangle, `holder` the text and `data` its encoding."""
    width, height = frame.integer("width"), frame.integer("height")
    limits.check_area(frame, width, height)
    count = width * height
    quota.spend(frame, count)
    if data.choice("encoding", ("csv", "base64"), "csv") == "csv":
        gids = _from_csv(holder, count)
    else:
        compression = data.choice("compression", ("", "zlib", "gzip", "zstd"), "")
        gids = _from_base64(holder, compression, count)
    if len(gids) != count:
        found = f"only {len(gids):,}" if len(gids) < count else "more"
        cause = f"{width} x {height} needs {count:,} tiles, but the tile data has {found}."
        raise holder.refusal("bad-tile-data", cause)
    return Block(*frame.position(), width, height, gids)


def _from_csv(node: TiledNode, count: int) -> Sequence[int]:
    text = node.text.strip().removesuffix(",")
    gids: list[int] = []
    for word in text.split(",", count + 1)[: count + 1] if text else ():
        try:
            gid = int(word)
        except ValueError:
            gid = -1
        if not 0 <= gid <= LARGEST_GID:
            cause = f"entry {len(gids) + 1} of the tile data, {quoted(word.strip())}, is no tile."
            raise node.refusal("bad-tile-data", cause)
        gids.append(gid)
    return gids


def _from_base64(node: TiledNode, compression: str, count: int) -> Sequence[int]:
    try:
        raw = base64.b64decode("".join(node.text.split()), validate=True)
        # Unpacking one extra tile is enough to detect data that is too long.
        raw = _unpack(raw, compression, 4 * (count + 1))
    except (ValueError, zlib.error) as error:
        cause = f"the {compression or 'base64'} tile data is damaged: {error}."
        raise node.refusal("bad-tile-data", cause) from None
    if len(raw) % 4:
        raise node.refusal("bad-tile-data", "the tile data stops in the middle of a tile.")
    return struct.unpack(f"<{len(raw) // 4}I", raw)


def _unpack(packed: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return packed[:most]
    if compression == "zstd":
        return _unpack_zstd(packed, most)
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)  # 32: either header, zlib's or gzip's.
    raw = unpacker.decompress(packed, most)
    if len(raw) < most and not unpacker.eof:
        raise ValueError("it is cut short")
    return raw


def _unpack_zstd(packed: bytes, most: int) -> bytes:
    """The decoder is imported late: few maps need it, and it slows start-up."""
    if sys.version_info >= (3, 14):  # An exported page has this Python, and no zstandard.
        from compression.zstd import ZstdDecompressor, ZstdError

        try:
            return ZstdDecompressor().decompress(packed, most)
        except ZstdError as error:
            raise ValueError(error) from None
    else:
        import zstandard

        try:
            return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
        except zstandard.ZstdError as error:
            raise ValueError(error) from None


def _stitch(layer: TiledNode, chunks: list[Block], quota: limits.Quota, spent: int) -> Block:
    """The smallest rectangle that holds every painted tile of the chunks."""
    painted = [
        (chunk.left + index % chunk.width, chunk.top + index // chunk.width, gid)
        for chunk in chunks
        for index, gid in enumerate(chunk.gids)
        if gid
    ]
    columns, rows, _ = zip(*painted, strict=True)
    left, top = min(columns), min(rows)
    width, height = max(columns) - left + 1, max(rows) - top + 1
    limits.check_area(layer, width, height, "its painted tiles span")
    quota.spend(layer, max(0, width * height - spent))
    gids = [0] * (width * height)
    for x, y, gid in painted:
        gids[(y - top) * width + x - left] = gid
    return Block(left, top, width, height, gids)
