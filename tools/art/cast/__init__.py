"""The heroes and their enemies. Each game has a file of grids and a module that animates them."""

from art.cast import dots, heist, paint, stomp, walkers
from art.cast.puppet import SIZE
from art.sheet import write_tileset
from wiles import content


def build() -> None:
    tiles = [tile for troupe in (paint, dots, walkers, heist, stomp) for tile in troupe.tiles()]
    # Maps hold only the tiles that have a class. Putting those first keeps their numbers when a
    # pose is added, and gathers them at the top of Tiled's tileset panel.
    tiles.sort(key=lambda tile: not tile.kind)
    write_tileset(content.TILESETS / "cast.tsx", tiles, (SIZE, SIZE))
