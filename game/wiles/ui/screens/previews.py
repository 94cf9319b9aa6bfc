"""A level's title and picture for the menus, or the reason that it has none."""

from pathlib import Path
from typing import NamedTuple

from wiles.files import checksum_of
from wiles.problems import Problem, Refusal
from wiles.sim.core.medals import Medal
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.ui.drawing.painter import ImagePainter, Sprite
from wiles.ui.drawing.palette import INK
from wiles.ui.view.camera import Camera
from wiles.ui.view.medals import tasks_of
from wiles.ui.view.scene import Scene
from wiles.ui.view.status_bar import FIELD


class Preview(NamedTuple):
    title: str
    hint: str = ""
    picture: Sprite | None = None
    """The level's first screen, at half size."""
    problems: tuple[Problem, ...] = ()
    tasks: tuple[tuple[Medal, str], ...] = ()
    """What each of its medals asks for."""
    checksum: int = 0


class Previews:
    """Each takes a moment to make, so a menu asks for at most one new one a frame."""

    def __init__(self) -> None:
        self.made: dict[Path, Preview] = {}

    def make_one_of(self, paths: list[Path]) -> None:
        if path := next((path for path in paths if path not in self.made), None):
            self.made[path] = preview_of(path)


def preview_of(path: Path) -> Preview:
    try:
        stage = load_stage(path)
        world = World(stage)
        painter = ImagePainter(int(FIELD.width), int(FIELD.height))
        painter.fill(painter.bounds, INK)
        view = Camera(world, painter.bounds).view(world, 1.0)
        Scene(stage, world.movement.side_view).draw(painter, world, view)
    except Refusal as refusal:
        return Preview(path.stem, problems=refusal.problems)
    picture, tasks = Sprite(painter.image.reduce(2)), tuple(tasks_of(world).items())
    return Preview(stage.title, stage.hint, picture, (), tasks, checksum_of(path) or 0)
