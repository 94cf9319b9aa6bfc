"""Mistakes in a map that do not stop it from running, but that its author would want to know."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from wiles.lang.check.analysis import Mention
from wiles.lang.names import script_key
from wiles.maps.images import damaged_images
from wiles.maps.load import stock_looks
from wiles.problems import Problem, Refusal, suggestion
from wiles.sim.core.blueprint import Blueprint
from wiles.sim.core.declare import PLATFORM
from wiles.sim.core.display_traits import MAP_RANGES
from wiles.sim.core.options import MOST_TILES_NAMED, Severity, find_object, problem_at
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.sim.load.blueprints import misplaced
from wiles.sim.load.build import load_stage
from wiles.sounds.files import audio_files, audio_name

# With any of these a script can take the player where the terrain alone would not.
_OPENS_WAYS = frozenset({"set_tile", "solid", "bump"})
_MOVES_A_HERO = frozenset(
    {"motion", "warp", "shift", "jump", "launch", "jump_height", "gravity", "speed"}
)


def check_map(path: Path, *checks: Callable[[Stage], Iterable[Problem]]) -> list[Problem]:
    """Everything that is wrong with a map. Any further `checks` are run if it loads."""
    try:
        stage = load_stage(path)
    except Refusal as refusal:
        return list(refusal.problems)
    further = (problem for check in checks for problem in check(stage))
    return [*stage.warnings, *damaged_images(path, stage.level.pictures()), *lint(stage), *further]


def lint(stage: Stage) -> list[Problem]:
    world = World(stage)
    problems = [
        *_misplaced(stage),
        *_unknown_look_or_tune(stage),
        *_out_of_range(stage),
        *(problem for each in stage.every_blueprint for problem in _unknown_names(stage, each)),
        *_unknown_states(stage),
        *world.movement.lint(world),
        *(problem for mechanic in world.mechanics for problem in mechanic.lint(world)),
        *_out_of_reach(world),
    ]
    return list(dict.fromkeys(problems))


def _misplaced(stage: Stage) -> Iterator[Problem]:
    tiles, level = stage.tiles, stage.level
    for name, kind in tiles.classes.items():
        if not tiles.is_active(name):
            cause = f"a {name} does nothing when the movement is '{stage.movement}'."
            for piece in level.pieces(name)[:1]:
                yield problem_at(level, piece, "unsuited", cause, "warning")
        elif not kind.in_walls:
            lost = [
                piece
                for piece in level.pieces(name)
                if not any(cell in tiles.placed(name) for cell in kind.cells_of(piece))
            ]
            for piece in lost[:MOST_TILES_NAMED]:
                yield from misplaced(tiles, piece)


def _out_of_reach(world: World) -> Iterator[Problem]:
    stage, goal = world.stage, world.goal
    if goal is None:
        return
    wanted = set(goal.remaining(world))
    if not wanted and "set_tile" not in stage.words:
        cause = f"the goal is '{stage.goal}', but the map has nothing that would win it."
        yield Problem(stage.level.path, "no-goal", cause)
    if _scripts_open_ways(stage):
        return
    lost = sorted(wanted - world.movement.reachable(stage, stage.start), key=lambda c: c[::-1])
    pieces = {
        cell: piece
        for kind in goal.classes
        for cell, piece in stage.tiles.placed(kind.name).items()
    }
    fatal = not goal.any_one_wins or len(lost) == len(wanted)
    more = len(lost) - MOST_TILES_NAMED
    for number, cell in enumerate(lost[:MOST_TILES_NAMED], 1):
        others = f", nor {more:,} more" if number == MOST_TILES_NAMED and more > 0 else ""
        thing = pieces[cell].kind if cell in pieces else "tile"
        upshot = ", so the level cannot be won" if fatal else ""
        cause = f"the player cannot reach this {thing}{others}{upshot}."
        severity: Severity = "error" if fatal else "warning"
        yield problem_at(stage.level, pieces.get(cell, cell), "unreachable", cause, severity)


def _scripts_open_ways(stage: Stage) -> bool:
    # On platforms the estimate of reach already takes bricks to be breakable.
    words = stage.words - {"bump"} if stage.movement == PLATFORM else stage.words
    return bool(words & _OPENS_WAYS or stage.heroes[0].words & _MOVES_A_HERO)


def _unknown_look_or_tune(stage: Stage) -> Iterator[Problem]:
    for hero in stage.heroes:
        if cause := _why_unknown(stage, "look", str(hero.picture)):
            yield problem_at(stage.level, hero.piece, "unknown-look", cause)
    tunes = audio_files("tune", stage.level.path)
    if stage.tune and audio_name(stage.tune) not in tunes:
        cause = f"there is no tune '{stage.tune}'. The tunes are {', '.join(sorted(tunes))}."
        yield Problem(stage.level.path, "unknown-tune", cause)


def _out_of_range(stage: Stage) -> Iterator[Problem]:
    for option, (least, most) in MAP_RANGES.items():
        try:
            value = option.read(stage.level)
        except ValueError as cause:
            message = f"the map's '{option.name}' is ignored. {cause}"
            yield problem_at(stage.level, None, "bad-value", message, "warning")
        else:
            if value is not None and not least <= value <= most:
                message = f"the map's '{option.name}' is {value:g}, outside {least} to {most}."
                yield problem_at(stage.level, None, "bad-value", message, "warning")


def mentioned_texts(blueprint: Blueprint) -> Iterator[tuple[Mention, str, str]]:
    """Each mention, with its text as the map has set it, and where that text comes from."""
    for mention in blueprint.behaviour.mentions:
        if (setting := mention.setting) and setting in blueprint.settings:
            yield mention, str(blueprint.settings[setting]), f"its setting '{setting}'"
        else:
            yield mention, mention.text, f"{mention.span.file.name}:{mention.span.line}"


def _unknown_names(stage: Stage, blueprint: Blueprint) -> Iterator[Problem]:
    for mention, text, source in mentioned_texts(blueprint):
        if cause := _why_unknown(stage, mention.refers_to, text):
            cause = f"for the {blueprint.behaviour.name} ({source}), {cause}"
            # A script may ask after a class that this map happens not to have.
            severity: Severity = "warning" if mention.refers_to == "class" else "error"
            code = f"unknown-{mention.refers_to}"
            yield problem_at(stage.level, blueprint.piece, code, cause, severity)


def _unknown_states(stage: Stage) -> Iterator[Problem]:
    """The language finds these itself. They are shown here with the other names inside text."""
    files = {m.span.file for each in stage.every_blueprint for m in each.behaviour.mentions}
    return (p for p in stage.library.problems if p.code == "no-such-state" and p.file in files)


def _why_unknown(stage: Stage, refers_to: str, text: str) -> str | None:
    if refers_to == "place":
        try:
            find_object(stage.level, text)
        except ValueError as missing:
            return str(missing)[0].lower() + str(missing)[1:]
        return None
    known = _known_names(stage, refers_to)
    if known is None or script_key(text) in known:
        return None
    near = suggestion(text, known)
    if refers_to == "class" and not near:
        return None
    what = "enemy or thing" if refers_to == "enemy" else refers_to
    return f"there is no {what} named '{text}'.{near}"


@lru_cache(maxsize=8)
def _known_names(stage: Stage, refers_to: str) -> set[str] | None:
    level = stage.level
    match refers_to:
        case "look":
            return {"", *stock_looks(), *level.looks}
        case "sound":
            return set(audio_files("sound", level.path))
        case "tune":
            return {"", *audio_files("tune", level.path)}
        case "enemy":
            return {script_key(each.name) for each in stage.library.all_behaviours}
        case "class":
            drawn = {*level.terrain, *(piece.kind for piece in level.objects)}
            return {"", *stage.tiles.classes, *drawn}
    return None
