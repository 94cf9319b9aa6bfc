"""A whole level, dimmed, glowing wherever the autoplayer lost a life."""

from collections import Counter

from PIL import Image, ImageChops, ImageOps

from wiles.authoring.autoplayer.playtest import Findings
from wiles.maps.level import Level
from wiles.sim.core.world import World
from wiles.space import TILE_PIXELS, Cell
from wiles.ui.drawing.painter import ImagePainter, Rect, View
from wiles.ui.drawing.palette import GOLD, INK, PAPER, RED, faded
from wiles.ui.drawing.text import LETTER_WIDTH, LINE_HEIGHT, wrapped, write
from wiles.ui.view.camera import extent
from wiles.ui.view.scene import Scene

_MARGIN = 8
_LEAST_WIDTH = 320
_GLOW = 4 * TILE_PIXELS
_ONE_DEATH = 0.45
"""The most heat that a single death gives, so that a lone one never looks like a black spot."""


def draw_heat_map(findings: Findings) -> Image.Image:
    stage = findings.stage
    whole = extent(stage.level)
    width, height = max(int(whole.width), _LEAST_WIDTH), int(whole.height)
    caption = wrapped(_caption(findings), width - 2 * _MARGIN)
    painter = ImagePainter(width, height + len(caption) * LINE_HEIGHT + 2 * _MARGIN)
    painter.image.paste(INK, (0, 0, *painter.image.size))
    view = View(Rect(0, 0, whole.width, whole.height), whole.left, whole.top)
    world = World(stage)
    Scene(stage, world.movement.side_view).draw(painter, world, view)
    painter.fill(view.area, faded(INK, 0.45))

    tiles = Counter(_on_the_map(stage.level, death.cell) for death in findings.deaths)
    deaths = {
        view.project((x + 0.5) * TILE_PIXELS, (y + 0.5) * TILE_PIXELS): count
        for (x, y), count in tiles.items()
    }
    painter.image.alpha_composite(_glow((int(whole.width), height), deaths))
    for (x, y), count in deaths.items():
        left = x - len(str(count)) * LETTER_WIDTH / 2
        write(painter, str(count), left, y - LINE_HEIGHT / 2 + 1, PAPER, edged=True)
    for row, line in enumerate(caption):
        write(painter, line, _MARGIN, height + _MARGIN + row * LINE_HEIGHT, PAPER)
    return painter.image


def _caption(findings: Findings) -> str:
    killers = ", ".join(f"{killer} {count}" for killer, count in findings.killers.items())
    cleared = f"{len(findings.wins)} of {len(findings.attempts)} runs cleared"
    return f"{findings.stage.title}: {cleared}. Deaths: {killers or 'none'}."


def _on_the_map(level: Level, cell: Cell) -> Cell:
    """A fall ends below the map, and is marked where it left it."""
    return cell[0], min(max(cell[1], level.top), level.top + level.height - 1)


def _glow(size: tuple[int, int], deaths: dict[tuple[float, float], int]) -> Image.Image:
    spot = Image.radial_gradient("L").resize((_GLOW, _GLOW))
    spot = spot.point(lambda far: max(0, 255 - far * 3 // 2))
    most = max(deaths.values(), default=1)
    heat = Image.new("L", size)
    for (x, y), count in deaths.items():
        left, top = round(x - _GLOW / 2), round(y - _GLOW / 2)
        box = left, top, left + _GLOW, top + _GLOW
        strength = count * min(_ONE_DEATH, 1 / most)
        warmth = spot.point([round(level * strength) for level in range(256)])
        heat.paste(ImageChops.add(heat.crop(box), warmth), box)
    glow = ImageOps.colorize(heat, RED[:3], GOLD[:3], blackpoint=64)
    glow.putalpha(heat.point(lambda level: min(190, level * 5 // 2)))
    return glow
