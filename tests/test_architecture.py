"""What docs/maintainers/architecture.md says of the code is so."""

import re
import subprocess
import sys
from pathlib import Path

import grimp

TESTS = Path(__file__).parent
LARGEST_RING = 8

# The examples add to the vocabulary and the catalogue, so they run in a process of their own.
BEFORE = """
from collections.abc import Sequence
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import Topic
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import MapClass
from wiles.sim.core.world import World
from wiles.sim.load import catalogue
from wiles.sim.words.feedback import showing
from wiles.space import Cell
"""
AFTER = """
catalogue.MECHANICS += (Bells,)
catalogue.CLASSES["bell"] = Bells.classes[0]

from ascii_maps import run, sketch
script = "enemy robber:\\n    on enter: reward(250)\\n    on rung: rob(100)"
world = sketch("######\\n#Pb#r#\\n######", script=script, b="bell", r="robber")
print(run(world, 20, "right"), world.score)
"""


def test_the_examples_add_a_verb_and_a_mechanic():
    page = (TESTS.parent / "docs" / "maintainers" / "architecture.md").read_text("utf-8")
    examples = re.findall(r"(?s)```python\n(.*?)```", page)
    program = "\n".join([BEFORE, *examples, AFTER])
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=TESTS, capture_output=True, text=True
    )
    assert done.stdout.strip() == "['alarm'] 150", done.stderr


def test_no_ring_of_imports_is_large():
    graph = grimp.build_graph("wiles", cache_dir=None)
    reach = {module: graph.find_upstream_modules(module) for module in graph.modules}
    rings = [{other for other in reach[each] if each in reach[other]} | {each} for each in reach]
    largest = max(rings, key=len)
    assert len(largest) <= LARGEST_RING, sorted(largest)
