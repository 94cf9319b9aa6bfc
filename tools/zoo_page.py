"""Writes docs/guides/zoo.md and its pictures: `uv run python tools/zoo_page.py`.

The map `NN-NAME.tmx` shows the script `behaviours/NAME.foe`. Its picture is the end of a run with
the keys in `docs/guides/zoo/NAME.keys`, or with none if there is no such file.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, repeat
from pathlib import Path
from statistics import median

import click
from PIL import Image
from tqdm import tqdm

from wiles.authoring.keys_file import read_keys_file
from wiles.games.loading import load_game
from wiles.maps.load import load_level
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.space import TICKS_PER_SECOND
from wiles.ui.drawing.painter import ImagePainter
from wiles.ui.storage.settings import Settings
from wiles.ui.view.camera import to_pixels
from wiles.ui.view.status_bar import FIELD
from wiles.ui.view.viewer import Viewer

ROOT = Path(__file__).resolve().parents[1]
ZOO = ROOT / "tiled_maps" / "zoo"
SCRIPTS = ZOO / "behaviours"
PAGE = ROOT / "docs" / "guides" / "zoo.md"
PICTURES = ROOT / "docs" / "guides" / "zoo"

WIDTH, HEIGHT = 320, 208
FILM_TICKS = 4 * TICKS_PER_SECOND
IDLE_TICKS = 5 * TICKS_PER_SECOND
TICKS_A_FRAME = 3

_OPENING = """\
# The zoo

<!-- Written by tools/zoo_page.py from tiled_maps/zoo/. Edit those files, and run it. -->

Classic arcade behaviours, each a short [Foe](../reference/language.md) script with a small map of
its own. To visit them, choose **The Zoo** in the menus or run `wiles play tiled_maps/zoo`.

They are examples and not built-ins. To use one in [your game](games.md), run `wiles copy NAME`
in its folder, and give an object that class in Tiled. Each `setting` can be its property.
"""


@dataclass(frozen=True)
class Exhibit:
    map: Path

    @property
    def name(self) -> str:
        return self.map.stem.partition("-")[2]

    @property
    def script(self) -> Path:
        return SCRIPTS / f"{self.name}.foe"

    @property
    def picture(self) -> Path:
        return PICTURES / f"{self.name}.gif"


def exhibits() -> list[Exhibit]:
    return [Exhibit(path) for path in load_game(ZOO).maps]


def page() -> str:
    shown, rows, sections = exhibits(), [], []
    for exhibit in shown:
        name, hint = exhibit.name, load_level(exhibit.map)[0].properties["hint"]
        rows.append(f"| [`{name}`](#{name}) | {hint} |\n")
        sections += [
            f"## {name}\n",
            f"{hint} Its map is {_link(exhibit.map)}.\n",
            f"![The {name} in play](zoo/{exhibit.picture.name})\n",
            _listing(exhibit.script),
        ]
    for script in sorted(set(SCRIPTS.glob("*.foe")) - {each.script for each in shown}):
        sections += [f"## {script.stem}\n", f"The maps share {_link(script)}.\n", _listing(script)]
    return "\n".join([_OPENING, "| Script | Behaviour |\n|---|---|\n" + "".join(rows), *sections])


def _link(file: Path) -> str:
    return f"[{file.name}](../../{file.relative_to(ROOT).as_posix()})"


def _listing(script: Path) -> str:
    return f"```foe\n{script.read_text('utf-8')}```\n"


def film(exhibit: Exhibit) -> list[Image.Image]:
    """The last seconds of its run, cropped to where the player and the creature are."""
    keys = list(_keys(exhibit))
    world = World(load_stage(exhibit.map), 0)
    viewer = Viewer(world, FIELD, Settings())
    frames, spots = [], []
    for tick, held in enumerate(keys, FILM_TICKS - len(keys)):
        world.step(held)
        viewer.tick(world, stepped=True)
        if tick >= 0 and tick % TICKS_A_FRAME == 0:
            painter = ImagePainter()
            viewer.draw(painter, world, 1.0)
            frames.append(painter.image.convert("RGB"))
            spots.append(viewer.view.project(*_focus(world, exhibit.name)))
    across, down = map(median, zip(*spots, strict=True))
    left = round(min(max(across - WIDTH / 2, FIELD.left), FIELD.right - WIDTH))
    top = round(min(max(down - HEIGHT / 2, FIELD.top), FIELD.bottom - HEIGHT))
    return [frame.crop((left, top, left + WIDTH, top + HEIGHT)) for frame in frames]


def _keys(exhibit: Exhibit) -> Iterator[int]:
    file = exhibit.picture.with_suffix(".keys")
    if not file.exists():
        return repeat(0, IDLE_TICKS)
    keys = read_keys_file(file, players=1)
    # Keys from a file never run out, so the length of the run is the sum of its first column.
    lines = (line.partition("#")[0].split() for line in file.read_text("utf-8").splitlines())
    return islice(keys, sum(int(columns[0]) for columns in lines if columns))


def _focus(world: World, name: str) -> tuple[float, float]:
    """Halfway from the player to the nearest actor with this script, in the level's pixels."""
    player = world.player
    nearest = min(
        (each for each in world.roster.actors if name in each.machine.behaviour.lineage),
        key=lambda each: abs(each.x - player.x) + abs(each.y - player.y),
        default=player,
    )
    return to_pixels((player.x + nearest.x) // 2), to_pixels((player.y + nearest.y) // 2)


def save_film(frames: list[Image.Image], path: Path) -> None:
    # With one palette for all the frames, the file holds only the pixels that change.
    sheet = Image.new("RGB", (WIDTH, HEIGHT * len(frames)))
    for number, frame in enumerate(frames):
        sheet.paste(frame, (0, HEIGHT * number))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    milliseconds = 1000 * TICKS_A_FRAME // TICKS_PER_SECOND
    first.save(path, save_all=True, append_images=rest, duration=milliseconds, loop=0)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([each.name for each in exhibits()]))
@click.option("--all", "everything", is_flag=True, help="Remake every picture.")
def main(names: tuple[str, ...], everything: bool) -> None:
    """Write the page, any picture that is missing, and the pictures of NAMES."""
    PAGE.write_bytes(page().encode())
    due = [it for it in exhibits() if everything or it.name in names or not it.picture.exists()]
    for exhibit in tqdm(due, unit="picture", leave=False):
        save_film(film(exhibit), exhibit.picture)


if __name__ == "__main__":
    main()
