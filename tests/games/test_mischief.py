"""Mischief's help shows every enemy, and its last level keeps its floor."""

import pytest

from wiles import content
from wiles.games.loading import load_game
from wiles.maps.terrain_art import TerrainPictures
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.sim.load.catalogue import CLASSES

FOLDER = content.TILED_MAPS / "remix"
GAME = load_game(FOLDER)


@pytest.mark.parametrize("path", GAME.maps, ids=lambda it: it.stem)
def test_the_help_shows_every_enemy_in_a_level(path):
    pictured = {lesson.look.split("_")[0] for lesson in GAME.lessons}
    world = World(load_stage(path))
    world.step()
    assert {enemy.look.split("_")[0] for enemy in world.enemies} <= pictured


def test_laying_a_dot_on_a_place_leaves_the_floor():
    level = load_stage(GAME.maps[-1]).level
    pictures, places = TerrainPictures(level, CLASSES, CLASSES), level.cells("place")
    assert places
    erased = {layer.name for cell in places for layer, _ in pictures.showing(cell, places)}
    assert "floor" not in erased
