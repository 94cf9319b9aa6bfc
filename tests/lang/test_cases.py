"""Tiny scripts in cases/, each carrying what is expected of it in comments.

A script that runs ends in lines like these, each about the enemy `it` after that tick:

    #3 in a.b               its state
    #3 n is 2               a var, a setting or a trait
    #3 said "a", 2          all that it has passed to `say` since the last such line
    #3 send paid 5          delivers an event on the spot (`post` leaves it for the next tick)
    #3 fault 7 by zero      it is suspended, at this line and with these words

A script with mistakes marks each one's line with `#! code words`, and has no others.
"""

import re
from ast import literal_eval

import pytest

from lang.toy import MISTAKEN, RUNNING, Toy, library_of, start


def play(script, after_each_tick=lambda toy: toy):
    toy = after_each_tick(start(script))
    steps = re.findall(r"(?m)^#(\d+) (\w+) ?(.*)", script)
    assert steps
    for tick, word, rest in steps:
        while toy.machine.age < int(tick):
            toy = after_each_tick(toy.think())
        take_step(toy, word, rest)
    assert bool(toy.machine.fault) == any(word == "fault" for _, word, _ in steps), (
        toy.machine.fault
    )
    return toy


def take_step(toy: Toy, word: str, rest: str) -> None:
    first, _, more = rest.partition(" ")
    when = f"on tick {toy.machine.age}"
    match word:
        case "in":
            assert toy.machine.state.path == rest, when
        case "said":
            assert toy.said == literal_eval(f"[{rest}]"), when
            toy.said.clear()
        case "send":
            toy.handle(first, *literal_eval(f"[{more}]"))
        case "post":
            toy.machine.post(first, *literal_eval(f"[{more}]"))
        case "fault":
            assert re.match(rf"toy.foe:{first}: .*{more}", toy.machine.fault or ""), when
        case _:
            assert toy[word] == literal_eval(more), when


@pytest.mark.parametrize("title", RUNNING)
def test_script_runs_as_marked(title):
    play(RUNNING[title])


@pytest.mark.parametrize("title", RUNNING)
def test_snapshots_and_reloads_of_the_same_script_change_nothing(title):
    script = RUNNING[title]
    moved = "# Every line has moved.\n\n" + script.replace("    ", "  ")

    def disturb(toy):
        toy = toy.copy()
        assert toy.reload(moved) == []
        assert toy.reload(script) == []
        return toy

    assert play(script, disturb).rolls == play(script).rolls


@pytest.mark.parametrize("title", MISTAKEN)
def test_mistakes_are_reported_as_marked(title):
    script = MISTAKEN[title]
    marks = [
        (number, *mark.groups())
        for number, line in enumerate(script.split("\n"), 1)
        if (mark := re.search(r"#! (\S+) ?(.*)", line))
    ]
    problems = library_of(script).problems
    assert [(problem.line, problem.code) for problem in problems] == [mark[:2] for mark in marks]
    for problem, (_, _, words) in zip(problems, marks, strict=True):
        assert words in problem.message
        assert problem.excerpt == script.split("\n")[problem.line - 1]
