"""Scripts that are at each limit of the language, and one past it."""

from collections.abc import Callable, Iterator
from functools import partial

from soak.trial import Trial, write_level
from wiles.lang import limits as foe
from wiles.sim.words.tiles import MOST_CHANGES_A_TICK as MOST_TILES_CHANGED

_SIM = "sim level.tmx --ticks 60"

_Limit = tuple[str, int, Callable[[int], str], str]
"""What is counted, the limit, a script of any size, and what is said of one past the limit."""


def script_trials() -> Iterator[Trial]:
    refusals: list[_Limit] = [
        ("bytes", foe.LARGEST_SCRIPT, _script_of_size, "[script-too-large]"),
        ("states deep", foe.DEEPEST_NESTING, _nested_states, "[too-deep]"),
        ("routines deep", foe.DEEPEST_NESTING, _nested_routines, "[too-deep]"),
        ("waiting routines deep", foe.DEEPEST_NESTING, _waiting_routines, "[too-deep]"),
        ("loops deep", foe.DEEPEST_NESTING, _nested_loops, "[too-deep]"),
    ]
    faults: list[_Limit] = [
        ("changes a tick", foe.MOST_CHANGES_A_TICK, _changes, "a -> a"),
        ("letters joined", foe.LONGEST_TEXT, _joined_text, "1,000 characters"),
        ("items joined", foe.LONGEST_LIST, _joined_list, "10,000 items"),
        ("passes a tick", foe.MOST_PASSES_A_TICK, _passes, "100,000 loop passes"),
        ("tiles set a tick", MOST_TILES_CHANGED, _tiles_set, "4,096 tiles"),
    ]
    field = ["Pe".ljust(100), *[" " * 100] * 50]
    for past, limits in ("refused", refusals), ("fault", faults):
        for what, limit, script, says in limits:
            for size, outcome in (limit, ()), (limit + 1, (past, says)):
                level = partial(write_level, rows=field, script=script(size))
                yield Trial(f"Script: {size:,} {what}", level, _SIM, *outcome)
    for count, outcome in (3, ()), (4, ("fault", "by all scripts together")):
        busiest = _passes(foe.MOST_PASSES_A_TICK)
        level = partial(write_level, rows=["P" + "e" * count], script=busiest)
        yield Trial(f"Script: {count} enemies of 100,000 passes", level, _SIM, *outcome)
    for what, doubling in ("lets", _doubling_lets), ("routines", _doubling_routines):
        for count, outcome in (11, ("runs", '"n": 2048')), (25, ("refused", "[too-complex]")):
            level = partial(write_level, script=doubling(count))
            yield Trial(f"Script: {count} doubling {what}", level, _SIM, *outcome)


def _script_of_size(size: int) -> str:
    state = "    state s{0:04}:\n        after 1 tick: goto s{1:04}\n"
    count = size // len(state.format(0, 0)) - 1
    states = "".join(state.format(n, (n + 1) % count) for n in range(count))
    return f"enemy e:\n{states}".ljust(size, "#")


def _nested_states(depth: int) -> str:
    states = "".join(f"{' ' * n}state s{n}:\n" for n in range(1, depth + 1))
    return f"enemy e:\n{states}{' ' * (depth + 1)}pass\n"


def _changes(count: int) -> str:
    again = f"on enter if n < {count}:\n            n += 1\n            restart a"
    return f"enemy e:\n    var n = 0\n    state a:\n        {again}\n"


def _doubling_lets(count: int) -> str:
    lets = "".join(f"    let a{n + 1} = a{n} + a{n}\n" for n in range(count))
    return f"enemy e:\n    var n = 1\n    let a0 = n\n{lets}    on enter: n = a{count}\n"


def _doubling_routines(count: int) -> str:
    twice = "    routine r{1}():\n        r{0}()\n        r{0}()\n"
    routines = "".join(twice.format(n, n + 1) for n in range(count))
    return (
        f"enemy e:\n    var n = 0\n    routine r0(): n += 1\n{routines}    on enter: r{count}()\n"
    )


def _nested_routines(depth: int, innermost: str = "pass") -> str:
    routines = "".join(f"routine r{n + 1}(): r{n}()\n" for n in range(1, depth))
    return f"routine r1(): {innermost}\n{routines}enemy e:\n    do: r{depth}()\n"


def _waiting_routines(depth: int) -> str:
    return _nested_routines(depth, "wait 2 ticks")


def _nested_loops(depth: int) -> str:
    loops = "".join(f"{' ' * (n + 1)}for i{n} in [1]:\n" for n in range(1, depth + 1))
    return f"enemy e:\n var n = 0\n when true:\n{loops}{' ' * (depth + 2)}n += 1\n"


def _numbers(count: int, first: int = 0) -> str:
    return str(list(range(first, first + count)))


def _joined_text(length: int) -> str:
    return f'enemy e:\n    var a = "{"a" * (length - 1)}"\n    on enter: a += "a"\n'


def _joined_list(length: int) -> str:
    half = length // 2
    values = f"    var a = {_numbers(half)}\n    var b = {_numbers(length - half)}\n"
    return f"enemy e:\n{values}    var n = 0\n    when true: n = count(a + b)\n"


def _passes(count: int) -> str:
    """An outer pass with 999 inner ones makes a thousand."""
    outer, over = divmod(count, 1000)
    values = f"    var a = {_numbers(outer)}\n    var b = {_numbers(999)}\n    var c = [1]\n"
    loops = "        for i in a:\n            for j in b: n += 1\n"
    return f"enemy e:\n    var n = 0\n{values}    when true:\n{loops}" + (
        "        for i in c: n += 1\n" * over
    )


def _tiles_set(count: int) -> str:
    wall = 'set_tile(at(i % 100, 1 + (i - i % 100) / 100), "wall" if lucky(0.5) else "")'
    return f"enemy e:\n    var a = {_numbers(count)}\n    every 20 ticks: for i in a: {wall}\n"
