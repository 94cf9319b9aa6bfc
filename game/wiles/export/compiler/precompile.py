"""Runs on Pyodide while exporting. Reads program.zip and writes compiled.zip."""

import ast
import marshal
import re
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

# Large parts of the standard library that nothing in a game can have a use for.
NEVER_NEEDED = """
    _markupbase _pydatetime _pydecimal _pyio _pyrepl argparse bdb cProfile cmd compileall
    configparser csv ctypes dbm doctest email filecmp fileinput ftplib getopt gettext html http
    imaplib ipaddress mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickletools
    plistlib poplib profile pstats pty py_compile pyclbr pydoc pydoc_data rlcompleter runpy sched
    shelve smtplib socketserver sqlite3 statistics symtable tabnanny tarfile timeit trace
    tracemalloc unittest uuid wave webbrowser wsgiref xmlrpc zipapp zoneinfo
"""
# Parts of packages that are otherwise needed. The code pages are those of DOS and mainframes.
_UNUSED_PARTS = re.compile(
    r"asyncio/windows|encodings/(cp(0|[2-8]|1[01])|mac_(?!roman))|logging/(config|handlers)"
    r"|xml/(dom|sax)/|urllib/(request|robotparser)|importlib/metadata/"
    r"|concurrent/(interpreters/|futures/(interpreter|process))"
)
# A word's annotations are its types, and its docstring is its help.
_DECLARES_WORDS = ("site/wiles/sim/", "site/wiles/lang/standard.py")
_TOP_LEVEL_IMPORT = re.compile(rb"^(?:import|from) ([\w.]+)", re.MULTILINE)
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a header that tells Python not to compare the bytecode with its source."""


def bytecode(path: str, source: bytes | ast.Module, optimize: int = 0) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)


def small_bytecode(path: str, source: bytes) -> bytes:
    """Without docstrings, assertions or the annotations of functions."""
    module = ast.parse(source)
    blocks = [module.body]
    while blocks:
        for node in blocks.pop():
            if isinstance(node, ast.FunctionDef):
                node.returns, given = None, node.args
                for argument in *given.posonlyargs, *given.args, *given.kwonlyargs:
                    argument.annotation = None
            elif isinstance(node, ast.ClassDef):
                blocks.append(node.body)
    return bytecode(path, module, optimize=2)


def import_what_is_named(source: bytes) -> None:
    for name in map(bytes.decode, _TOP_LEVEL_IMPORT.findall(source)):
        package = name.partition(".")[0]
        if package in sys.stdlib_module_names and package not in NEVER_NEEDED.split():
            with suppress(ImportError):  # It is for another system, such as `winreg`.
                import_module(name)


def _may_be_needed(name: str) -> bool:
    return re.split("[/.]", name)[0] not in NEVER_NEEDED.split() and not _UNUSED_PARTS.match(name)


def standard_library() -> bytes:
    """The modules imported so far become bytecode. It is not deflated, since the page is."""
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    result = BytesIO()
    with ZipFile(path) as whole, ZipFile(result, "w") as cut:
        for name in whole.namelist():
            if f"{path}/{name}" in imported:
                # Pyodide reads its own docstrings.
                optimize = 0 if "pyodide" in name else 2
                cut.writestr(f"{name}c", bytecode(f"{path}/{name}", whole.read(name), optimize))
            elif _may_be_needed(name):
                cut.writestr(name, whole.read(name))
    return result.getvalue()


def parser_cache(program: ZipFile) -> list[Path]:
    """Builds Foe's parser, which lark then caches, and returns the cache's files."""
    program.extractall("/")
    sys.path.insert(0, "/site")
    import_module("wiles.lang.syntax.parser").parse(Path("empty.foe"), "")
    return list(Path.home().rglob("*.lark"))


def main() -> None:
    with ZipFile("program.zip") as program, ZipFile("compiled.zip", "w") as compiled:
        for name in program.namelist():
            source = program.read(name)
            # pytmx's licence asks that its source goes with it.
            if name.endswith(".py") and "/pytmx/" not in name:
                compile_it = bytecode if name.startswith(_DECLARES_WORDS) else small_bytecode
                compiled.writestr(f"{name}c", compile_it(f"/{name}", source))
            elif name.endswith(".py"):
                compiled.writestr(cache_from_source(name), bytecode(f"/{name}", source))
                compiled.writestr(name, source)
            else:
                compiled.writestr(name, source)
            import_what_is_named(source)
        compiled.writestr("python_stdlib.zip", standard_library())
        for path in parser_cache(program):
            compiled.write(path)


if __name__ == "__main__":
    main()
