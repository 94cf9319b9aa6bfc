"""The heroes and their enemies. Each game has a file of grids and a module that animates them."""

from pathlib import Path

from art.cast import bosses, dots, heist, paint, stomp, walkers
from art.cast.puppet import SIZE
from art.sheet import Tile, write_tileset

# The released order of cast.tsx, which must not change. See docs/maintainers/art.md.
ORDER = Path(__file__).with_name("order.txt")


def tiles() -> list[Tile]:
    troupes = (paint, dots, walkers, heist, stomp)
    drawn = {tile.name: tile for troupe in troupes for tile in troupe.tiles()}
    names = ORDER.read_text("utf-8").split()
    if odd := drawn.keys() ^ set(names):
        raise ValueError(f"{ORDER} and the drawings disagree about: {', '.join(sorted(odd))}")
    return [drawn[name] for name in names]


def build(tilesets: Path) -> None:
    write_tileset(tilesets / "cast.tsx", tiles(), (SIZE, SIZE))
    write_tileset(tilesets / "poses.tsx", list(stomp.climbing()), (SIZE, SIZE), columns=6)
    bosses.build(tilesets)
