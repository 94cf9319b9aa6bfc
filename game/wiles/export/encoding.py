"""Turns files into text that an HTML file can hold. `page/files.js` turns it back."""

import gzip
import json
from array import array
from base64 import a85encode
from itertools import chain, pairwise

import zstandard

from wiles.export.program import Files


def for_the_browser(data: bytes) -> bytes:
    """A file that is read before Python has started, or without it. Browsers know only gzip."""
    return _ascii85(gzip.compress(data, 7, mtime=0))


def for_python(files: Files, level: int) -> bytes:
    """Files for Python's file system, as a line of JSON with paths and sizes and then contents.

    Python unpacks them, so they can be in Zstandard, which makes bytecode a quarter smaller than
    gzip does. `level` is its effort, from 1 to 19.
    """
    # Files of one type compress better together.
    paths = sorted(files, key=lambda path: (path.rpartition(".")[2], path))
    index = json.dumps([(path, len(files[path])) for path in paths]).encode()
    contents = (_as_steps(files[path]) if path.endswith(".wav") else files[path] for path in paths)
    return _ascii85(zstandard.compress(b"".join([index, b"\n", *contents]), level))


def _as_steps(data: bytes) -> bytes:
    """The differences between 16-bit samples, low bytes first. They compress better."""
    even = len(data) // 2 * 2
    samples = array("H", data[:even])
    steps = array("H", [(b - a) & 0xFFFF for a, b in pairwise(chain([0], samples))]).tobytes()
    return steps[::2] + steps[1::2] + data[even:]


def _ascii85(data: bytes) -> bytes:
    # Ascii85 is 6% shorter than base64. It has no use for `v`, which here stands in for `<`.
    return a85encode(data).replace(b"z", b"!!!!!").replace(b"<", b"v")
