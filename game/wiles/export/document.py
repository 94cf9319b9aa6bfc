"""Puts a packed game, Python, the editor and the page's own code into one HTML file.

Large files go in as gzip and Ascii85, in pieces, so that a progress bar can count them as they
arrive. The page's modules go in as `data:` URLs in an import map, so that no bundler is needed.
"""

import gzip
import json
import re
from array import array
from base64 import a85encode, b64encode
from collections.abc import Iterator
from html import escape
from itertools import chain, pairwise
from pathlib import Path
from typing import Final

from wiles import content
from wiles.export import pins
from wiles.export.downloads import fetch
from wiles.export.game_files import PackedGame
from wiles.export.licences import licences
from wiles.export.program import STANDARD_LIBRARY, Files, compiled, program_files
from wiles.lang.limits import LARGEST_SCRIPT
from wiles.problems import printable

PAGE: Final = Path(__file__).parent / "page"
_PIECE = 500_000  # A multiple of Ascii85's five characters.
_INLINE_SCRIPT = "support.js"


def build_page(game: PackedGame, storage_id: str, *, editor: bool, online: bool) -> str:
    """Raises a ToolError if the runtime cannot be fetched or run."""
    program = program_files()
    packages = [pins.RUNTIME, *([pins.EDITOR] if editor else [])]
    embedded: Files = {}
    remote: dict[str, dict[str, str]] = {}
    for package in packages:
        folder = None if online else fetch(package)
        for file, digest in package.files.items():
            if folder:
                embedded[Path(file).name] = (folder / file).read_bytes()
            else:
                integrity = f"sha256-{b64encode(bytes.fromhex(digest)).decode()}"
                remote[Path(file).name] = {"url": package.url_of(file), "integrity": integrity}
    if not online:
        program, embedded[STANDARD_LIBRARY] = compiled(program)
    embedded["files"] = _archive(program | game.files)

    title = printable(game.title)
    pieces = [piece for name, data in embedded.items() for piece in _pieces(name, data)]
    settings = {
        "title": title,
        "id": storage_id,
        "pieces": len(pieces),
        "remote": remote,
        "largestScript": LARGEST_SCRIPT,
        "grammar": json.loads(content.FOE_GRAMMAR.read_bytes())["patterns"] if editor else None,
    }
    return _filled(
        (PAGE / "index.html").read_text("utf-8"),
        title=escape(title),
        hosts=pins.CDN if online else "",
        icon=_data_url("image/png", (content.ASSETS / "icon.png").read_bytes()),
        style=f"<style>\n{(PAGE / 'style.css').read_text('utf-8')}</style>",
        support=f"<script>\n{(PAGE / _INLINE_SCRIPT).read_text('utf-8')}</script>",
        settings=_script_json(settings),
        imports=_script_json({"imports": dict(_modules())}),
        licences=escape(licences(runtime=not online, editor=editor and not online)),
        pieces="\n".join(pieces),
    )


def is_web_page(path: Path) -> bool:
    with path.open("rb") as file:
        return re.search(rb"<(!doctype html|html)\b", file.read(1024), re.IGNORECASE) is not None


def _filled(template: str, **values: str) -> str:
    """In one pass, so that a title cannot bring in a placeholder of its own."""
    return re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], template)


def _script_json(value: object) -> str:
    """JSON that cannot end the script element that it is in."""
    return json.dumps(value).replace("<", "\\u003c")


def _data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def _modules() -> Iterator[tuple[str, str]]:
    for path in sorted(PAGE.glob("*.js")):
        if path.name != _INLINE_SCRIPT:
            name = f"page/{path.name}"
            source = path.read_bytes() + f"//# sourceURL={name}\n".encode()
            yield name, _data_url("text/javascript", source)


def _archive(files: Files) -> bytes:
    """A line of JSON with each file's path and size, and then their contents."""
    # Files of one type compress better together.
    paths = sorted(files, key=lambda path: (path.rpartition(".")[2], path))
    index = json.dumps([(path, len(files[path])) for path in paths]).encode()
    contents = (_as_steps(files[path]) if path.endswith(".wav") else files[path] for path in paths)
    return b"".join([index, b"\n", *contents])


def _as_steps(data: bytes) -> bytes:
    """The differences between 16-bit samples, low bytes first. They compress better."""
    even = len(data) // 2 * 2
    samples = array("H", data[:even])
    steps = array("H", ((b - a) & 0xFFFF for a, b in pairwise(chain([0], samples)))).tobytes()
    return steps[::2] + steps[1::2] + data[even:]


def _pieces(name: str, data: bytes) -> Iterator[str]:
    # Ascii85 is 6% shorter than base64. It has no use for `v`, which here stands in for `<`.
    text = a85encode(gzip.compress(data, 7, mtime=0)).decode()
    text = text.replace("z", "!!!!!").replace("<", "v")
    for start in range(0, len(text), _PIECE):
        piece = text[start : start + _PIECE]
        yield f'<script type="text/plain" data-file="{name}">{piece}</script>'
