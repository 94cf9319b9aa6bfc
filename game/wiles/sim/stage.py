"""A level and its scripts, checked against each other and ready to be played."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal

from wiles.lang.library import Library, read_library, scripts_folders
from wiles.maps.level import Art, Level, Piece
from wiles.maps.lint import misspelt_properties, stepped_slopes
from wiles.maps.load import load_level
from wiles.maps.terrain_art import painted_tiles
from wiles.problems import Problem, Refusal, errors_in
from wiles.shared import Shared
from wiles.sim import catalogue
from wiles.sim.cast import Casting
from wiles.sim.catalogue import CLASSES, MECHANICS, MOVEMENTS
from wiles.sim.options import Option, problem_with, refused_value
from wiles.sim.show import Depth, Prop
from wiles.sim.vocabulary import VOCABULARY
from wiles.sim.words import suits
from wiles.space import TILE, Cell


def load_stage(path: Path) -> "Stage":
    level, warnings = load_level(path)
    return build_stage(level, read_library(scripts_folders(path), VOCABULARY), warnings)


def build_stage(level: Level, library: Library, warnings: Iterable[Problem] = ()) -> "Stage":
    """Raises a Refusal with everything that stops the level from running, and the warnings."""
    notes = [*warnings, *_lint(level), *errors_in(library.problems)]
    faults = list(_bad_options(level))
    stage = None
    if not faults:
        stage = Stage(level, library)
        notes += stage.casting.warnings
        faults = [*_bad_start(stage), *_bad_goal(stage), *stage.casting.errors]
    if stage is None or faults:
        raise Refusal(*dict.fromkeys(faults + notes))
    stage.warnings = tuple(notes)
    stage.ground = stage.movement_class.lay_out(stage)
    return stage


class Stage(Shared):
    ground: Shared
    """What the movement has worked out from the drawing."""
    warnings: tuple[Problem, ...]
    """What is wrong but does not stop this level, such as a broken script that it does not use."""

    def __init__(self, level: Level, library: Library) -> None:
        self.level, self.library = level, library
        self._placed: dict[str, dict[Cell, Piece]] = {}
        self._cells: dict[str, frozenset[Cell]] = {}
        self._hidden = {layer.name for layer in level.layers} - {
            layer.name for layer in level.layers if layer.visible
        }

        self.movement = catalogue.MOVEMENT.read(level)
        self.movement_class = MOVEMENTS[self.movement]
        self.mechanic_classes = [kind for kind in MECHANICS if suits(kind, self.movement)]
        self.goal = catalogue.GOAL.read(level)
        self.title = catalogue.TITLE.read(level) or level.path.stem
        self.hint = catalogue.HINT.read(level)
        self.tune = catalogue.TUNE.read(level).strip().lower()
        self.extra_life = catalogue.EXTRA_LIFE.read(level)
        speed = catalogue.PLAYER_SPEED.read(level)
        self.pace = self.movement_class.pace if speed is None else speed

        player = next(iter(level.pieces("player")), Piece("player", (level.left, level.top)))
        self.start = player.cell
        self.heading = catalogue.HEADING.read(level, player)
        self.hero = catalogue.HERO.read(level, player) or self.movement_class.hero

        self.painted_bricks = painted_tiles(level, "brick")
        """The author's pictures for bricks that are plain objects, or on a hidden layer."""

        self.casting = Casting(self)
        self.roles = self.casting.roles
        self.live_kinds = frozenset(library.behaviours).union(
            name for name, kind in CLASSES.items() if kind.live and suits(kind, self.movement)
        )
        """The classes that the simulation shows or hides, and so are no part of the scenery."""

    def placed(self, name: str) -> Mapping[Cell, Piece]:
        """The things of a built-in class, by tile. Those in walls or off the map do not count."""
        if name not in self._placed:
            kind, level = CLASSES[name], self.level
            walls = () if kind.in_walls else self.cells("wall")
            self._placed[name] = {
                cell: piece
                for piece in level.pieces(name)
                for cell in kind.cells_of(piece)
                if level.holds(cell) and cell not in walls
            }
        return self._placed[name]

    def cells(self, name: str) -> frozenset[Cell]:
        """The tiles that have a class, which may be one of the author's own."""
        if name not in self._cells:
            tidy = name.strip().lower()
            kind = CLASSES.get(tidy)
            if kind is None or (kind.in_walls and kind.spreads):
                self._cells[name] = self.level.cells(tidy)
            else:
                implied = kind.implied(self) if kind.implied and suits(kind, self.movement) else ()
                self._cells[name] = frozenset(self.placed(tidy)).union(implied)
        return self._cells[name]

    def zones(self) -> list[frozenset[Cell]]:
        """The areas whose borders scripts hear of: built-in zones, and the author's own classes."""
        drawn = {piece.kind for piece in self.level.objects}.union(self.level.terrain) - {""}
        own = drawn - CLASSES.keys() - self.library.behaviours.keys()
        built_in = [name for name, kind in CLASSES.items() if kind.zone]
        return [self.cells(name) for name in (*built_in, *sorted(own))]

    def own_art(self, piece: Piece) -> Art | None:
        """The tile that the author drew a thing with, unless that is hidden or names a look."""
        named = piece.art is None or "look" in piece.art.properties
        return None if named or piece.layer in self._hidden else piece.art

    def prop(self, piece: Piece, cell: Cell, look: str, depth: Depth = Depth.THING) -> Prop:
        """A thing standing on its tile, drawn with the author's own art or else the look."""
        return Prop(look, cell[0] * TILE, cell[1] * TILE, depth, self.own_art(piece))

    def problem_at(
        self,
        where: Piece | Cell,
        code: str,
        message: str,
        severity: Literal["error", "warning"] = "error",
    ) -> Problem:
        return problem_with(self.level, where, code, message, severity)


def _lint(level: Level) -> Iterator[Problem]:
    map_names = [option.name for option in catalogue.MAP_PROPERTIES]
    class_names = {name: [each.name for each in kind.options] for name, kind in CLASSES.items()}
    yield from misspelt_properties(level, map_names, class_names)
    yield from stepped_slopes(level, ("wall", "platform", "brick"))


def _bad_options(level: Level) -> Iterator[Problem]:
    """Every option is tried now, so that none can fail in play."""
    tries: list[tuple[Option[object], Piece | None]] = [
        (option, None) for option in catalogue.MAP_PROPERTIES
    ]
    for kind in CLASSES.values():
        # A tile that is painted a thousand times is still one mistake.
        pieces = {piece.id or piece.art: piece for piece in level.pieces(kind.name)[::-1]}
        tries += [(option, piece) for piece in pieces.values() for option in kind.options]
    for option, piece in tries:
        try:
            option.read(level, piece)
        except ValueError as cause:
            yield refused_value(level, piece, option.name, cause)


def _bad_start(stage: Stage) -> Iterator[Problem]:
    players = stage.level.pieces("player")
    if not players:
        cause = "the map has no player. Add an object whose class is 'player'."
        yield Problem(stage.level.path, "no-player", cause)
    for piece in players[1:]:
        cause = f"this is a second player. The first is at {players[0].whereabouts}."
        yield stage.problem_at(piece, "two-players", cause)
    for piece in players[:1]:
        yield from stage.casting.misplaced(piece)


def _bad_goal(stage: Stage) -> Iterator[Problem]:
    for kind in MECHANICS:
        if kind.goal == stage.goal and kind not in stage.mechanic_classes:
            needed = " or ".join(f"'{name}'" for name in kind.movements)
            cause = f"the goal '{stage.goal}' needs the movement {needed}, not '{stage.movement}'."
            yield Problem(stage.level.path, "unsuited", cause)
