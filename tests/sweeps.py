"""Marks the further cases of a costly test as `slow`."""

from collections.abc import Iterable
from pathlib import Path

import pytest

from wiles.content import TILED_MAPS
from wiles.maps.load import maps_in

EVERY_MAP = maps_in(TILED_MAPS)
LEVELS = sorted(TILED_MAPS.glob("*/[0-9]-*.tmx"))
FIRST_LEVELS = "*/1-*"


def slow(*values: object) -> list[object]:
    """Further cases for `parametrize`, which the usual run leaves out."""
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


def sweep(paths: Iterable[Path], *usual: str) -> pytest.MarkDecorator:
    """Runs a test with each `path`. Those that match none of the `usual` patterns are `slow`."""
    paths = list(paths)
    for pattern in usual:
        assert any(path.match(pattern) for path in paths), f"no map matches {pattern}"
    cases = [
        pytest.param(
            path,
            id=f"{path.parent.name}/{path.stem}",
            marks=() if any(map(path.match, usual)) else pytest.mark.slow,
        )
        for path in paths
    ]
    return pytest.mark.parametrize("path", cases)
