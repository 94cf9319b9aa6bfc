"""Tables of points that rise with each catch in a row."""

from wiles.lang.vocabulary import NUMBER, list_of
from wiles.sim.core.options import Option


def points_table(name: str, default: tuple[float, ...], help: str) -> Option[tuple[float, ...]]:
    return Option(name, list_of(NUMBER), default, help, least=0)


def nth_points(table: tuple[float, ...], earlier: int) -> int:
    """What a catch pays after so many earlier ones. The last figure repeats."""
    return round(table[min(earlier, len(table) - 1)]) if table else 0
