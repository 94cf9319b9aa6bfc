"""The Python that a page runs: Wiles, three libraries, and their bytecode."""

import re
from collections.abc import Iterator
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Final, TypeAlias
from zipfile import ZipFile

from wiles.export import pins
from wiles.export.downloads import cache_folder, fetch, run_tool
from wiles.files import find_files, make_folder, write_file

Files: TypeAlias = dict[str, bytes]
"""Contents, by path in the page's file system."""

SITE: Final = "/site"
"""Where the page's Python finds packages."""
LIBRARIES: Final = ("lark", "pytmx", "platformdirs")
"""They are pure Python, so the installed copies run on Pyodide as they are."""
STANDARD_LIBRARY: Final = "python_stdlib.zip"

_HERE = Path(__file__).parent
_STAND_IN = "wiles/ui/browser/pillow/"
_LIBRARY_TOOLS = ("lark/tools/", "lark/grammars/", "lark/__pyinstaller/")
# Parsing every module would add seconds to each export.
_IMPORT = re.compile(r"^ *(?:from (\w[\w.]*) )?import (\([^)]*|.*)", re.MULTILINE)
_NAME = re.compile(r"(?:^|[(,])\s*([\w.]+)")
_COMPILER = _HERE / "compiler"


def program_files() -> Files:
    """The sources of the libraries, and of each package of Wiles that the binding can reach."""
    own = sources_of("wiles")
    reached = {*modules_reached(own), f"{_STAND_IN}__init__.py"}
    folders = {folder for name in reached for folder in PurePosixPath(name).parents}
    files = {name: data for name, data in own.items() if PurePosixPath(name).parent in folders}
    for library in LIBRARIES:
        files |= sources_of(library)
    return {
        f"{SITE}/{name.replace(_STAND_IN, 'PIL/')}": data
        for name, data in files.items()
        if not name.startswith(_LIBRARY_TOOLS)
    }


def modules_reached(sources: Files) -> set[str]:
    """The files that the binding imports, at any remove, even inside a function."""
    reached: set[str] = set()
    pending = ["wiles.ui.browser.binding"]
    while pending:
        stem = pending.pop().replace(".", "/")
        for name in {f"{stem}.py", f"{stem}/__init__.py"} & sources.keys() - reached:
            reached.add(name)
            pending += [stem.rpartition("/")[0], *imports_in(sources[name])]
    return reached


def imports_in(source: bytes) -> Iterator[str]:
    """`from a import b` gives `a` and `a.b`, since `b` may be a module."""
    for module, names in _IMPORT.findall(source.decode()):
        prefix = f"{module}." if module else ""
        yield from [module] if module else ()
        yield from (prefix + name for name in _NAME.findall(re.sub("#.*", "", names)))


def sources_of(package: str) -> Files:
    spec = find_spec(package)
    assert spec and spec.origin
    folder = Path(spec.origin).parent
    paths = find_files(folder, (".py", ".lark"))
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in paths}


def compiled(program: Files) -> tuple[Files, bytes]:
    """Returns the program as bytecode, and a standard library cut down and compiled to suit it.

    Without these the page would compile some 400 modules each time it is opened. Only Pyodide's
    own Python can make them, so it is run under Node.js, once for each version of Wiles.
    """
    digest = sha256(pins.RUNTIME.spec.encode())
    for path in find_files(_COMPILER, (".py", ".mjs")):
        digest.update(path.read_bytes())
    for name, data in program.items():
        digest.update(name.encode() + data)
    cached = cache_folder() / "bytecode" / f"{digest.hexdigest()[:24]}.zip"
    if not cached.is_file():
        data = _compile(program)
        make_folder(cached.parent)
        _drop_oldest(cached.parent)
        write_file(cached, data)
    with ZipFile(cached) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    standard_library = files.pop(STANDARD_LIBRARY)
    return {f"/{name}": data for name, data in files.items()}, standard_library


def _drop_oldest(folder: Path, kept: int = 4) -> None:
    for path in sorted(folder.glob("*.zip"), key=lambda path: path.stat().st_mtime)[:-kept]:
        path.unlink(missing_ok=True)


def _compile(program: Files) -> bytes:
    runtime = fetch(pins.RUNTIME)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        with ZipFile(scratch / "program.zip", "w") as archive:
            for path, data in program.items():
                archive.writestr(path.removeprefix("/"), data)
        script = _COMPILER / "run.mjs"
        run_tool("node", script, runtime, folder=scratch, purpose="compile the page's Python")
        return (scratch / "compiled.zip").read_bytes()
