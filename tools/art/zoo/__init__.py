"""The zoo's creatures, written as strips in a `looks/` folder as an author's would be."""

from pathlib import Path

from art.sheet import Tile
from art.strips import write_strips
from art.zoo import above, giants, side


def tiles() -> list[Tile]:
    return [tile for group in (side, giants, above) for tile in group.tiles()]


def build(looks: Path) -> None:
    write_strips(looks, tiles())
