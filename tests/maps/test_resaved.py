"""Every shipped map plays the same after the real Tiled has saved it again."""

import json
import os
import random
import shutil
import subprocess
from functools import cache

import pytest

from wiles import content
from wiles.authoring.tiled.custom_types import MAP_CLASS
from wiles.lang.library import read_library, scripts_folders
from wiles.maps.documents import read_document
from wiles.maps.load import load_level, maps_in
from wiles.sim.core.report import report
from wiles.sim.core.world import World
from wiles.sim.load.build import build_stage
from wiles.sim.load.vocabulary import VOCABULARY

TILED = shutil.which("tiled")
TICKS = 120
SHIPPED = [path.relative_to(content.TILED_MAPS) for path in maps_in(content.TILED_MAPS)]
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


@cache
def library_of(*folders):
    return read_library(folders, VOCABULARY)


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


@pytest.mark.parametrize("name", SHIPPED, ids=str)
def test_a_map_saved_again_as_tmx_or_json_gives_the_same_trace(resave, name):
    original = content.TILED_MAPS / name
    library = library_of(*scripts_folders(original))
    expected = trace(original, library)
    for format in FORMATS:
        assert trace(resave(name, format), library) == expected


@pytest.mark.parametrize("name", SHIPPED, ids=str)
def test_a_shipped_map_has_the_class_that_makes_tiled_offer_its_properties(name):
    assert read_document(content.TILED_MAPS / name, "map").kind == MAP_CLASS
