"""Each limit, just below and just above."""

import pytest

from lang.toy import codes_of, start
from wiles.lang.limits import LARGEST_SCRIPT


def nested(opening, depth, innermost, under="enemy it:"):
    margin = under.count("\n") + 1
    lines = [" " * (margin + level) + opening.format(level) for level in range(depth)]
    return "\n".join([under, *lines, " " * (margin + depth) + innermost])


def lets(formula, count, use="var n = a{}"):
    lines = [f" let a{index + 1} = {formula.format(f'a{index}')}" for index in range(count)]
    return "\n".join(["enemy it:", f" {use.format(count)}", " let a0 = 1", *lines])


def family(generations):
    elders = [f"enemy e{index + 1} extends e{index}: pass" for index in range(generations)]
    return "\n".join(["enemy e0: var n = 1", *elders])


def test_size():
    script = "enemy it: pass\n#".ljust(LARGEST_SCRIPT, ".")
    assert codes_of(script) == []
    assert codes_of(script + ".") == ["script-too-large"]


NESTINGS = {
    "states": lambda depth: nested("state s{}:", depth, "on enter: say(1)"),
    "ifs": lambda depth: nested("if true:", depth, "say(1)", "enemy it:\n on enter:"),
    "loops": lambda depth: nested("repeat 1:", depth, "say(1)", "enemy it:\n do:"),
    "fors": lambda depth: nested("for n{} in [1]:", depth, "say(1)", "enemy it:\n on enter:"),
    "routines": lambda depth: "\n".join(
        [
            "enemy it:\n do: r1()",
            *(f" routine r{n}(): r{n + 1}()" for n in range(1, depth)),
            f" routine r{depth}(): say(1)",
        ]
    ),
    "inline states": lambda depth: (
        "enemy it: " + "".join(f"state s{level}: " for level in range(depth)) + "do: say(1)"
    ),
    "inline loops": lambda depth: "enemy it: do: " + "loop: " * depth + "say(1)",
    "brackets": lambda depth: f"enemy it: do: say{'(' * depth}1{')' * depth}",
}


@pytest.mark.parametrize("kind", NESTINGS)
def test_nesting(kind):
    toy = start(NESTINGS[kind](30))
    assert (toy.said, toy.reload(NESTINGS[kind](30))) == ([1], [])
    assert codes_of(NESTINGS[kind](31)) == codes_of(NESTINGS[kind](600)) == ["too-deep"]


def test_nesting_counts_what_is_inherited():
    base = nested("state s{}:", 30, "pass", "enemy base:")
    assert codes_of(f"{base}\nenemy it extends base: extend state s29: pass") == []
    assert codes_of(f"{base}\nenemy it extends base: extend state s29: state x: pass") == [
        "too-deep"
    ]


def test_ancestors():
    assert codes_of(family(30)) == []
    assert codes_of(family(31)) == codes_of(family(2000)) == ["too-deep"]


CHAINS = {
    "sums": lambda length: "1" + " * 1" * length,
    "minus signs": lambda length: "- " * length + "1",
    "conditionals": lambda length: "0 if false else " * length + "1",
    "members": lambda length: "here" + ".lower(1)" * length,
}


@pytest.mark.parametrize("kind", CHAINS)
def test_long_chains(kind):
    script = "enemy it:\n do: say({})".format
    toy = start(script(CHAINS[kind](99)))
    assert (len(toy.said), toy.reload(script(CHAINS[kind](99)))) == (1, [])
    assert toy.machine.behaviour.dump()
    for length in (100, 3000):
        assert codes_of(script(CHAINS[kind](length))) == ["too-complex"]


def test_and_or_elif_and_lists_can_be_any_length():
    branches = "".join(f"\n  elif amount == {n}: say({n})" for n in range(1, 1500))
    toy = start(
        f"enemy it:\n var all = true{' and true' * 3000}\n var ones = [{'1, ' * 3000}]"
        f"\n on paid:\n  if false: pass{branches}"
    )
    toy.handle("paid", 1499)
    assert (toy["all"], len(toy["ones"]), toy.said) == (True, 3000, [1499])


def test_lets_that_multiply():
    assert start(lets("{0} + {0}", 11))["n"] == 2**11
    assert set(codes_of(lets("{0} + {0}", 12))) == {"too-complex"}
    assert set(codes_of(lets("{0} + {0}", 500))) == {"too-complex"}


def test_lets_that_square_are_a_fault():
    assert "run away" in start(lets("{0} * {0}", 11).replace("a0 = 1", "a0 = 9")).machine.fault


def test_a_long_line_of_lets():
    assert start(lets("{0}", 90))["n"] == 1
    assert set(codes_of(lets("{0}", 2000))) == {"too-complex"}


def test_a_large_let_used_many_times():
    assert codes_of(lets("{0} + {0}", 11) + "\n when a11 > 0: pass" * 100) == ["too-complex"]


def test_many_children_of_a_large_parent(monkeypatch):
    monkeypatch.setattr("wiles.lang.library.MOST_PARTS_INHERITED_BY_A_FILE", 250)
    parent = "enemy base:" + "\n after 1s: pass" * 50
    children = [f"\nenemy e{index} extends base: pass" for index in range(3)]
    assert codes_of(parent + "".join(children[:2])) == []
    assert codes_of(parent + "".join(children)) == ["too-complex"]


def test_deep_loops_share_locals_and_can_change_state():
    under = "enemy it:\n state b: pass\n state a: on poked:"
    loops = nested("for n{} in [1]:", 20, "n0 += 1", under) + f"\n{' ' * 23}if n0 > 2: goto b"
    toy = start(loops.replace("n19 in [1]", "n19 in [1, 2]"), "a")
    toy.handle("poked")
    assert toy.machine.state.name == "b"


def test_routines_that_multiply():
    routines = [f"routine r{n}():\n r{n + 1}()\n r{n + 1}()" for n in range(25)]
    script = "\n".join([*routines, "routine r25(): pass", "enemy it: on enter: r0()"])
    assert codes_of(script) == ["too-complex"]


def test_a_crowd_shares_a_budget_and_light_work_is_always_allowed():
    heavy = "".join(f"enemy e{n}: when true: for n in upto(90000): pass\n" for n in range(5))
    toy = start(f"enemy it: pass\n{heavy}rules last: when true: for n in upto(100): pass").think(2)
    faults = [other.machine.fault for other in toy.others.values()]
    assert [bool(fault) for fault in faults] == [False, False, False, True, True, False]
    assert "all scripts together" in faults[3]
