import sys

import pytest

from lang.toy import start

SHELL = """\
enemy it:
    setting nap = 10 ticks
    var n = 0
    speed = pace * (1 + n)
    state walking:
        on poked: goto shell
    state shell:
        after nap: goto walking
        state still:
            every 4 ticks: n += 1
            on paid if amount > 1: goto waking
        state waking: pass
"""


@pytest.mark.parametrize("state", ["waking", "shell.waking"])
def test_starts_in_a_named_state(state):
    assert start(SHELL, state).machine.state.path == "shell.waking"


@pytest.mark.parametrize("state", ["flying", "walking.waking", "ell.waking"])
def test_an_unknown_first_state_is_a_fault(state):
    assert f"no state named '{state}'" in start(SHELL, state).machine.fault


def test_an_override_replaces_a_default_and_what_rests_on_it():
    toy = start("enemy it:\n setting a = roll\n setting b = a * 2\n var c = b + 1", a=5)
    assert (toy["c"], toy.rolls) == (11, 0)


def test_handle_says_whether_a_handler_took_the_event():
    toy = start(SHELL, "shell")
    assert toy.machine.state.events == {"paid"}
    assert [toy.handle("poked"), toy.handle("paid", 1), toy.handle("paid", 2)] == [0, 0, 1]


def test_history_gives_the_cause_of_each_change():
    toy = start(SHELL).think(2)
    toy.handle("poked")
    changes = toy.think(10).machine.history()
    assert [(*change[:4], change.span.line) for change in changes] == [
        (2, "walking", "shell.still", "poked", 6),
        (12, "shell.still", "walking", "after", 8),
    ]


def test_timers_and_the_last_rule():
    machine = start(SHELL, "shell").think(5).machine
    assert [timer[:3] for timer in machine.timers()] == [
        ("every 4 ticks", 3, "shell.still"),
        ("after nap", 5, "shell"),
    ]
    assert (machine.rule.line, machine.rule.text) == (10, "every 4 ticks")


def test_a_machine_stays_small_however_long_it_runs():
    toy = start("enemy it:\n state a: when true: goto b\n state b: when true: goto a").think(2000)
    assert len(toy.machine.history()) == 8
    assert len(toy.pickled()[0]) < 500


def test_a_tick_with_nothing_due_calls_nothing():
    toy, calls = start(SHELL, "shell").think(4), []
    sys.setprofile(lambda frame, event, _: event == "call" and calls.append(frame.f_code.co_name))
    try:
        toy.machine.think(toy, toy)
    finally:
        sys.setprofile(None)
    assert calls == ["think"]


def test_a_bug_in_a_word_is_not_hidden_as_a_fault():
    toy = start("enemy it: on poked: say(1)")
    toy.said = None
    with pytest.raises(AttributeError):
        toy.handle("poked")
