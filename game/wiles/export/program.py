"""The Python that a page runs: Wiles and three libraries."""

import re
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import Final, TypeAlias

from wiles.files import find_files

Files: TypeAlias = dict[str, bytes]
"""Contents, by path in the page's file system."""

SITE: Final = "/site"
"""Where the page's Python finds packages."""
LIBRARIES: Final = ("lark", "pytmx", "platformdirs")
"""They are pure Python, so the installed copies run on Pyodide as they are."""

_STAND_IN = "wiles/ui/browser/pillow/"
_UNUSED_PARTS = (
    *("lark/tools/", "lark/grammars/", "lark/__pyinstaller/"),
    *("platformdirs/android", "platformdirs/macos", "platformdirs/windows"),
)
# Parsing every module would add seconds to each export.
_IMPORT = re.compile(r"^ *(?:from (\w[\w.]*) )?import (\([^)]*|.*)", re.MULTILINE)
_NAME = re.compile(r"(?:^|[(,])\s*([\w.]+)")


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
        if not name.startswith(_UNUSED_PARTS)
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
