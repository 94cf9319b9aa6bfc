"""The tiles that a rectangle, polygon, ellipse, capsule or polyline covers.

Points here are in tiles, measured from the top-left corner of cell (0, 0). A closed shape covers
the tiles whose centres are inside it. Curves are first turned into polygons.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias

from wiles.maps.geometry import Grid, Pivot, Point, Rectangle
from wiles.maps.level import Piece
from wiles.space import Cell

Spend: TypeAlias = Callable[[int], None]
"""Told how many tiles are about to be visited, so that it can refuse too many."""

_ARC_STEPS = 24
"""Straight edges in a quarter of a curve."""
_SNAP = 1 / 8
"""A line drawn by hand this near to the edge between two tiles is taken to be on it."""


def with_cover(
    piece: Piece, shape: str, pivot: Pivot, box: Rectangle, grid: Grid, spend: Spend
) -> Piece:
    """The object with the tiles that it covers. `shape` is Tiled's name, or "" for a rectangle."""
    if not shape and pivot.is_axis_aligned:
        columns, rows = grid.under(pivot.bounds(box))
        spend(len(columns) * len(rows))
        covers = tuple((x, y) for y in rows for x in columns)
        has_centre = piece.cell[0] in columns and piece.cell[1] in rows
        return replace(piece, covers=covers if has_centre else (*covers, piece.cell))
    if not piece.kind or max(grid.in_tiles((box.width, box.height))) <= 1:
        return piece
    points = piece.points or [grid.in_tiles(pivot.on_map(at)) for at in _outline(shape, box)]
    spend(len(points))
    cells = (_cells_along if shape == "polyline" else _cells_inside)(points, grid, spend)
    if not cells:
        return piece
    return replace(
        piece,
        covers=tuple(sorted(cells, key=lambda cell: cell[::-1])),
        sloped=_has_slope(points) and not _is_block(cells),
    )


def _outline(shape: str, box: Rectangle) -> list[Point]:
    """The corners of an ellipse, a capsule or a rectangle, in the units of its box."""
    if shape not in ("ellipse", "capsule"):
        top_left, top_right, bottom_left, bottom_right = box.corners()
        return [top_left, top_right, bottom_right, bottom_left, top_left]
    half_width, half_height = box.width / 2, box.height / 2
    radius = min(half_width, half_height)
    across, down = (half_width, half_height) if shape == "ellipse" else (radius, radius)
    angles = (step * math.pi / 2 / _ARC_STEPS for step in range(_ARC_STEPS + 1))
    arc = [
        (half_width - across * (1 - math.cos(angle)), half_height - down * (1 - math.sin(angle)))
        for angle in angles
    ]
    half = arc + [(-x, y) for x, y in reversed(arc)]
    middle_x, middle_y = box.centre
    return [(middle_x + sign * x, middle_y + sign * y) for sign in (1, -1) for x, y in half]


def _cells_inside(corners: Sequence[Point], grid: Grid, spend: Spend) -> set[Cell]:
    """A shape that is thinner than a tile may miss every centre, but still runs its length."""
    bounds = Rectangle.around(list(corners))
    thin = _area(corners) < max(bounds.width, bounds.height)
    cells = set(_scan(corners, grid.columns, grid.rows, thin, spend))
    if thin:
        mirrored = [(y, x) for x, y in corners]
        cells.update((x, y) for y, x in _scan(mirrored, grid.rows, grid.columns, thin, spend))
    return cells


def _cells_along(points: Sequence[Point], grid: Grid, spend: Spend) -> set[Cell]:
    """A line on the edge between two tiles covers the one below it, or to its right."""
    points = [(_snapped(x), _snapped(y)) for x, y in points]
    on_line = points[1:-1]
    for start, end in pairwise(points):
        if abs(end[0] - start[0]) >= abs(end[1] - start[1]):
            on_line += _samples(start, end, grid.columns, spend)
        else:
            on_line += ((x, y) for y, x in _samples(start[::-1], end[::-1], grid.rows, spend))
    cells = ((_holding(x, grid.columns), _holding(y, grid.rows)) for x, y in on_line)
    return set(filter(grid.holds, cells))


def _has_slope(points: Sequence[Point]) -> bool:
    """Whether a run of slanted edges goes more than half a tile both across and down."""
    across = down = 0.0
    for (x0, y0), (x1, y1) in pairwise(points):
        dx, dy = abs(x1 - x0), abs(y1 - y0)
        if min(dx, dy) > 0.5:
            return True
        slanted = min(dx, dy) >= _SNAP * max(dx, dy)
        across, down = (across + dx, down + dy) if slanted else (0.0, 0.0)
        if min(across, down) > 0.5:
            return True
    return False


def _is_block(cells: set[Cell]) -> bool:
    """Whether the cells fill a rectangle, and so have no steps."""
    columns, rows = {x for x, _ in cells}, {y for _, y in cells}
    return len(cells) == (max(columns) - min(columns) + 1) * (max(rows) - min(rows) + 1)


def _area(corners: Sequence[Point]) -> float:
    edges = pairwise([*corners, corners[0]])
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges)) / 2


def _scan(
    corners: Sequence[Point], columns: range, rows: range, thin: bool, spend: Spend
) -> Iterator[Cell]:
    """Fills between each pair of edges that cross the middle of a row."""
    crossings: dict[int, list[float]] = {}
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        crossed = _centres(min(y0, y1), max(y0, y1), rows)
        spend(len(crossed))
        for row in crossed:
            crossings.setdefault(row, []).append(x0 + (row + 0.5 - y0) * (x1 - x0) / (y1 - y0))
    for row, xs in crossings.items():
        xs.sort()
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            inside = _centres(left, right, columns)
            spend(len(inside))
            yield from ((column, row) for column in inside)
            if thin and not inside and (column := math.floor((left + right) / 2)) in columns:
                yield column, row


def _centres(start: float, stop: float, within: range) -> range:
    """The tiles with a centre from `start` up to, but not at, `stop`."""
    first, after = (math.ceil(round(at - 0.5, 6)) for at in (start, stop))
    return range(max(first, within.start), min(after, within.stop))


def _samples(start: Point, end: Point, columns: range, spend: Spend) -> list[Point]:
    """Where a line crosses the middle of each column, ends included."""
    (x0, y0), (x1, y1) = sorted((start, end))
    crossed = _centres(x0, x1 + 1e-5, columns) if x0 < x1 else range(0)
    spend(len(crossed))
    return [(x + 0.5, y0 + (x + 0.5 - x0) * (y1 - y0) / (x1 - x0)) for x in crossed]


def _snapped(at: float) -> float:
    return round(at) if abs(at - round(at)) <= _SNAP else at


def _holding(at: float, within: range) -> int:
    """A line on the map's far edge has no tile beyond it, so it takes the last one."""
    return within.stop - 1 if at == within.stop else math.floor(round(at, 6))
