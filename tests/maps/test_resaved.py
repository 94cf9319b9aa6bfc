"""Every shipped map plays the same after the real Tiled has saved it again."""

import json
import os
import random
import shutil
import subprocess

import pytest

from sweeps import EVERY_MAP, sweep
from wiles import content
from wiles.authoring.tiled.custom_types import MAP_CLASS
from wiles.maps.documents import read_document
from wiles.maps.load import load_level
from wiles.sim.core.report import report
from wiles.sim.core.world import World
from wiles.sim.load.build import build_stage, load_stage

TILED = shutil.which("tiled")
TICKS = 120
FORMATS = {"tmx": ".saved.tmx", "json": ".saved.tmj"}

pytestmark = pytest.mark.skipif(TILED is None, reason="Tiled is not installed")


@pytest.fixture(scope="module")
def resave(tmp_path_factory):
    home = tmp_path_factory.mktemp("tiled")
    folder = shutil.copytree(content.TILED_MAPS, home / "maps")
    # An empty home keeps the user's own export settings and extensions out of it.
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}

    def save_as(name, format):
        saved = (folder / name).with_suffix(FORMATS[format])
        command = [TILED, "--export-map", format, folder / name, saved]
        subprocess.run(command, env=env, check=True, capture_output=True, timeout=60)
        return saved

    return save_as


def trace(path, library):
    level, warnings = load_level(path)
    assert warnings == []
    world, dice = World(build_stage(level, library)), random.Random(1)
    ticks = [json.dumps(report(world))]
    for _ in range(TICKS // 20):
        keys = dice.getrandbits(6)
        for _ in range(20):
            world.step(keys)
            ticks.append(json.dumps(report(world)))
    # A short run meets little of a long level, so what is in it is compared as well.
    things = [
        (each.id, each.kind, each.covers, each.route, each.properties) for each in level.objects
    ]
    return ticks, things, {kind: level.cells(kind) for kind in level.terrain}, level.properties


@sweep(EVERY_MAP, "starter/*", "quarry/1-*", "zoo/01-*")
def test_a_map_saved_again_as_tmx_or_json_gives_the_same_trace(resave, path):
    name, library = path.relative_to(content.TILED_MAPS), load_stage(path).library
    expected = trace(path, library)
    for format in FORMATS:
        assert trace(resave(name, format), library) == expected


@pytest.mark.parametrize("path", EVERY_MAP, ids=lambda path: path.stem)
def test_a_shipped_map_has_the_class_that_makes_tiled_offer_its_properties(path):
    assert read_document(path, "map").kind == MAP_CLASS
