"""Keeps syntax trees, so that a script is parsed again only when it changes.

Those of the shipped scripts are also kept between runs, in the user's cache folder, since every
level waits for them. An author's scripts are few, and come and go.
"""

import pickle
import sys
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from wiles import content
from wiles.files import write_atomically
from wiles.lang.syntax.parser import ParsedFile, parse, parser_cache_folder

_HAS_DISK = sys.platform != "emscripten"  # A web page's files are lost when it closes.


@lru_cache(maxsize=256)
def tree_of(file: Path, text: str) -> ParsedFile:
    is_shipped = any(map(file.is_relative_to, (content.BEHAVIOURS, content.TILED_MAPS)))
    return (
        through_disk(parser_cache_folder(), file, text)
        if is_shipped and _HAS_DISK
        else parse(file, text)
    )


def through_disk(folder: Path, file: Path, text: str) -> ParsedFile:
    """Each script has one entry, which begins with a digest of all that its tree depends on."""
    entry = folder / f"{sha256(bytes(file)).hexdigest()[:24]}.tree"
    digest = sha256(_code_version() + text.encode()).digest()
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        if (stored := entry.read_bytes()).startswith(digest):
            kept: ParsedFile = pickle.loads(stored[len(digest) :])
            return kept
    parsed = parse(file, text)
    with suppress(OSError, RecursionError):  # Without its entry, the next run is only slower.
        write_atomically(entry, digest + pickle.dumps(parsed))
    return parsed


@cache
def _code_version() -> bytes:
    """Changes with an upgrade, and with any edit of the language's own code."""
    language = Path(__file__).parent.parent
    files = sorted([*language.glob("*.py"), *language.glob("syntax/*.*")])
    return sha256(b"".join(path.read_bytes() for path in files)).digest()
