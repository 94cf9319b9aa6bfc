"""A compiled turtle beside the same machine written by hand."""

from collections.abc import Iterator, Sequence
from functools import partial

from benchmark.arenas import built_in
from benchmark.timing import Row, cpu_seconds, interleaved_medians
from wiles.lang.runtime.machine import StateMachine

TURTLES = 100
TICKS = 400


class HandWritten:
    __slots__ = ("harmful", "look", "nap", "speed", "state", "timer")

    def __init__(self) -> None:
        self.nap, self.timer = 300, 0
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


def compiled() -> StateMachine:
    machine = StateMachine(built_in().behaviours["turtle"], {})
    machine.start(None, None)
    return machine


def live(turtles: Sequence[StateMachine | HandWritten]) -> None:
    """Stomped, resting, wiggling, then walking for a while."""
    for turtle in turtles:
        turtle.handle(None, None, "stomped")
    for _ in range(TICKS):
        for turtle in turtles:
            turtle.think(None, None)


def measure() -> Iterator[Row]:
    machines = [compiled() for _ in range(TURTLES)]
    peers = [HandWritten() for _ in range(TURTLES)]
    contenders = (partial(cpu_seconds, partial(live, each)) for each in (machines, peers))
    ours, theirs = interleaved_medians(*contenders, rounds=99)
    assert all(machine.state.path == "walking" and machine.history() for machine in machines)
    figure = f"{ours / theirs:.2f}x ({ours / TURTLES / TICKS * 1e9:.0f} ns a tick)"
    yield Row("A turtle's thinking, beside Python by hand", figure)
