"""Animations that many of the zoo's creatures share."""

from art.brush import centred, inked
from art.cast.puppet import Frames, nudged, squashed, turned
from art.sheet import Picture, Tile, whitened


def breathing(figure: Picture) -> Frames:
    return [figure, squashed(figure, 1)]


def shaking(figure: Picture) -> Frames:
    return [nudged(figure, -1), figure, nudged(figure, 1), figure]


def spinning(figure: Picture) -> Frames:
    return [turned(figure, -quarter) for quarter in range(4)]


def flinching(figure: Picture) -> Frames:
    return [whitened(squashed(figure, 1)), nudged(figure, -1), figure]


def small_look(name: str, frames: Frames, milliseconds: int = 120) -> Tile:
    """Outlined and in the middle of one tile, so that it suits either view and can be rotated."""
    return Tile(name, [centred(inked(frame)) for frame in frames], milliseconds)
