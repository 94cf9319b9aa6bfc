"""The licences of everything in a page, as the text of its About box."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import distribution

from wiles.export import pins
from wiles.export.downloads import fetch
from wiles.export.program import LIBRARIES

_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING", re.IGNORECASE)
# What is compiled into Pyodide, by licence. Its other parts ask for no notice.
_RUNTIME_PARTS = {
    "MPL-2.0": "Pyodide, by its contributors. Source: https://github.com/pyodide/pyodide",
    "Python-2.0.1": "Python, copyright the Python Software Foundation. Its standard library is"
    " here in part, and partly as bytecode",
    "MIT": "Emscripten, musl, Expat, libffi and HACL*, each copyright its authors",
    "Zlib": "zlib, copyright Jean-loup Gailly and Mark Adler",
    "bzip2-1.0.6": "bzip2, copyright Julian Seward",
    "BSD-3-Clause": "Zstandard, copyright Meta Platforms, and mpdecimal, copyright Stefan Krah",
}


def licences(runtime: bool, editor: bool) -> str:
    """`runtime` and `editor` say whether those are embedded."""
    sections = [*_python_packages(), *(_runtime() if runtime else ())]
    if editor:
        text = (fetch(pins.EDITOR) / "LICENSE").read_text("utf-8")
        sections.append((f"Ace {pins.EDITOR.version}", text))
    return "\n\n\n".join(f"## {heading}\n\n{text.strip()}" for heading, text in sections)


def _python_packages() -> Iterator[tuple[str, str]]:
    for name in "wiles", *LIBRARIES:
        package = distribution(name)
        files = (file for file in package.files or () if _LICENCE_FILE.match(file.name))
        yield f"{name} {package.version}", "\n".join(file.read_text("utf-8") for file in files)


def _runtime() -> Iterator[tuple[str, str]]:
    folder = fetch(pins.LICENCE_TEXTS) / "licenses"
    for licence, parts in _RUNTIME_PARTS.items():
        yield parts, json.loads((folder / f"{licence}.json").read_bytes())["licenseText"]
