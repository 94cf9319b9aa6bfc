"""The parts of a screen that answer the mouse.

A screen adds them as it draws, so they are always where the last frame showed them.
"""

from collections.abc import Callable
from typing import NamedTuple

from wiles.ui.drawing.painter import Rect, View


class Hotspot(NamedTuple):
    area: Rect
    """On the canvas."""
    click: Callable[[], object] | None
    hover: Callable[[], object] | None
    slides: bool
    """Whether dragging over it counts as a click."""


class Hotspots:
    """Positions are in the window's pixels, and `frame` is where the window shows the canvas."""

    def __init__(self) -> None:
        self._spots: list[Hotspot] = []

    def add(
        self,
        area: Rect,
        click: Callable[[], object] | None,
        hover: Callable[[], object] | None = None,
        slides: bool = False,
    ) -> None:
        """Where two overlap, the later one wins. A click calls `hover` and then `click`."""
        self._spots.append(Hotspot(area, click, hover, slides))

    def clear(self) -> None:
        self._spots.clear()

    def hover(self, x: float, y: float, frame: View) -> None:
        spot = self._at(x, y, frame)
        if spot and spot.hover:
            spot.hover()

    def click(self, x: float, y: float, frame: View) -> bool:
        """Returns whether there was a hotspot there."""
        spot = self._at(x, y, frame)
        for action in (spot.hover, spot.click) if spot else ():
            if action:
                action()
        return spot is not None

    def drag(self, x: float, y: float, frame: View) -> None:
        if (spot := self._at(x, y, frame)) and spot.slides:
            self.click(x, y, frame)

    def _at(self, x: float, y: float, frame: View) -> Hotspot | None:
        x, y = (x - frame.area.left) / frame.zoom, (y - frame.area.top) / frame.zoom
        for spot in reversed(self._spots):
            if spot.area.left <= x < spot.area.right and spot.area.top <= y < spot.area.bottom:
                return spot
        return None
