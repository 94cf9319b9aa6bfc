"""docs/reference/errors.md lists every code that a map can be given, and no others."""

import ast
import re
from pathlib import Path

import wiles
from manual_pages import section

PACKAGE = Path(wiles.__file__).parent
SOURCES = (
    *("maps/*.py", "sim/**/*.py", "ui/drawing/scenery.py", "authoring/tiled/*.py"),
    *("files.py", "authoring/checking.py", "authoring/shown_text.py", "sounds/*.py"),
)
# Whatever makes a problem, and which of its arguments is the code.
MAKERS = {"Problem": 1, "problem_at": 2, "_report": 1, "BadImage": 0}
MAKERS |= dict.fromkeys(("refusal", "_refusal", "warning"), 0)
# The lint makes these from the kind of name that is unknown.
COMPOSED = {f"unknown-{name}" for name in ("place", "look", "enemy", "sound")}


def codes_in(node):
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), given) if name in MAKERS:
            code = given[MAKERS[name]]
        case ast.Assign([ast.Name("code")], code):
            pass
        case ast.Yield(ast.Tuple([ast.Constant(str()) as code, ast.JoinedStr()])):
            pass
        case _:
            return []
    choices = [code.body, code.orelse] if isinstance(code, ast.IfExp) else [code]
    return [each.value for each in choices if isinstance(each, ast.Constant)]


def test_the_page_and_the_code_agree():
    trees = (ast.parse(file.read_bytes()) for glob in SOURCES for file in PACKAGE.glob(glob))
    used = {code for tree in trees for node in ast.walk(tree) for code in codes_in(node)}
    listed = re.findall(r"(?m)^\| `([a-z-]+)` \|", section("reference/errors.md", "Maps"))
    assert sorted(listed) == sorted(used | COMPOSED)
