"""The part of a page that is the same for every game: Pyodide, and Wiles as its bytecode.

Without bytecode the page would compile some 400 modules each time it is opened. Only Pyodide's
own Python can make it, so that is run under Node.js. This and compressing take some seconds, and
so are done once for each version of Wiles.
"""

from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final
from zipfile import ZipFile

from wiles.export import pins
from wiles.export.downloads import cache_folder, fetch, run_tool
from wiles.export.encoding import for_python, for_the_browser
from wiles.export.program import Files
from wiles.files import find_files, make_folder, write_file

PROGRAM: Final = "program"
"""The name in the page of the Python that it runs."""

_HERE = Path(__file__).parent
_STANDARD_LIBRARY = "python_stdlib.zip"
_VERSIONS_KEPT = 4


def encoded_runtime(program: Files) -> Files:
    """Returns each file's text, by its name in the page. Raises a ToolError."""
    digest = sha256()
    for path in find_files(_HERE, (".py", ".mjs")):  # They hold the pins, too.
        digest.update(path.read_bytes())
    for name, data in program.items():
        digest.update(name.encode() + data)
    cached = cache_folder() / "bytecode" / f"{digest.hexdigest()[:24]}.zip"
    if cached.is_file():
        return _unzipped(cached)
    texts = _encode(program)
    make_folder(cached.parent)
    _drop_oldest(cached.parent)
    write_file(cached, _zipped(texts))
    return texts


def _encode(program: Files) -> Files:
    pyodide = fetch(pins.RUNTIME)
    files = {name: (pyodide / name).read_bytes() for name in pins.RUNTIME.files}
    bytecode = _compile(program, pyodide)
    files[_STANDARD_LIBRARY] = bytecode.pop(_STANDARD_LIBRARY)
    texts = {name: for_the_browser(data) for name, data in files.items()}
    return texts | {PROGRAM: for_python({f"/{n}": data for n, data in bytecode.items()}, level=17)}


def _compile(program: Files, pyodide: Path) -> Files:
    """Returns the program as bytecode, and a standard library cut down and compiled to suit it."""
    with TemporaryDirectory() as name:
        scratch = Path(name)
        sources = {path.removeprefix("/"): data for path, data in program.items()}
        (scratch / "program.zip").write_bytes(_zipped(sources))
        script = _HERE / "compiler" / "run.mjs"
        run_tool("node", script, pyodide, folder=scratch, purpose="compile the page's Python")
        return _unzipped(scratch / "compiled.zip")


def _drop_oldest(folder: Path) -> None:
    by_age = sorted(folder.glob("*.zip"), key=lambda path: path.stat().st_mtime)
    for path in by_age[:-_VERSIONS_KEPT]:
        path.unlink(missing_ok=True)


def _zipped(files: Files) -> bytes:
    with ZipFile(result := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return result.getvalue()


def _unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
