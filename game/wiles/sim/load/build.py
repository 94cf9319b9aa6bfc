"""Makes a stage from a level and its scripts."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from wiles.lang.library import Library, read_library, scripts_folders
from wiles.maps.level import Level, Piece
from wiles.maps.lint import misspelt_properties, stepped_slopes
from wiles.maps.load import load_level
from wiles.problems import Problem, Refusal, errors_in
from wiles.sim.core.declare import HERO, THING, suits
from wiles.sim.core.display_traits import MAP_RANGES
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import MapClass, Option, read_leniently, refused_value
from wiles.sim.core.stage import Stage
from wiles.sim.core.tiles import Tiles
from wiles.sim.core.tweak import Tweaks
from wiles.sim.load import catalogue
from wiles.sim.load.blueprints import PLACING, BlueprintReader, placeable_names
from wiles.sim.load.puzzles import lint_puzzle
from wiles.sim.load.settings import settings_of
from wiles.sim.load.vocabulary import VOCABULARY


def load_stage(path: Path) -> Stage:
    level, warnings = load_level(path)
    return build_stage(level, read_library(scripts_folders(path), VOCABULARY), warnings)


def build_stage(
    level: Level,
    library: Library,
    warnings: Iterable[Problem] = (),
    first_release: bool = False,
    tweaks: Tweaks = (),
) -> Stage:
    """Raises a Refusal with everything that stops the level from running, and the warnings."""
    classes = catalogue.classes_for(library, first_release)
    notes = [*warnings, *_lint_properties(level, library, classes), *errors_in(library.problems)]
    if faults := list(_bad_options(level, classes)):
        raise Refusal(*dict.fromkeys(faults + notes))

    movement = catalogue.MOVEMENTS[catalogue.MOVEMENT.read(level)]
    mechanics = [kind for kind in catalogue.MECHANICS if suits(kind.movements, movement.name)]
    script_names = frozenset(placeable_names(library)) - _own_classes(level, library)
    tiles = Tiles(level, movement.name, classes, script_names)
    problems = [*_bad_goal(level, mechanics), *lint_puzzle(level, library)]
    reader = BlueprintReader(tiles, library, problems, tweaks)
    heroes, placed = reader.read_heroes(movement.hero), reader.read_placed()
    items = [item for kind in mechanics for item in kind.spawns(tiles)]
    rules, spawnable = reader.read_rules_and_spawns([*heroes, *placed], items)
    par_time = read_leniently(catalogue.PAR_TIME, level, problems)
    notes += (problem for problem in problems if problem.severity == "warning")
    if faults := errors_in(problems):
        raise Refusal(*dict.fromkeys(faults + notes))

    layout = movement.lay_out(tiles)
    for kind in mechanics:
        for name, cells in kind.implied_classes(layout, heroes[0].cell).items():
            tiles.imply(name, cells)
    speed = catalogue.PLAYER_SPEED.read(level)
    live = (name for name, kind in classes.items() if kind.live and tiles.is_active(name))
    return Stage(
        level=level,
        library=library,
        tiles=tiles,
        movement_class=movement,
        layout=layout,
        mechanic_classes=mechanics,
        goal=catalogue.GOAL.read(level),
        title=catalogue.TITLE.read(level) or level.path.stem,
        hint=catalogue.HINT.read(level),
        tune=catalogue.TUNE.read(level).strip().lower(),
        extra_life=catalogue.EXTRA_LIFE.read(level),
        pace=movement.pace if speed is None else speed,
        par_time=par_time,
        medal_rules=reader.medal_rules,
        heroes=heroes,
        blueprints=placed,
        rules=rules,
        spawnable=spawnable,
        blueprint_for=reader.to_spawn,
        first_free_ids=reader.free_ids,
        live_kinds=frozenset(live).union(script_names),
        warnings=tuple(dict.fromkeys(notes)),
        tweaks=tweaks,
        first_release=first_release,
    )


def _own_classes(level: Level, library: Library) -> set[str]:
    """The names of ready-made things that this map uses as classes of its author's own.

    A map from before there was a `switch` may have marked tiles with that class, for a script to
    read. It keeps that meaning unless the map draws one with a tile that names a look, as the
    built-in tiles do.
    """
    read = set[str]().union(*(each.named("class") for each in library.all_behaviours))
    return {
        name
        for name in read
        if library.is_built_in(name, THING)
        and name not in catalogue.ONCE_CLASSES
        and not any(piece.art and "look" in piece.art.properties for piece in level.pieces(name))
    }


def _lint_properties(
    level: Level, library: Library, classes: Mapping[str, MapClass]
) -> Iterator[Problem]:
    map_names = [option.name for option in catalogue.MAP_PROPERTIES]
    things = (each for each in library.behaviours.values() if each.kind == THING)
    class_names = {each.name.lower(): [*settings_of(each), *PLACING] for each in things}
    class_names |= {name: [each.name for each in kind.options] for name, kind in classes.items()}
    for piece in level.pieces(catalogue.PLAYER.name):
        if hero := library.find(str(piece.properties.get(catalogue.SCRIPT.name, "")), [HERO]):
            class_names[catalogue.PLAYER.name] += settings_of(hero)
    yield from misspelt_properties(level, map_names, class_names)
    yield from stepped_slopes(level, ("wall", "platform", "brick"))


def _bad_options(level: Level, classes: Mapping[str, MapClass]) -> Iterator[Problem]:
    """Every option is tried now, so that none can fail in play."""
    lenient = (catalogue.RULES_LIST, *MAP_RANGES, *catalogue.MEDAL_OPTIONS)
    tries: list[tuple[Option[object], Piece | None]] = [
        (option, None) for option in catalogue.MAP_PROPERTIES if option not in lenient
    ]
    for kind in classes.values():
        # A tile that is painted a thousand times is still one mistake.
        pieces = {piece.id or piece.art: piece for piece in level.pieces(kind.name)[::-1]}
        tries += [(option, piece) for piece in pieces.values() for option in kind.options]
    for option, piece in tries:
        try:
            option.read(level, piece)
        except ValueError as cause:
            yield refused_value(level, piece, option.name, cause)


def _bad_goal(level: Level, suited: Collection[type[Mechanic]]) -> Iterator[Problem]:
    goal, movement = catalogue.GOAL.read(level), catalogue.MOVEMENT.read(level)
    for kind in catalogue.MECHANICS:
        if kind.goal == goal and kind not in suited:
            needed = " or ".join(f"'{name}'" for name in kind.movements)
            cause = f"the goal '{goal}' needs the movement {needed}, not '{movement}'."
            yield Problem(level.path, "unsuited", cause)
