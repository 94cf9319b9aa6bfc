"""Platform levels drawn as text, each played as drawn and in a mirror.

A test speaks of left and right, and of columns, as they are in its drawing.
"""

import pytest

from ascii_maps import MIRRORED, run, run_until, sketch
from wiles.lang.runtime.machine import StateMachine
from wiles.sim.core.mover import Footing
from wiles.sim.core.view import fixtures, props
from wiles.space import PIXEL, TILE

LEGEND = {
    "P": ("player", {"heading": "right"}),
    "=": "platform",
    "B": "brick",
    "!": "box",
    "?": ("box", {"item": "coin"}),
    "o": "coin",
    "^": "spikes",
    "T": "trampoline",
    "C": "checkpoint",
    "F": "flag",
    "p": ("plodder", {"heading": "left"}),
    "q": ("plodder", {"heading": "right"}),
    "d": ("plodder", {"heading": "left", "stroll": "0 tiles/s"}),
    "t": ("turtle", {"heading": "left"}),
    "u": ("turtle", {"heading": "left", "stroll": "0 tiles/s"}),
    "s": ("turtle", {"heading": "left", "state": "shell"}),
    ">": ("turtle", {"heading": "right", "state": "sliding"}),
    "<": ("turtle", {"heading": "left", "state": "sliding"}),
}
both_ways = pytest.mark.parametrize("mirror", [False, True], ids=["as drawn", "mirrored"])


class Course:
    def __init__(self, drawing, mirror=False, properties=None, **more):
        properties = {"movement": "platform"} | (properties or {})
        self.world = sketch(drawing, mirror=mirror, legend=LEGEND, properties=properties, **more)
        self.mirror = mirror
        self.enemies = list(self.world.enemies)
        """In reading order, including those that have since left the level."""

    @property
    def player(self):
        return self.world.player

    def run(self, ticks, keys=""):
        return run(self.world, ticks, self._seen(keys))

    def until(self, condition, keys="", most=2000):
        """Runs until the condition holds or, given a word, until that happens."""
        if isinstance(condition, str):
            kind, began = condition, self.world.tick
            condition = lambda: self.world.tick > began and self.happened(kind)  # noqa: E731
        return run_until(self.world, condition, self._seen(keys), most)

    def become(self, form):
        """Puts the built-in hero in the state that an item would."""
        state = {"": "small", "big": "big", "fire": "fiery"}[form]
        self.player.machine = StateMachine(self.player.machine.behaviour, {})
        self.player.machine.start(self.player, self.world, state)

    def land(self, keys=""):
        self.run(1, keys)
        self.until(lambda: self.player.mover.footing is Footing.GROUND, keys)

    def happened(self, kind):
        return [each for each in self.world.happenings if each.kind == kind]

    def x(self, body):
        return self.world.stage.level.width - 1 - body.x / TILE if self.mirror else body.x / TILE

    def put(self, body, x):
        body.x = round((self.world.stage.level.width - 1 - x if self.mirror else x) * TILE)

    def heading(self, body):
        return self._seen(body.heading)

    def speed(self, body):
        """In pixels a tick."""
        return (-body.dx if self.mirror else body.dx) / PIXEL

    def looks(self):
        """Everything that the mechanics and the things show."""
        level = self.world.stage.level
        cells = [(x, y) for y in range(level.height) for x in range(level.width)]
        shown = (*fixtures(self.world, cells), *props(self.world), *self.world.roster.things)
        return sorted(each.look for each in shown)

    def _seen(self, words):
        swaps = MIRRORED if self.mirror else {}
        return "+".join(swaps.get(word, word) for word in words.split("+"))
