"""Joining drawn parts into frames, and frames into looks.

Parts are drawn without an outline and facing right. A frame may be any size: it is placed by the
middle of its bottom edge, so a taller pair of legs lifts the body and a squashed one sinks it.
The ink outline goes on last, round the whole figure.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from PIL import Image

from art.sheet import (
    Picture,
    Property,
    Tile,
    compose,
    mirror,
    outline,
    read_grids,
    recolour,
    upright,
)

SIZE = 24
Frames = Sequence[Picture]
Timing = int | Sequence[int]

# The row that a figure's bottom outline lies on: the last of a centred 16 px cell, or of the tile.
_MAZE_FLOOR = 19
_SIDE_FLOOR = 23


def parts(name: str) -> dict[str, Picture]:
    return read_grids(Path(__file__).with_name(f"{name}.txt"))


COMMON = parts("common")


def stack(*pieces: Picture) -> Picture:
    """Pieces centred one above another, the first on top."""
    width = max(piece.width for piece in pieces)
    layers, y = [], 0
    for piece in pieces:
        layers.append((piece, (width - piece.width) // 2, y))
        y += piece.height
    return compose((width, y), *layers)


def over(base: Picture, piece: Picture, x: int, y: int) -> Picture:
    return compose(base.size, (base, 0, 0), (piece, x, y))


def raised(figure: Picture, height: int) -> Picture:
    return compose((figure.width, figure.height + height), (figure, 0, 0))


def nudged(figure: Picture, dx: int) -> Picture:
    """Move a figure off centre, by padding its other side."""
    return compose((figure.width + 2 * abs(dx), figure.height), (figure, abs(dx) + dx, 0))


def turned(figure: Picture, quarters: int) -> Picture:
    """Rotate anticlockwise."""
    return figure.rotate(90 * quarters, expand=True)


def squashed(figure: Picture, amount: int) -> Picture:
    """Shorter by `amount` and wider to match; a negative amount stretches."""
    wider = 2 * int(amount / 2)
    return upright(_lengthened(upright(_lengthened(figure, -amount)), wider))


def _lengthened(figure: Picture, change: int) -> Picture:
    """Repeat or drop the rows most like their neighbours, so that faces keep their shape."""
    rows = [figure.crop((0, y, figure.width, y + 1)).tobytes() for y in range(figure.height)]

    def detail(y: int) -> int:
        return sum(a != b for a, b in zip(rows[y - 1], rows[y], strict=True))

    plainest = sorted(range(1, len(rows)), key=detail)[: abs(change)]
    repeats = 2 if change > 0 else 0
    kept = b"".join(row * (repeats if y in plainest else 1) for y, row in enumerate(rows))
    return Image.frombytes("RGBA", (figure.width, figure.height + change), kept)


def feet(name: str, colours: str) -> Picture:
    """A pair of the common feet. `colours` is the keys of the near foot and the far one."""
    return recolour(COMMON[f"feet_{name}"], "bB", colours)


def stride(body: Picture, colours: str) -> Frames:
    """A walk seen from the side."""
    steps = (("apart", colours), ("passing", colours))
    other_foot = tuple((name, colours[::-1]) for name, _ in steps)
    return [stack(body, feet(name, keys)) for name, keys in steps + other_foot]


def march(body: Picture, colours: str) -> Frames:
    """A walk seen from the front or the back."""
    step, level = feet("step", colours), feet("level", colours)
    return [stack(body, pair) for pair in (level, step, level, mirror(step))]


def dazed(figure: Picture) -> Frames:
    """Stars circling over a figure."""
    return [stack(COMMON[f"stars_{n}"], figure) for n in (1, 2, 3)]


def cheer(figure: Picture, height: int) -> Frames:
    """A jump for joy."""
    return [squashed(figure, 2), raised(squashed(figure, -1), 1), raised(figure, height), figure]


def maze_look(
    name: str, frames: Frames, timing: Timing = 120, kind: str = "", **properties: Property
) -> Tile:
    return Tile(name, [_placed(name, f, _MAZE_FLOOR) for f in frames], timing, kind, properties)


def side_look(
    name: str, frames: Frames, timing: Timing = 120, kind: str = "", **properties: Property
) -> Tile:
    return Tile(name, [_placed(name, f, _SIDE_FLOOR) for f in frames], timing, kind, properties)


def _placed(name: str, figure: Picture, floor: int) -> Picture:
    frame = compose((SIZE, SIZE), (figure, (SIZE - figure.width) // 2, floor - figure.height))
    left, top, right, _ = frame.getbbox() or (1, 1, 1, 1)
    if min(left, top, SIZE - right) < 1:
        raise ValueError(f"a frame of '{name}' leaves no room for its outline")
    return outline(frame)


GLANCES: Mapping[str, tuple[int, int]] = {
    "": (1, 0),
    "_left": (-1, 0),
    "_up": (0, -1),
    "_down": (0, 1),
}


def glancing(
    name: str,
    bodies: Frames,
    face: Picture,
    at: tuple[int, int],
    timing: Timing = 120,
    kind: str = "",
    **properties: Property,
) -> Iterator[Tile]:
    """The four headings of a figure that faces the viewer and turns only its face.

    `at` is measured from the top left, so the face moves with a body that bobs.
    """
    for suffix, (dx, dy) in GLANCES.items():
        frames = [over(body, face, at[0] + dx, at[1] + dy) for body in bodies]
        if suffix:
            yield maze_look(name + suffix, frames, timing)
        else:
            yield maze_look(name, frames, timing, kind, **properties)
