"""Pictures in a `looks/` folder."""

import random
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tiled_files import element, properties, tileset
from wiles.authoring.recording.packing import Unpacker, pack_map
from wiles.maps import limits
from wiles.maps.load import load_level
from wiles.ui.drawing.tile_images import image_of
from wiles.ui.view.figures import Figure

COLOURS = [(255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)]


def save_strip(path, size=(16, 16)):
    """Three vertical bands, in `COLOURS`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    bands = Image.new("RGBA", (3, 1))
    bands.putdata(COLOURS)
    bands.resize(size, Image.Resampling.NEAREST).save(path)


def save_animation(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    first, *rest = (Image.new("RGBA", (16, 16), colour) for colour in COLOURS)
    first.save(path, save_all=True, append_images=rest, duration=[50, 100, 200], lossless=True)


def colours(art):
    return [image_of(art, frame).getpixel((0, 0)) for frame in range(len(art.frames))]


@pytest.mark.parametrize(
    ("name", "size", "frames", "drawn_size", "milliseconds"),
    [
        ("bat.png", (16, 16), 1, (16, 16), 120),
        ("Bat.PNG", (40, 16), 1, (40, 16), 120),
        ("cave/bat.png", (48, 16), 3, (16, 16), 120),
        ("bat.1frame.png", (48, 16), 1, (48, 16), 120),
        ("bat.3frames.80ms.png", (30, 24), 3, (10, 24), 80),
        ("bat.2tiles.png", (640, 960), 1, (32, 48), 120),
    ],
)
def test_shape_and_name_decide_the_frames(desk, name, size, frames, drawn_size, milliseconds):
    save_strip(desk.folder / "looks" / name, size)
    art = desk.load().looks["bat"]
    figure = Figure(art)
    assert colours(art) == COLOURS[:frames]
    assert (figure.width, figure.height, figure.once) == (*drawn_size, False)
    assert {frame.milliseconds for frame in art.frames} == {milliseconds}


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
def test_an_animation_keeps_its_frames_and_timing(desk, suffix):
    save_animation(desk.folder / "looks" / f"bat.once.{suffix}")
    art = desk.load().looks["bat"]
    assert colours(art) == COLOURS
    assert [frame.milliseconds for frame in art.frames] == [50, 100, 200]
    assert Figure(art).once


def test_only_the_nearest_folder_counts_and_only_its_visible_pictures(desk, monkeypatch):
    for name in "looks/far.png", "a/Looks/cafe\u0301.png", "a/Looks/._cafe.png":
        save_strip(desk.folder / name)
    desk.write("a/Looks/notes.txt", "to do")
    desk.write("a/b/level.tmx", desk.map().read_text())
    monkeypatch.chdir(desk.folder / "a" / "b")
    level, problems = load_level(Path("level.tmx"))
    assert (list(level.looks), problems) == (["caf\u00e9"], [])


def test_a_picture_replaces_a_tilesets_look_and_its_headings(desk):
    tiles = (element("tile", properties(look=n), id=i) for i, n in enumerate(["bat", "bat_up"]))
    save_strip(desk.folder / "looks" / "bat.png", (48, 16))
    looks = desk.load(tileset(*tiles)).looks
    assert (list(looks), colours(looks["bat"])) == (["bat"], COLOURS)


def test_a_tilesets_image_in_the_folder_is_not_a_look(desk):
    save_strip(desk.folder / "looks" / "sheet.v2.png")
    image = element("image", source="looks/sheet.v2.png", width=16, height=16)
    assert desk.load(tileset(image=image)).looks == {}


@pytest.mark.parametrize(
    ("name", "size", "code", "words"),
    [
        ("bat.fast.png", (16, 16), "bad-look-name", "'fast'"),
        ("bat.0ms.png", (16, 16), "bad-look-name", "'0ms'"),
        ("bat.5frames.png", (16, 16), "bad-look-name", "16 pixels wide"),
        ("bat.png", (600, 700), "too-large", "bat.2tiles.png"),
        ("bat.png", (300, 1), "too-large", "300 frames"),
        ("bat.png", (4097, 4096), "too-large", "4096 x 4096"),
        ("owl.webp", (16, 16), "duplicate-look", "owl.png"),
    ],
)
def test_an_unusable_picture_is_reported_and_the_rest_load(desk, name, size, code, words):
    save_strip(desk.folder / "looks" / "owl.png")
    Image.new("1", size).save(desk.folder / "looks" / name)
    level, (problem,) = load_level(desk.map())
    assert (list(level.looks), problem.file.name, problem.code) == (["owl"], name, code)
    assert words in problem.message


def test_too_many_pictures_are_reported(desk, monkeypatch):
    monkeypatch.setattr(limits, "LOOK_FILES", 1)
    for name in "a.png", "b.png":
        save_strip(desk.folder / "looks" / name)
    assert [problem.code for problem in load_level(desk.map())[1]] == ["too-large"]


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
def test_a_damaged_animation_is_reported_or_can_be_drawn(desk, suffix):
    path, level_path = desk.folder / "looks" / f"bat.{suffix}", desk.map()
    save_animation(path)
    sound, chance, reported = path.read_bytes(), random.Random(1), 0
    path.unlink()
    for attempt in range(100):
        at = chance.randrange(len(sound))
        rest = chance.randbytes(1) + sound[at + 1 :] if attempt % 2 else b""
        damaged = desk.write(f"looks/bat{attempt}.{suffix}", sound[:at] + rest)
        level, problems = load_level(level_path)
        reported += len(problems)
        assert problems or colours(level.looks[f"bat{attempt}"])
        damaged.unlink()
    assert reported > 20


def test_a_recording_carries_the_pictures(workshop):
    name = "a_bat_whose_name_is_longer_than_any_that_a_recording_gives_to_a_file"
    save_animation(workshop.folder / "looks" / f"{name}.80ms.gif")
    packed, unpacker = pack_map(workshop.map), Unpacker()
    shutil.rmtree(workshop.folder / "looks")
    art = unpacker._level(packed).looks[name]
    assert (colours(art), art.frames[0].milliseconds) == (COLOURS, 80)
