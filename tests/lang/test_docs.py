"""The language's two pages say what is so."""

import re
from pathlib import Path

import pytest

import wiles.lang
from file_systems import link
from manual_pages import DOCS, section
from wiles.content import BEHAVIOURS
from wiles.lang.library import read_library
from wiles.sim.load.vocabulary import VOCABULARY

ERRORS = section("reference/errors.md", "Scripts")
EXAMPLES = dict(re.findall(r"(?m)^\| `([a-z0-9-]+)` \| .+? \| (.+) \|$", ERRORS))

# The examples that the page can only describe.
DESCRIBED = {
    "not-utf-8": "enemy a: pass".encode("utf-16"),
    "script-too-large": b"#" * 257 * 1024,
    "too-deep": b"enemy a: " + b"".join(b"state s%d: " % n for n in range(31)) + b"pass",
    "too-complex": b"enemy a:\n let n0 = 1"
    + b"".join(b"\n let n%d = n%d + n%d" % (n + 1, n, n) for n in range(20)),
    "mixed-indent": b"enemy a:\n\tpass\n    pass",
}


@pytest.mark.parametrize("code", EXAMPLES)
def test_each_example_gives_its_code_and_no_other(code, tmp_path):
    script = tmp_path / "example.foe"
    if code == "unreadable-script":
        link(script, tmp_path / "gone")
    else:
        written = EXAMPLES[code].strip("`").replace("⏎", "\n").replace("\\|", "|")
        script.write_bytes(DESCRIBED.get(code) or written.encode())
    severity = "warning" if f"`{code}`" in ERRORS.partition("## Script warnings")[2] else "error"
    folders = [BEHAVIOURS, tmp_path] if code in ("broken-heir", "hidden-var") else [tmp_path]
    problems = read_library(folders, VOCABULARY).problems
    assert [(problem.code, problem.severity) for problem in problems] == [(code, severity)]


def test_every_code_is_listed():
    source = "".join(p.read_text("utf-8") for p in Path(wiles.lang.__file__).parent.rglob("*.py"))
    call = r'(?:[pP]roblem|error|warn)\(\s*(?:[^"\n]+,\s*)?"([a-z0-9-]+)",'
    assert set(re.findall(call, source)) == set(EXAMPLES)


def test_the_reference_examples_compile():
    page = (DOCS / "reference" / "language.md").read_text("utf-8")
    blocks = re.findall(r"(?s)```foe\n(.*?)```", page)
    library = read_library([], VOCABULARY, texts={Path("examples.foe"): "".join(blocks)})
    assert library.problems == []
    assert len([behaviour.program for behaviour in library.behaviours.values()]) >= len(blocks) > 0
