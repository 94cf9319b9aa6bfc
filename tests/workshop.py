"""An author's folder, with a small level and one script of its own to edit."""

import random
from pathlib import Path
from textwrap import dedent

from PIL import Image

from tiled_files import element, layer, map_text, objects, properties, thing, tileset
from wiles.sim.core.keys import ACTION, DOWN, LEFT, RIGHT, RUN, UP
from wiles.sim.load.build import load_stage

# The dot is walled off, so the level lasts until the player is caught.
YARD = """
    ###########
    #P      ###
    # ##### #.#
    #      m###
    ###########
"""
MOLE = """\
enemy mole:
    var turns = 0
    state digging:
        speed = 3 tiles/s
        on junction:
            turns += 1
            turn(random_exit)
        after 1s: goto resting
    state resting:
        after 0.5s: goto digging
"""
HUNTER = """\
enemy mole:
    state hunting:
        speed = 12 tiles/s
        harmful = true
        on junction: chase(player)
"""
_CLASSES = {"P": "player", ".": "dot", "m": "mole", "v": "vole"}


class Workshop:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.map = folder / "maps" / "yard.tmx"
        self.script = folder / "behaviours" / "mole.foe"
        self.tileset = folder / "art" / "walls.tsx"
        self.picture = folder / "art" / "walls.png"
        for path in self.map, self.script, self.tileset:
            path.parent.mkdir(parents=True)
        self.paint("blue")
        image = '<image source="walls.png" width="16" height="16"/>'
        self.tileset.write_text(tileset('<tile id="0" type="wall"/>', image=image, firstgid=None))
        self.script.write_text(MOLE)
        self.draw(YARD)

    def paint(self, colour: str) -> None:
        Image.new("RGBA", (16, 16), colour).save(self.picture)

    def draw(self, drawing: str, source: object = "../art/walls.tsx", **more: object) -> None:
        rows = dedent(drawing).strip("\n").split("\n")
        size = {"width": len(rows[0]), "height": len(rows)}
        marks = [(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row)]
        things = (
            thing(id=id, type=_CLASSES[mark], x=16 * x, y=16 * y, width=16, height=16)
            for id, (x, y, mark) in enumerate((each for each in marks if each[2] in _CLASSES), 1)
        )
        parts = (
            properties(**{"goal": "dots"} | more),
            element("tileset", firstgid=1, source=source),
            layer(",".join(str(int(mark == "#")) for _, _, mark in marks), **size),
            objects(*things),
        )
        self.map.write_text(map_text(*parts, **size), encoding="utf-8")

    def edit(self, old: str, new: str) -> None:
        text = self.script.read_text()
        assert old in text
        self.script.write_text(text.replace(old, new))

    def stage(self):
        return load_stage(self.map)


def wandering_keys(ticks: int, seed: int = 0) -> list[int]:
    """What someone might press who is in a hurry and has no plan."""
    chance, keys = random.Random(seed), []
    while len(keys) < ticks:
        way = chance.choice((UP, DOWN, LEFT, RIGHT, RIGHT))
        keys += [way | chance.choice((0, ACTION, RUN))] * chance.randint(4, 40)
    return keys[:ticks]
