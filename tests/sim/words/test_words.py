"""Every word of the vocabulary does what its help says, as seen from a scenario.

A `.cases` file is a scenario file (docs/guides/scenarios.md) whose scenarios have two more parts:

    scenario: It pays
        covers: verb reward, event touched
        enemy e:
            on touched: reward(70)
        map: ...

`covers:` lists words as `event wall`, `trait speed`, `sensor here`, `member tile.x` or `verb turn`.
Each script is Foe, and only its own scenario sees it. One with a one-letter name is
drawn with that letter and heads right, unless a `legend:` below it says otherwise. To check a
sensor, copy it to a var.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from wiles import content
from wiles.authoring.scenarios.reader import parse_scenarios
from wiles.authoring.scenarios.runner import run_scenario
from wiles.authoring.scenarios.syntax import Scenario
from wiles.lang.library import read_library
from wiles.problems import errors_in
from wiles.sim.load.vocabulary import VOCABULARY

BUILT_IN = [content.BEHAVIOURS / "heroes", content.BEHAVIOURS / "things"]
INDENT = " " * 4
WORDS = {
    *(f"event {name}" for name in VOCABULARY.events),
    *(f"trait {name}" for name in VOCABULARY.traits),
    *(f"sensor {name}" for name in VOCABULARY.sensors),
    *(f"member {owner}.{name}" for owner, name in VOCABULARY.members),
    *(f"verb {name}" for name in VOCABULARY.verbs),
}


@dataclass
class Case:
    scenario: Scenario | None = None
    covers: list[str] = field(default_factory=list)
    script_lines: dict[int, str] = field(default_factory=dict)

    @property
    def script(self):
        """Padded with blank lines, so that an error gives its line in the `.cases` file."""
        last = max(self.script_lines)
        return "".join(self.script_lines.get(index, "") + "\n" for index in range(last + 1))

    def __str__(self):
        return f"{self.scenario.title.file.name}:{self.scenario.title.line}"


def read_cases(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    cases, in_script = [], False
    for index, line in enumerate(lines):
        enemy = re.match(rf"{INDENT}(?:enemy|thing|hero|rules) (\w+)", line)
        in_script = enemy or (in_script and line.startswith(INDENT * 2))
        if in_script:
            cases[-1].script_lines[index] = line.removeprefix(INDENT)
            mark = enemy[1] if enemy and len(enemy[1]) == 1 else None
            lines[index] = f"{INDENT}legend: {mark} = {mark} with heading = right" if mark else ""
        elif line.startswith(f"{INDENT}covers:"):
            cases[-1].covers += [word.strip() for word in line.partition(":")[2].split(",")]
            lines[index] = ""
        elif line.startswith("scenario:"):
            cases.append(Case())
    for case, scenario in zip(cases, parse_scenarios(path, "\n".join(lines)), strict=True):
        case.scenario = scenario
    return cases


FILES = sorted(Path(__file__).parent.glob("*.cases"))
CASES = [case for path in FILES for case in read_cases(path)]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_case_passes(case):
    path = case.scenario.title.file.with_suffix(".foe")
    # Only a box needs them, and the other cases are quicker without.
    has_box = any(each.kind.text == "box" for each in case.scenario.setup.legend.values())
    library = read_library(BUILT_IN if has_box else [], VOCABULARY, texts={path: case.script})
    assert not errors_in(library.problems), "\n".join(map(str, library.problems))
    run_scenario(case.scenario, library)


def test_every_word_has_a_case():
    missing = sorted(WORDS - {word for case in CASES for word in case.covers})
    assert not missing, f"add a case to tests/sim/words/*.cases for: {', '.join(missing)}"


def test_a_case_covers_only_real_words_that_its_script_uses():
    for case in CASES:
        assert case.covers, f"{case} has no `covers:` line"
        for word in case.covers:
            assert word in WORDS, f"{case}: there is no {word}"
            name = re.split(r"[ .]", word)[-1]
            assert re.search(rf"\b{name}\b", case.script), f"{case} does not use the {word}"
