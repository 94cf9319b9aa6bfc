import pytest

from lang.toy import start

NAPPER = """
enemy it:
    setting nap = 10 ticks
    var n = 0
    state shell:
        after nap: say("woke")
        state still: after 2 ticks: goto waking
        state waking:
            on enter: n += 1
            look = "wiggle"
    state other: pass
"""

WALKER = """
enemy it:
    state a:
        do:
            say("first")
            wait 5 ticks
            say("second")
"""


def tick_of_next_remark(toy):
    toy.said.clear()
    while not toy.said and toy.machine.age < 100:
        toy.think()
    return toy.machine.age if toy.said else None


def test_state_and_vars_stay_and_nothing_is_entered_again():
    toy = start(NAPPER).think(4)
    assert toy.reload(NAPPER.replace("wiggle", "shake")) == []
    assert (toy.machine.state.path, toy["n"], toy["look"]) == ("shell.waking", 1, "shake")


@pytest.mark.parametrize(
    ("elapsed", "nap", "fires"), [(4, 20, 20), (4, 6, 6), (4, 3, 5), (12, 11, None), (12, 20, 20)]
)
def test_elapsed_time_counts_towards_a_changed_timer(elapsed, nap, fires):
    toy = start(NAPPER).think(elapsed)
    toy.reload(NAPPER.replace("10 ticks", f"{nap} ticks"))
    assert tick_of_next_remark(toy) == fires


def test_a_changed_every_keeps_to_the_beat_of_its_state():
    toy = start("enemy it: every 10 ticks: say(1)").think(5)
    toy.reload("enemy it: every 4 ticks: say(1)")
    assert [tick_of_next_remark(toy), tick_of_next_remark(toy)] == [8, 12]


def test_a_new_timer_that_is_overdue_fires_and_a_spent_one_does_not():
    toy = start('enemy it:\n after 1 tick: say("old")').think(5)
    toy.reload('enemy it:\n after 2 ticks: say("new")\n after 1 tick: say("old")')
    assert toy.think(5).said == ["old", "new"]


def test_an_override_comes_and_goes():
    toy = start(NAPPER, nap=30).think(4)
    toy.reload(NAPPER, nap=7)
    assert toy.machine.timers()[0].ticks_left == 3
    toy.reload(NAPPER)
    assert tick_of_next_remark(toy) == 10


def test_a_changed_setting_reaches_a_trait_at_once():
    script = "enemy it:\n setting haste = 1\n var gear = 1\n speed = pace * haste * gear"
    toy = start(script)
    toy.reload(script, haste=2)
    assert toy["speed"] == 20


def test_a_setting_that_read_the_world_keeps_its_value_until_it_is_edited():
    script = "enemy it:\n setting post = here + shift\n let shift = at(0, 0)"
    toy = start(script)
    toy.cell = (8, 8)
    toy.reload(script + "\n harmful = true")
    assert toy["post"] == (2, 3)
    toy.reload(script.replace("0, 0", "1, 0"))
    assert toy["post"] == (9, 8)


def test_vars_are_added_dropped_and_reset_when_their_type_changes():
    toy = start("enemy it:\n var gone = 1\n var a = 2\n var b = 3")
    notes = toy.reload('enemy it:\n var new = 7\n var b = "text"\n var a = 2')
    assert toy.machine.variables() == {"new": 7, "b": "text", "a": 2}
    assert notes == ["var 'b' changed type, so it starts afresh"]


def test_a_vanished_state_falls_back_to_its_ancestor():
    toy = start(NAPPER).think(4)
    (note,) = toy.reload(NAPPER.replace("waking", "stirring"))
    assert note == "state 'waking' is gone, so it falls back to 'shell'"
    assert toy.machine.state.path == "shell.still"
    assert tick_of_next_remark(toy) == 10


def test_with_no_ancestor_left_it_falls_back_to_the_start():
    toy = start(NAPPER).think(4)
    (note,) = toy.reload('enemy it:\n state fresh: on enter: say("fresh")')
    assert "the start" in note
    assert (toy.machine.state.path, toy.said) == ("fresh", ["fresh"])


def test_a_state_moved_under_a_new_parent_carries_on():
    toy = start(WALKER).think(2)
    moved = WALKER.replace("\n    ", "\n        ").replace("it:", "it:\n    state outer:")
    assert toy.reload(moved + '        after 1 tick: say("outer")') == []
    assert toy.machine.state.path == "outer.a"
    assert [tick_of_next_remark(toy), tick_of_next_remark(toy)] == [3, 5]


def test_a_state_that_gains_children_enters_the_first():
    toy = start(WALKER).think(2)
    toy.reload(WALKER + "        state inner: harmful = true")
    assert (toy.machine.state.path, toy["harmful"]) == ("a.inner", True)


def test_a_changed_do_starts_again():
    toy = start(WALKER).think(2)
    assert toy.reload(WALKER.replace("5", "6")) == ["the `do` of 'a' changed, so it starts again"]
    assert toy.think().said == ["first", "first"]


def test_an_unchanged_do_carries_on_among_other_edits():
    toy = start(WALKER).think(2)
    assert toy.reload(WALKER.replace("do:", "when false: pass\n        do:  # Note.")) == []
    assert tick_of_next_remark(toy) == 5


def test_a_mended_script_revives_a_suspended_enemy():
    script = "enemy it:\n state a: after 1 tick: goto b\n state b: every 1 tick: say(1 / 0)"
    toy = start(script).think(3)
    assert toy.reload(script.replace("/ 0", "/ 2")) == ["it was suspended, and now runs again"]
    assert (toy.think().machine.fault, toy.machine.state.path, toy.said) == (None, "b", [0.5])


def test_a_fault_in_the_new_script_suspends_the_enemy():
    toy = start(NAPPER)
    toy.reload(NAPPER.replace("var n = 0", "var n = 0\n    var m = 1 / n"))
    assert toy.think(20).machine.fault == "toy.foe:5: division by zero"


def test_a_var_whose_first_value_was_edited_keeps_its_value_and_says_so_once():
    toy, edited = start(NAPPER).think(4), NAPPER.replace("n = 0", "n = 50")
    (note,) = toy.reload(edited)
    assert note.startswith("var 'n' keeps its value")
    assert (toy["n"], toy.reload(edited)) == (1, [])


def test_after_a_fault_an_edited_var_takes_its_new_value_and_the_others_stay():
    script = "enemy it:\n var d = 0\n var n = 0\n every 1 tick:\n  n += 1\n  say(6 / d)"
    toy = start(script).think()
    assert toy.reload(script.replace("d = 0", "d = 3")) == ["it was suspended, and now runs again"]
    assert (toy.think().said, toy["n"]) == ([2], 2)


ROUTINES = """
enemy it:
    var first = 1
    routine speak(): say("old")
    routine rest():
        var kept = first
        wait 5 ticks
        speak()
    do: rest()
"""


def test_a_do_carries_on_through_an_edit_to_a_routine_that_does_not_wait():
    toy = start(ROUTINES).think(2)
    assert toy.reload(ROUTINES.replace("old", "new")) == []
    assert toy.think(3).said == ["new"]


@pytest.mark.parametrize(
    ("old", "new"), [("5 ticks", "6 ticks"), ('say("old")', "wait 1s"), ("first = 1", "first = up")]
)
def test_a_do_starts_again_if_what_it_remembers_has_changed(old, new):
    notes = start(ROUTINES).think(2).reload(ROUTINES.replace(old, new))
    assert notes[-1] == "its own `do` changed, so it starts again"


def test_mending_a_shared_routine_revives_its_caller():
    script = "routine divide(): say(1 / 0)\nenemy it: on enter: divide()"
    toy = start(script)
    assert toy.machine.fault == "toy.foe:1: division by zero"
    toy.reload(script.replace("/ 0", "/ 1"))
    assert (toy.machine.fault, toy.said) == (None, [1])


def test_resume_falls_back_when_the_child_is_gone():
    script = """
    enemy it:
        state a:
            state one: on enter: goto two
            state two: on poked: goto b
        state b: on poked: resume a
    """
    toy = start(script)
    toy.handle("poked")
    toy.reload(script.replace("two", "three"))
    toy.handle("poked")
    assert [change.target for change in toy.machine.history()[-2:]] == ["a.one", "a.three"]
