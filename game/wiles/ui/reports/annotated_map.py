"""A whole level on one sheet, as play begins, with its problems numbered on it and listed below."""

from collections.abc import Sequence

from PIL import Image

from wiles.maps.level import Colour, Level
from wiles.maps.load import stock_looks
from wiles.problems import Problem, Refusal
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.space import TILE_PIXELS, Cell
from wiles.ui.drawing.painter import ImagePainter, Painter, Rect, View
from wiles.ui.drawing.palette import GOLD, INK, PAPER, RED, faded
from wiles.ui.drawing.text import LETTER_WIDTH, LINE_HEIGHT, wrapped, write
from wiles.ui.view.backdrop import Backdrop
from wiles.ui.view.camera import extent
from wiles.ui.view.figures import FigureCache
from wiles.ui.view.scene import Scene

MOST_LISTED = 20
_MARGIN = 8
_INDENT = 2 * _MARGIN + 2 * LETTER_WIDTH
_LIST_WIDTHS = 480, 960
"""The list is as wide as the map, within what is comfortable to read."""


def draw_annotated_map(level: Level, problems: Sequence[Problem]) -> Image.Image:
    whole = extent(level)
    listed = sorted(problems, key=lambda problem: problem.severity != "error")[:MOST_LISTED]
    list_width = min(max(whole.width, _LIST_WIDTHS[0]), _LIST_WIDTHS[1]) if listed else 0
    entries = [wrapped(_caption(each, level), list_width - _INDENT - _MARGIN) for each in listed]
    if unlisted := len(problems) - len(listed):
        entries[-1].append(f"({unlisted:,} more are not shown.)")
    list_height = sum(_height(lines) for lines in entries) + (_MARGIN if listed else 0)

    painter = ImagePainter(int(max(whole.width, list_width)), int(whole.height) + list_height)
    painter.image.paste(INK, (0, 0, *painter.image.size))
    corner = (painter.bounds.width - whole.width) // 2
    view = View(Rect(corner, 0, whole.width, whole.height), whole.left, whole.top)
    _draw_level(painter, level, view)

    top = whole.height + _MARGIN
    marked: set[Cell] = set()
    for number, (problem, lines) in enumerate(zip(listed, entries, strict=True), 1):
        colour = RED if problem.severity == "error" else GOLD
        if problem.cell and problem.cell not in marked:
            marked.add(problem.cell)
            _mark(painter, view, problem.cell, number, colour)
        _tag(painter, number, _MARGIN, top - 1, colour)
        for row, line in enumerate(lines):
            write(painter, line, _INDENT, top + row * LINE_HEIGHT, PAPER)
        top += _height(lines)
    return painter.image


def _draw_level(painter: Painter, level: Level, view: View) -> None:
    try:
        world = World(load_stage(level.path))
    except Refusal:
        _draw_unplayable(painter, level, view)
    else:
        Scene(world.stage, world.movement.side_view).draw(painter, world, view)


def _draw_unplayable(painter: Painter, level: Level, view: View) -> None:
    """The author's own art, and for each plain object the first stock tile of its class."""
    figures = FigureCache(level.looks, standing=False)
    looks = {art.kind: look for look, art in reversed(list(stock_looks().items()))}
    quads = [
        figures[looks.get(piece.kind, piece.kind), "right"].quad(
            (x + 0.5) * TILE_PIXELS, (y + 0.5) * TILE_PIXELS, 0
        )
        for piece in level.objects
        if not piece.art and piece.kind not in ("", "wall")
        for x, y in piece.covers
    ]
    with painter.through(view):
        Backdrop(level, frozenset()).draw(painter, view.seen, 0)
        painter.draw(quads)


def _caption(problem: Problem, level: Level) -> str:
    if problem.file == level.path:
        return problem.message
    place = ":".join(str(part) for part in (problem.file.name, problem.line) if part)
    return f"{place}: {problem.message}"


def _height(lines: Sequence[str]) -> int:
    return len(lines) * LINE_HEIGHT + _MARGIN // 2


def _mark(painter: Painter, view: View, cell: Cell, number: int, colour: Colour) -> None:
    """Something outside the map is marked on the nearest tile."""
    area = view.area
    x, y = view.project(cell[0] * TILE_PIXELS, cell[1] * TILE_PIXELS)
    left = min(max(x, area.left), area.right - TILE_PIXELS)
    top = min(max(y, area.top), area.bottom - TILE_PIXELS)
    tile = Rect(left, top, TILE_PIXELS, TILE_PIXELS)
    painter.fill(tile, faded(colour, 0.25))
    painter.outline(tile.grown(3), PAPER)
    painter.outline(tile.grown(2), colour, 2)
    above = top - 3 - LINE_HEIGHT
    _tag(painter, number, left, above if above >= 0 else tile.bottom + 3, colour)


def _tag(painter: Painter, number: int, left: float, top: float, colour: Colour) -> None:
    painter.fill(Rect(left, top, len(str(number)) * LETTER_WIDTH + 3, LINE_HEIGHT), colour)
    write(painter, str(number), left + 2, top + 1, PAPER if colour == RED else INK)
