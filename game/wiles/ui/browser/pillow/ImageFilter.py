from typing import NamedTuple


class MaxFilter(NamedTuple):
    """Each pixel becomes the largest in the square of this size around it."""

    size: int
