"""Each mistake in a scenario is pointed at, and no damage to one can crash the reader."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ascii_maps import library
from fuzzing import fuzzing
from manual_pages import section
from wiles import content
from wiles.authoring import scenarios
from wiles.authoring.scenarios.reader import parse_scenarios, read_scenarios
from wiles.authoring.scenarios.runner import Failure, run_scenario
from wiles.authoring.scenarios.suite import scenario_files
from wiles.authoring.scenarios.syntax import LARGEST_MAP, LONGEST_LINE, MOST_TICKS
from wiles.problems import Refusal

SOUND = """\
scenario: A nap  # A comment.
    map:
        #######
        #P#  t#
        #######
    properties: movement = platform
    legend: t = turtle with nap = 3s, state = shell
    hold right
    at tick 30: turtle.state is still
"""


def run(text):
    for scenario in parse_scenarios(Path("a.scenario"), text):
        run_scenario(scenario, library())


def problems_in(text):
    with pytest.raises(Refusal) as refused:
        run(text)
    return refused.value.problems


@pytest.mark.parametrize(
    ("old", "new", "code", "pointed_at", "advice"),
    [
        ("hold", "hodl", "unknown-word", "hodl", "Did you mean 'hold'?"),
        ("map:", "mpa:", "unknown-word", "mpa", "Did you mean 'map'?"),
        ("hold right", "hold rihgt", "bad-value", "rihgt", "Did you mean 'right'?"),
        ("tick 30", "30", "bad-value", "30", "needs a unit"),
        ("tick 30", "tick -3", "bad-value", "tick -3", "negative"),
        ("30:", "30", "bad-line", "at tick 30 turtle.state is still", "at tick 30: "),
        (" is ", " = ", "bad-line", "turtle.state = still", "turtle.state is shell"),
        ("is still", "is stil", "bad-value", "stil", "Did you mean 'still'?"),
        ("is still", "> still", "bad-value", "turtle.state > still", "Use `is`"),
        ("turtle.state", "turtle.stat", "unknown-name", "stat", "Did you mean 'state'?"),
        ("turtle.state", "turtel.state", "unknown-name", "turtel", "Did you mean 'turtle'?"),
        ("turtle.state", "cat.state", "unknown-name", "cat", "turtle, player, t"),
        ("turtle.state is still", "scor is 0", "unknown-name", "scor", "'score'"),
        ("state is still", "look is turtel", "bad-value", "turtel", "Did you mean 'turtle'?"),
        ("state is still", "tile is Z", "bad-value", "Z", "no place named 'Z'"),
        ("t = turtle", "t = turtel", "unknown-name", "turtel", "Did you mean 'turtle'?"),
        ("nap = 3s", "napp = 3s", "unknown-setting", "napp", "Did you mean 'nap'?"),
        ("nap = 3s", "nap = 3", "bad-value", "3", "needs a unit"),
        ("3s, state", "3s state", "bad-line", "nap = 3s state = shell", "comma"),
        ("movement =", "movment =", "unknown-name", "movment", "Did you mean 'movement'?"),
        ("= platform", "= platfrom", "bad-value", "platfrom", "Did you mean 'platform'?"),
        ("= platform", "= platform, turtel.nap = 1s", "unknown-name", "turtel.nap", "'turtle'"),
        ("= platform", "= maze", "unsuited", "t", "movement = platform"),
        ("legend: t", "legend: P = player with headng = up\n        t", "unknown-name", "headng", "'heading'"),  # noqa: E501
        ("#  t#", "#z t#", "unknown-mark", "z", "not in the legend"),
        ("#  t#", "#\tt#", "bad-line", "\t", "A tab"),
        ("#P#", "###", "no-player", "#######", "Draw a P"),
        ("#  t#", "#PPt#", "two-players", "P", "third player"),
        ("at tick 30: turtle.state is still", "wait 1s", "incomplete", "A nap", "expects nothing"),
        ("at tick 30", "never", "incomplete", "never: turtle.state is still", "wait 5s"),
        ("right\n", "right\n    seed: 2\n", "misplaced", "seed", "before"),
        ("hold right", "seed: 1 to 101", "too-large", "1 to 101", "100 at most"),
        ("hold right", f"wait {MOST_TICKS + 1} ticks", "too-large", "wait 36001 ticks", "36,000"),
        ("#  t#", "#t".ljust(LARGEST_MAP - 1, "#"), "too-large", "map", "128 x 128"),
    ],
)  # fmt: skip
def test_a_mistake_is_pointed_at(old, new, code, pointed_at, advice):
    [problem] = problems_in(SOUND.replace(old, new, 1))
    start = problem.column - 1
    assert (problem.code, problem.excerpt[start : start + problem.length]) == (code, pointed_at)
    assert advice in problem.message


def test_one_run_reports_every_line():
    problems = problems_in(SOUND.replace("hold", "hodl").replace("tick 30", "30"))
    assert [problem.line for problem in problems] == [8, 9]


def test_an_empty_file_and_an_endless_line_are_refused():
    assert problems_in("")[0].code == "incomplete"
    assert problems_in("#" * (LONGEST_LINE + 1))[0].code == "too-large"


def test_a_byte_order_mark_windows_line_ends_and_tabs_are_all_one(tmp_path):
    path = tmp_path / "a.scenario"
    path.write_text(SOUND.replace("    ", "\t"), encoding="utf-8-sig", newline="\r\n")
    [scenario] = read_scenarios(path)
    assert [row.text for row in scenario.setup.rows] == ["#######", "#P#  t#", "#######"]
    run_scenario(scenario, library())


def test_the_page_lists_every_code():
    source = "".join(path.read_text("utf-8") for path in Path(scenarios.__path__[0]).glob("*.py"))
    codes = set(re.findall(r'(?:error_at\(.*?, |problem\(|Problem\(path, )"([a-z-]+)"', source))
    assert len(codes) > 8
    assert codes <= set(re.findall(r"`([a-z-]+)`", section("reference/errors.md", "Scenarios")))


TEXTS = [file.read_text("utf-8") for file in scenario_files(content.BEHAVIOURS)]
SCRAPS = sorted({word for text in TEXTS for word in re.findall(r"[\w.]+|\s+|.", text)})


@st.composite
def damaged(draw):
    words = re.findall(r"[\w.]+|\s+|.", draw(st.sampled_from(TEXTS)))
    oddities = st.sampled_from(["\t", '"', '""', "-1", "1e999", "nan", "9" * 30, "İ", "²", "gone"])
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(words) - 1))
        words[at] = draw(st.sampled_from(SCRAPS) | oddities | st.text(max_size=3))
    return "".join(words)


@fuzzing(60)
@given(damaged())
def test_a_damaged_file_runs_or_is_refused_at_a_line_that_it_has(text):
    try:
        with suppress(Failure):
            run(text)
    except Refusal as refusal:
        assert all(1 <= each.line <= text.count("\n") + 1 for each in refusal.problems)
        assert all(each.column >= 1 for each in refusal.problems)
