"""The code that a page runs needs nothing that Pyodide lacks. These tests need no browser."""

import ast
import json
import sys
from pathlib import Path

import pytest
from PIL import Image

from wiles import content
from wiles.export import pins
from wiles.export.compiler.precompile import NEVER_NEEDED
from wiles.export.program import LIBRARIES, imports_in, modules_reached, sources_of
from wiles.ui.browser.keyboard import key_of

SOURCES = sources_of("wiles")
NEEDED = {name: SOURCES[name] for name in modules_reached(SOURCES)}
STAND_IN = {
    Path(name).stem: ast.parse(source) for name, source in SOURCES.items() if "/pillow/" in name
}
# They import, but a page has no threads, processes, signals or sockets.
USELESS = {"threading", "subprocess", "signal", "socket", "ssl", "tkinter", "curses"}
# Python 3.14 reads zstd itself, so the page never runs the other import.
EXCUSED = {("wiles/maps/tile_data.py", "zstandard"), ("wiles/maps/tile_data.py", "compression")}


def lacking_imports(sources):
    available = {"wiles", "PIL", *LIBRARIES, *sys.stdlib_module_names}
    available -= USELESS.union(NEVER_NEEDED.split())
    return {
        (file, name if name.endswith("PoolExecutor") else name.partition(".")[0])
        for file, source in sources.items()
        for name in imports_in(source)
        if name.partition(".")[0] not in available or name.endswith("PoolExecutor")
    }


def defined_in(tree):
    nodes = list(ast.walk(tree))
    stored = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)]
    return {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)} | {
        getattr(node, "attr", None) or getattr(node, "id", None) for node in stored
    }


def lacking_pillow_names(sources):
    """A method is taken to be a picture's if no common type has one of that name."""
    methods = {name for name, value in vars(Image.Image).items() if callable(value)}
    methods -= {"close", "save", "show", "verify", "seek", "tell"}
    methods -= defined_in(STAND_IN["Image"]).union(dir(object))
    for file, source in sources.items():
        modules = {n.split(".")[1] for n in imports_in(source) if n.startswith("PIL.")}
        yield from ((file, module) for module in modules - STAND_IN.keys())
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Attribute):
                root = ast.unparse(node).partition(".")[0]
                is_named = root in modules & STAND_IN.keys() and "(" not in ast.unparse(node)
                if node.attr in methods or (
                    is_named and node.attr not in defined_in(STAND_IN[root])
                ):
                    yield file, node.attr


def test_the_page_imports_nothing_that_pyodide_lacks():
    assert lacking_imports(NEEDED) - EXCUSED == set()


def test_the_page_uses_only_the_picture_operations_that_it_has():
    """If this fails, add the operation to ui/browser/pillow/, or draw with a Painter."""
    assert list(lacking_pillow_names(NEEDED)) == []


def test_those_checks_notice():
    source = b"""
from PIL import Image, ImageEnhance, ImageOps
def f(image):
    import numpy, threading
    return ImageOps.invert(image.resize((1, 1), Image.Resampling.LANCZOS)).getpixel((0, 0))
"""
    assert lacking_imports({"f": source}) == {("f", "numpy"), ("f", "threading")}
    lacking = {name for _, name in lacking_pillow_names({"f": source})}
    assert lacking == {"ImageEnhance", "invert", "LANCZOS", "getpixel"}


def test_the_grammar_has_only_patterns_that_the_page_can_colour_with():
    patterns = json.loads(content.FOE_GRAMMAR.read_bytes())["patterns"]
    assert all(each.keys() <= {"name", "match", "captures", "comment"} for each in patterns)


def test_the_page_is_type_checked_against_the_versions_that_it_runs():
    manifest = json.loads((Path(__file__).parents[2] / "tools/page/package.json").read_bytes())
    for package in pins.RUNTIME, pins.EDITOR:
        assert manifest["devDependencies"][package.name] == package.version


@pytest.mark.parametrize(
    ("code", "key"),
    [("KeyW", "W"), ("ArrowUp", "UP"), ("Digit1", "KEY_1"), ("NumpadEnter", "NUM_ENTER"),
     ("ShiftRight", "RSHIFT"), ("PageUp", "PAGEUP"), ("F2", "F2"), ("VolumeUp", None), ("", None)],
)  # fmt: skip
def test_keys_have_the_names_that_the_desktop_gives_them(code, key):
    assert key_of(code) == key
