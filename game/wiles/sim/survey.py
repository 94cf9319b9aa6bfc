"""Mistakes in a map that do not stop it from running, but that its author would want to know."""

from collections.abc import Iterator
from pathlib import Path

from wiles.lang.behaviour import Behaviour
from wiles.maps.images import damaged_images
from wiles.maps.load import stock_looks
from wiles.problems import Problem, Refusal, suggestion
from wiles.sim.cast import Role
from wiles.sim.catalogue import CLASSES
from wiles.sim.options import MOST_TILES_NAMED, find_object
from wiles.sim.stage import Stage, load_stage
from wiles.sim.words import suits
from wiles.sim.world import World
from wiles.sounds.files import audio_files, audio_name


def check_map(path: Path) -> list[Problem]:
    """Everything that is wrong with a map."""
    try:
        stage = load_stage(path)
    except Refusal as refusal:
        return list(refusal.problems)
    return [*stage.warnings, *damaged_images(path, stage.level.pictures()), *survey(stage)]


def survey(stage: Stage) -> list[Problem]:
    world = World(stage)
    problems = [
        *_misplaced(stage),
        *_unknown_dress(stage),
        *(problem for role in _whole_cast(stage) for problem in _unknown_names(stage, role)),
        *world.movement.survey(world),
        *(problem for mechanic in world.present for problem in mechanic.survey(world)),
        *_out_of_reach(world),
    ]
    return list(dict.fromkeys(problems))


def _misplaced(stage: Stage) -> Iterator[Problem]:
    for name, kind in CLASSES.items():
        if not suits(kind, stage.movement):
            cause = f"a {name} does nothing when the movement is '{stage.movement}'."
            for piece in stage.level.pieces(name)[:1]:
                yield stage.problem_at(piece, "unsuited", cause, "warning")
        elif not kind.in_walls:
            lost = [
                piece
                for piece in stage.level.pieces(name)
                if not any(cell in stage.placed(name) for cell in kind.cells_of(piece))
            ]
            for piece in lost[:MOST_TILES_NAMED]:
                yield from stage.casting.misplaced(piece)


def _out_of_reach(world: World) -> Iterator[Problem]:
    stage = world.stage
    if world.goal is None:
        return
    wanted = set(world.goal.remaining(world))
    if not wanted:
        cause = f"the goal is '{stage.goal}', but the map has nothing that would win it."
        yield Problem(stage.level.path, "no-goal", cause)
    lost = sorted(wanted - world.movement.reachable(world.start), key=lambda cell: cell[::-1])
    pieces = {
        cell: piece
        for kind in world.goal.classes
        for cell, piece in stage.placed(kind.name).items()
    }
    fatal = not world.goal.any_one_wins or len(lost) == len(wanted)
    more = len(lost) - MOST_TILES_NAMED
    for number, cell in enumerate(lost[:MOST_TILES_NAMED], 1):
        others = f", nor {more:,} more" if number == MOST_TILES_NAMED and more > 0 else ""
        thing = pieces[cell].kind if cell in pieces else "tile"
        upshot = ", so the level cannot be won" if fatal else ""
        cause = f"the player cannot reach this {thing}{others}{upshot}."
        yield stage.problem_at(
            pieces.get(cell, cell), "unreachable", cause, "error" if fatal else "warning"
        )


def _unknown_dress(stage: Stage) -> Iterator[Problem]:
    if cause := _why_unknown(stage, "look", stage.hero):
        yield stage.problem_at(stage.level.pieces("player")[0], "unknown-look", cause)
    tunes = audio_files("tune", stage.level.path)
    if stage.tune and audio_name(stage.tune) not in tunes:
        cause = f"there is no tune '{stage.tune}'. The tunes are {', '.join(sorted(tunes))}."
        yield Problem(stage.level.path, "unknown-tune", cause)


def _whole_cast(stage: Stage) -> list[Role]:
    """The enemies in the map, then those that they may spawn."""
    roles = list(stage.roles)
    seen: set[Behaviour] = {role.behaviour for role in roles}
    for role in roles:
        if any(use.word.name == "spawn" for use in role.behaviour.uses):
            for refers_to, text, _ in _names_used(role):
                extra = stage.casting.understudy(text) if refers_to == "enemy" else None
                if extra and extra.behaviour not in seen:
                    seen.add(extra.behaviour)
                    roles.append(Role(extra.behaviour, extra.settings, piece=role.piece))
    return roles


def _names_used(role: Role) -> Iterator[tuple[str, str, str]]:
    """What each name should refer to, the name, and where it is written."""
    for mention in role.behaviour.mentions:
        if mention.setting and mention.setting in role.settings:
            text = role.settings[mention.setting]
            yield mention.refers_to, str(text), f"its setting '{mention.setting}'"
        else:
            yield mention.refers_to, mention.text, f"{mention.span.file.name}:{mention.span.line}"


def _unknown_names(stage: Stage, role: Role) -> Iterator[Problem]:
    assert role.piece
    for refers_to, text, source in _names_used(role):
        if cause := _why_unknown(stage, refers_to, text):
            cause = f"for the {role.behaviour.name} ({source}), {cause}"
            yield stage.problem_at(role.piece, f"unknown-{refers_to}", cause)


def _why_unknown(stage: Stage, refers_to: str, text: str) -> str | None:
    if refers_to == "place":
        try:
            find_object(stage.level, text)
        except ValueError as missing:
            return str(missing)[0].lower() + str(missing)[1:]
        return None
    known = {
        "look": ["", *stock_looks(), *stage.level.looks],
        "sound": list(audio_files("sound", stage.level.path)) if refers_to == "sound" else [],
        "enemy": list(stage.library.behaviours),
    }.get(refers_to)
    if known is None or audio_name(text) in known:
        return None
    return f"there is no {refers_to} named '{text}'.{suggestion(text, known)}"
