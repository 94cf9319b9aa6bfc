"""One try of a limit: the files that it needs, a command, and what should come of it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

TILES = {"#": "wall", ".": "dot", "T": "trampoline", "c": "coin", "B": "brick"}
LANE = ("#########", "#P#    e#", "#########")
IDLE = "enemy e:\n    pass\n"


class Trial(NamedTuple):
    title: str
    prepare: Callable[[Path], None]
    command: str
    """The arguments to `wiles`, which is run in a folder that holds level.tmx."""
    verdict: str = "runs"
    """Or `refused`, or `fault` if it runs but suspends an actor."""
    says: str = ""


def write_level(
    folder: Path,
    rows: Sequence[str] = LANE,
    script: str = IDLE,
    movement: str = "maze",
    goal: str = "none",
    image_side: int = 64,
) -> None:
    (folder / "behaviours").mkdir()
    (folder / "behaviours" / "e.foe").write_bytes(script.encode())
    Image.new("1", (image_side, image_side), 1).save(folder / "tiles.png")
    classes = {"P": "player", "e": "e", "f": "f", "G": "dot" if goal == "dots" else goal}
    marks = [(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    objects = "".join(
        f'<object id="{id}" type="{classes[mark]}" x="{16 * x + 8}" y="{16 * y + 8}"/>'
        for id, (x, y, mark) in enumerate((each for each in marks if each[2] in classes), 1)
    )
    gids = {mark: str(gid) for gid, mark in enumerate(TILES, 1)}
    tiles = "".join(f'<tile id="{id}" type="{kind}"/>' for id, kind in enumerate(TILES.values()))
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    (folder / "level.tmx").write_text(f"""\
<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">
 <properties>
  <property name="movement" value="{movement}"/><property name="goal" value="{goal}"/>
 </properties>
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">
  <image source="tiles.png"/>{tiles}
 </tileset>
 <layer name="ground" {size}>
  <data encoding="csv">{",".join(gids.get(mark, "0") for _, _, mark in marks)}</data>
 </layer>
 <objectgroup name="cast">{objects}</objectgroup>
</map>
""")
