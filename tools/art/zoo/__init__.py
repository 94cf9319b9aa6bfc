"""The zoo's creatures, written as strips in a `looks/` folder as an author's would be."""

from collections.abc import Container
from pathlib import Path

from art.sheet import Tile
from art.strips import write_strips
from art.zoo import above, giants, side


def tiles() -> list[Tile]:
    return [tile for group in (side, giants, above) for tile in group.tiles()]


def build(looks: Path, figures: Container[str] | None = None) -> None:
    """With `figures`, it writes only those and their poses, for a game that borrows them."""
    wanted = (tile for tile in tiles() if figures is None or tile.name.split("_")[0] in figures)
    write_strips(looks, wanted)
