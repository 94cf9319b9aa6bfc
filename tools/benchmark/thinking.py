"""Compiled scripts beside the same machines written by hand."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from benchmark.arenas import built_in
from benchmark.timing import Row, cpu_seconds, interleaved_medians
from wiles.lang.host import Budget
from wiles.lang.library import read_library
from wiles.lang.runtime.machine import StateMachine
from wiles.sim.load.vocabulary import VOCABULARY

ACTORS = 100
TICKS = 400

SCRIPTS = """
thing gunner:
    var spent = 0
    routine volley(shots = 1, gap = 1 tick):
        repeat shots:
            spent += 1
            wait gap
    do:
        loop:
            volley(3, 10 ticks)
            wait 70 ticks

thing sprinkler:
    var spent = 0
    every 50 ticks:
        for step in [0, 1, 2, 3, 4, 5, 6, 7]: spent += step * 45

thing restless:
    var spent = 0
    routine add(amount = 0): spent += amount
    every 1 tick:
        for step in [0, 1, 2, 3, 4, 5, 6, 7]: add(step * 45)
"""


class Thinker(Protocol):
    def think(self, me: object, world: object) -> None: ...

    def handle(self, me: object, world: object, event: str) -> object: ...


class HandWritten:
    __slots__ = ("spent", "timer")

    def __init__(self) -> None:
        self.spent = self.timer = 0

    def think(self, me: object, world: object) -> None:
        raise NotImplementedError

    def handle(self, me: object, world: object, event: str) -> None:
        pass


class Turtle(HandWritten):
    __slots__ = ("harmful", "look", "nap", "speed", "state")

    def __init__(self) -> None:
        super().__init__()
        self.nap = 300
        self.walk()

    def walk(self) -> None:
        self.state, self.look, self.speed, self.harmful = "walking", "turtle", 1.875, True

    def think(self, me: object, world: object) -> None:
        if self.state == "shell":
            self.timer += 1
            if self.timer == self.nap:
                self.walk()
            elif self.timer == self.nap - 120:
                self.look = "turtle_wiggle"

    def handle(self, me: object, world: object, event: str) -> None:
        if event == "stomped" and self.state == "walking":
            self.state, self.look, self.speed, self.harmful = "shell", "turtle_shell", 0, False
            self.timer = 0


class Gunner(HandWritten):
    __slots__ = ("steps",)

    def __init__(self) -> None:
        super().__init__()
        self.steps = self.fire()
        self.timer = next(self.steps)

    def fire(self) -> Iterator[int]:
        while True:
            yield from self.volley(3, 10)
            yield 70

    def volley(self, shots: int, gap: int) -> Iterator[int]:
        for _ in range(shots):
            self.spent += 1
            yield gap

    def think(self, me: object, world: object) -> None:
        self.timer -= 1
        if self.timer == 0:
            self.timer = next(self.steps)


class Sprinkler(HandWritten):
    __slots__ = ()

    def think(self, me: object, world: object) -> None:
        self.timer += 1
        if self.timer == 50:
            self.timer = 0
            for step in (0, 1, 2, 3, 4, 5, 6, 7):
                self.spent += step * 45


class Restless(HandWritten):
    __slots__ = ()

    def add(self, amount: int) -> None:
        self.spent += amount

    def think(self, me: object, world: object) -> None:
        for step in (0, 1, 2, 3, 4, 5, 6, 7):
            self.add(step * 45)


class Host:
    """All that these scripts need of a world."""

    def __init__(self) -> None:
        self.budget = Budget()


def live(thinkers: Sequence[Thinker], ticks: int) -> None:
    """A turtle is stomped, rests, wiggles, then walks for a while. The others ignore a stomp."""
    host = Host()
    for thinker in thinkers:
        thinker.handle(None, host, "stomped")
    for _ in range(ticks):
        if host.budget.total:
            host.budget.reset()
        for thinker in thinkers:
            thinker.think(None, host)


def measure() -> Iterator[Row]:
    scripts = {
        **built_in().behaviours,
        **read_library([], VOCABULARY, texts={Path("benchmark.foe"): SCRIPTS}).behaviours,
    }
    races: tuple[tuple[str, Callable[[], HandWritten], int], ...] = (
        ("A turtle's thinking, beside Python by hand", Turtle, TICKS),
        ("A routine that fires volleys, beside the same", Gunner, TICKS),
        ("A `for` of eight, every 50 ticks, beside the same", Sprinkler, TICKS),
        ("A `for` that calls a routine, on every tick, beside the same", Restless, TICKS // 20),
    )
    for work, by_hand, ticks in races:
        machines = [StateMachine(scripts[by_hand.__name__.lower()], {}) for _ in range(ACTORS)]
        for machine in machines:
            machine.start(None, Host())
        peers = [by_hand() for _ in range(ACTORS)]
        timers = (partial(cpu_seconds, partial(live, each, ticks)) for each in (machines, peers))
        ours, theirs = interleaved_medians(*timers, rounds=99)
        assert (
            machines[0].fault is None and machines[0].variables().get("spent", 0) == peers[0].spent
        )
        yield Row(work, f"{ours / theirs:.2f}x ({ours / ACTORS / ticks * 1e9:.0f} ns a tick)")
