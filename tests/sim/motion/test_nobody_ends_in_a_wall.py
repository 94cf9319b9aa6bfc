"""Random levels in which solids push and tiles appear, played with random keys."""

import random
from pathlib import Path

import pytest
from PIL import Image

from sweeps import slow
from tiled_files import layer, map_text, objects, properties, thing, tileset
from wiles.sim.core.report import report
from wiles.sim.core.snapshot import snapshot
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.sim.motion.flight import span
from wiles.sim.motion.solids.box import Box
from workshop import wandering_keys

WIDTH, HEIGHT, TICKS = 14, 10, 240
SCRIPTS = """
enemy walker:
    var pace = random(0 tiles/s, 12 tiles/s)
    speed = pace
    on squeezed: pass
enemy crate extends walker:
    solid = true
enemy flier extends walker:
    var aim = random(0 deg, 359 deg)
    motion = "fly"
    course = aim
    on wall: aim = random(0 deg, 359 deg)
enemy roamer extends flier:
    motion = "roam"
hero tall:
    height = 1.4
thing piston:
    var size = random(1, 3)
    var pace = pick([2 tiles/s, 7 tiles/s, 90 tiles/s])
    var thin = lucky(0.3)
    solid = true
    one_way = thin
    width = size
    motion = "fly"
    passes_walls = true
    speed = pace
    do:
        loop: fly_to(at(random(1, 12), random(1, 8)))
thing mason:
    motion = "fly"
    every 2 ticks:
        var near = pick(all_named("walker") + [player]).tile + at(random(-1, 1), random(-1, 1))
        if near.x > 0 and near.x < 13 and near.y > 0 and near.y < 9:
            set_tile(near, pick(["wall", ""]))
"""


def random_world(folder: Path, movement: str, cast: list[str], seed: int) -> World:
    chance = random.Random(seed)
    cells = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
    inner = [(x, y) for x, y in cells if 0 < x < WIDTH - 1 and 0 < y < HEIGHT - 1]
    free = [cell for cell in inner if chance.random() > 0.2]
    kinds = ["player", *["walker"] * 4, "flier", "flier", "roamer", *cast]
    hero = properties(script="tall") if seed % 2 and movement == "platform" else ""
    pieces = (
        thing(hero * (id == 1), id=id, type=kind, x=16 * x, y=16 * y, width=16, height=16)
        for id, (kind, (x, y)) in enumerate(
            zip(kinds, chance.sample(free, len(kinds)), strict=True), 1
        )
    )
    size = {"width": WIDTH, "height": HEIGHT}
    Image.new("RGBA", (64, 64)).save(folder / "sheet.png")
    (folder / "behaviours").mkdir()
    (folder / "behaviours" / "cast.foe").write_text(SCRIPTS)
    (folder / "level.tmx").write_text(
        map_text(
            properties(movement=movement),
            tileset('<tile id="0" type="wall"/>'),
            layer(",".join(str(int(cell not in free)) for cell in cells), **size),
            objects(*pieces),
            **size,
        )
    )
    world = World(load_stage(folder / "level.tmx"), seed)
    world.invulnerable = True
    return world


def walls_overlapped(world, actor):
    box = Box.of(actor, actor.mover.clearance(actor))
    cells = [(x, y) for x in span(box.left, box.right) for y in span(box.top, box.bottom)]
    return [cell for cell in (actor.cell, *cells) if world.movement.is_solid(cell)]


@pytest.mark.parametrize("seed", [0, *slow(1)])
@pytest.mark.parametrize("movement", ["maze", "floors", "platform"])
@pytest.mark.parametrize("cast", ["piston piston piston crate", "mason", "piston crate mason"])
def test_nobody_ends_in_a_wall_and_a_snapshot_plays_the_same(tmp_path, cast, movement, seed):
    world, keys = random_world(tmp_path, movement, cast.split(), seed), wandering_keys(TICKS, seed)
    for tick, held in enumerate(keys):
        if tick == TICKS - 60:
            taken = snapshot(world)
        world.step(held)
        for actor in (world.player, *world.enemies):
            assert not walls_overlapped(world, actor), f"{actor.name} at tick {world.tick}"
    assert not any(actor.machine.fault for actor in world.roster.everyone())
    assert bool(world.tiles.changes) == ("mason" in cast)

    twin = taken.restore()
    for held in keys[-60:]:
        twin.step(held)
    assert report(twin) == report(world)
