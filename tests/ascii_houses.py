"""Houses drawn as text, to be tested both ways round.

A test is written for the house as it is drawn. `House` mirrors the drawing, the keys and the
positions for it, so the same assertions must hold when left and right are swapped.
"""

import pytest

from ascii_maps import MIRRORED, run, run_until, sketch, state, where
from wiles.sim.core.view import fixtures

both_ways = pytest.mark.parametrize("mirror", [False, True], ids=["as drawn", "mirrored"])

LEGEND = {
    "T": "trampoline",
    ">": ("door", {"swing": "right"}),
    "<": ("door", {"swing": "left"}),
    "}": ("door", {"swing": "right", "powered": True}),
    "{": ("door", {"swing": "left", "powered": True}),
    "c": "cat",
    "B": "boss",
    **{str(number): ("loot", {"value": number * 100}) for number in range(1, 7)},
}


class House:
    def __init__(self, drawing, mirror=False, properties=None, **more):
        properties = {"movement": "floors"} | (properties or {})
        self.world = sketch(drawing, properties=properties, legend=LEGEND, mirror=mirror, **more)
        self.mirror = mirror

    @property
    def player(self):
        return self.world.player

    @property
    def cats(self):
        return self.world.enemies

    @property
    def cat(self):
        return self.world.enemies[0]

    def run(self, ticks, keys=""):
        return run(self.world, ticks, self.turned(keys))

    def until(self, condition, keys="", most=2000):
        return run_until(self.world, condition, self.turned(keys), most)

    def until_state(self, name, cat=None, **more):
        return self.until(lambda: state(cat or self.cat).split(".")[-1] == name, **more)

    def press_action(self):
        """Taps the key, which takes two ticks."""
        return self.run(1, "action") + self.run(1)

    def where(self, body):
        x, y = where(body)
        return pytest.approx(self.column(x), abs=0.001), y

    def x(self, body):
        return self.column(where(body)[0])

    def heading(self, body):
        return self.turned(body.heading)

    def is_shut(self, x, y):
        return (self.column(x), y) in self.world.movement.shut

    def prop(self, x, y):
        (found,) = fixtures(self.world, [(self.column(x), y)])
        return found

    def column(self, x):
        return self.world.stage.level.width - 1 - x if self.mirror else x

    def turned(self, keys):
        return "+".join(MIRRORED.get(key, key) if self.mirror else key for key in keys.split("+"))
