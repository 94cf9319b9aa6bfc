"""Animations that many of the zoo's creatures share."""

from art.brush import centred, inked
from art.cast.puppet import Frames, nudged, squashed, turned
from art.palette import BY_KEY
from art.sheet import Picture, Tile, repainted


def breathing(figure: Picture) -> Frames:
    return [figure, squashed(figure, 1)]


def shaking(figure: Picture) -> Frames:
    return [nudged(figure, -1), figure, nudged(figure, 1), figure]


def spinning(figure: Picture) -> Frames:
    return [turned(figure, -quarter) for quarter in range(4)]


def whitened(figure: Picture) -> Picture:
    """All white except for its ink, as when it is hit."""
    ink, white = BY_KEY["k"], BY_KEY["w"]
    return repainted(figure, lambda pixel: white if pixel[3] and pixel != ink else pixel)


def flinching(figure: Picture) -> Frames:
    return [whitened(squashed(figure, 1)), nudged(figure, -1), figure]


def small_look(name: str, frames: Frames, milliseconds: int = 120) -> Tile:
    """Outlined and in the middle of one tile, so that it suits either view and can be rotated."""
    return Tile(name, [centred(inked(frame)) for frame in frames], milliseconds)
