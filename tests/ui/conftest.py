from textwrap import dedent

import pytest

from fake_platform import fake_app
from tiled_files import map_text, objects, properties, thing

CLASSES = {"#": "wall", "P": "player", ".": "dot", "s": "stalker"}


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return fake_app()


@pytest.fixture
def plain_map(desk):
    """Writes a level of plain objects, with no art at all, from a drawing. Its goal is `dots`."""

    def write(drawing, name="level.tmx", **more):
        rows = dedent(drawing).strip("\n").split("\n")
        marks = [(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row)]
        things = (
            thing(id=id, type=CLASSES[mark], x=16 * x, y=16 * y, width=16, height=16)
            for id, (x, y, mark) in enumerate(marks, 1)
            if mark != " "
        )
        inner = properties(**{"goal": "dots"} | more), objects(*things)
        return desk.write(name, map_text(*inner, width=len(rows[0]), height=len(rows)))

    return write
