"""Every `foe` block in the README and the manual is sound, and every `scenario` block passes.

A block can build on those above it on its page, and replaces any enemy of the same name.
"""

import re
from pathlib import Path
from textwrap import dedent

import pytest

from wiles import content
from wiles.authoring.scenarios.reader import parse_scenarios
from wiles.authoring.scenarios.runner import run_scenario
from wiles.lang.library import read_library
from wiles.sim.load.vocabulary import VOCABULARY

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"(?ms)^ *```(foe|scenario)\n(.*?)^ *```")
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*/*.md")))
    if BLOCK.search(page.read_text("utf-8"))
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_work(page, tmp_path):
    text = page.read_text("utf-8")
    scripts = [content.BEHAVIOURS]
    for number, block in enumerate(BLOCK.finditer(text)):
        # Blank lines before it make a problem's line the page's own.
        source = "\n" * text.count("\n", 0, block.start(2)) + dedent(block[2])
        if block[1] == "foe":
            scripts.append(tmp_path / f"{page.stem}-{number}.foe")
            scripts[-1].write_text(source, "utf-8")
        library = read_library(scripts, VOCABULARY)
        assert not library.problems, "\n".join(map(str, library.problems))
        if block[1] == "foe":
            assert [
                each.program for each in library.behaviours.values() if each.file == scripts[-1]
            ]
        else:
            for scenario in parse_scenarios(page, source):
                run_scenario(scenario, library)
