"""Puts a packed game, Python, the editor and the page's own code into one HTML file.

Large files go in as text, in pieces, so that a progress bar can count them as they arrive.
The page's modules go in as `data:` URLs in an import map, so that no bundler is needed.
"""

import json
import re
from base64 import b64encode
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Final

from wiles import content
from wiles.export import pins
from wiles.export.downloads import fetch
from wiles.export.encoding import for_python, for_the_browser
from wiles.export.game_files import PackedGame
from wiles.export.licences import licences
from wiles.export.program import Files, program_files
from wiles.export.runtime import PROGRAM, encoded_runtime
from wiles.lang.limits import LARGEST_SCRIPT
from wiles.problems import printable

PAGE: Final = Path(__file__).parent / "page"
_PIECE = 500_000  # A multiple of Ascii85's five characters.
_QUICK = 9
"""A level of compression for what is packed again on every export."""
_INLINE_SCRIPT = "support.js"


def build_page(game: PackedGame, storage_id: str, *, editor: bool, online: bool) -> str:
    """Raises a ToolError if the runtime cannot be fetched or run."""
    packages = [pins.RUNTIME, *([pins.EDITOR] if editor else [])]
    embedded = _sources() if online else _everything(editor)
    embedded["game"] = for_python(game.files, _QUICK)

    title = printable(game.title)
    pieces = [piece for name, text in embedded.items() for piece in _pieces(name, text)]
    settings = {
        "title": title,
        "id": storage_id,
        "pieces": len(pieces),
        "remote": dict(_remote_files(packages)) if online else {},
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


def _sources() -> Files:
    """Without Node.js there is no bytecode, and the page compiles the program as it starts."""
    return {PROGRAM: for_python(program_files(), _QUICK)}


def _everything(editor: bool) -> Files:
    texts = encoded_runtime(program_files())
    if editor:
        folder = fetch(pins.EDITOR)
        for file in pins.EDITOR.files:
            texts[Path(file).name] = for_the_browser((folder / file).read_bytes())
    return texts


def _remote_files(packages: list[pins.Package]) -> Iterator[tuple[str, dict[str, str]]]:
    for package in packages:
        for file, digest in package.files.items():
            integrity = f"sha256-{b64encode(bytes.fromhex(digest)).decode()}"
            yield Path(file).name, {"url": package.url_of(file), "integrity": integrity}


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


def _pieces(name: str, text: bytes) -> Iterator[str]:
    for start in range(0, len(text), _PIECE):
        piece = text[start : start + _PIECE].decode()
        yield f'<script type="text/plain" data-file="{name}">{piece}</script>'
