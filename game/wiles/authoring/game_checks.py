"""What `wiles check` reports about a `game.toml`, beyond what loading it finds."""

from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

from wiles.authoring.shown_text import check_text
from wiles.font_file import FontFile
from wiles.games.document import Document, read_document
from wiles.games.finding import game_folder_above
from wiles.games.loading import load_game
from wiles.games.model import Game
from wiles.maps.load import load_level, stock_looks
from wiles.maps.look_files import look_names
from wiles.problems import Problem, Refusal, suggestion
from wiles.sim.load.catalogue import CLASSES, GOALS, MOVEMENTS
from wiles.sounds.files import audio_files, audio_name
from wiles.space import DIRECTIONS


def check_game(file: Path) -> list[Problem]:
    try:
        document, game = read_document(file), load_game(file.parent)
    except Refusal as refusal:
        return list(refusal.problems)
    problems = [*game.problems, *_unknown_looks(game, document), *_unknown_names(game, document)]
    problems += _unmet_needs(game, document)
    font: Container[str] = ()
    try:
        font = FontFile(game.font) if game.font else ()
    except Refusal as refusal:
        problems += refusal.problems
    problems += _undrawable_text(game, document, font)
    return sorted(problems, key=lambda problem: problem.line or 0)


def font_for(folder: Path) -> Container[str]:
    """The characters that the game around a folder adds to the built-in font."""
    with suppress(Refusal):  # The game's own check reports why.
        if (top := game_folder_above(folder)) and (font := load_game(top).font):
            return FontFile(font)
    return ()


def _unknown_looks(game: Game, document: Document) -> Iterator[Problem]:
    known = {*stock_looks(), *look_names(document.path)}

    def is_known(look: str) -> bool:
        return not known.isdisjoint([look, *(f"{look}_{heading}" for heading in DIRECTIONS)])

    for path in game.maps:
        if all(map(is_known, game.looks)):
            return
        with suppress(Refusal):  # The map's own check reports why.
            known.update(load_level(path)[0].looks)
    for look in game.looks:
        if not is_known(look):
            key = "hero" if look == game.hero else "cast" if look in game.cast else "lessons"
            cause = f"there is no look named '{look}'.{suggestion(look, known)}"
            yield document.problem("unknown-look", cause, key, look)


def _unmet_needs(game: Game, document: Document) -> Iterator[Problem]:
    """A built-in class is always allowed, since a game may lend its controls to other levels."""
    needed, known = dict.fromkeys(each.needs for each in game.controls), {"", *CLASSES}
    for path in game.every_map:
        if known.issuperset(needed):
            return
        with suppress(Refusal):  # The map's own check reports why.
            level = load_level(path)[0]
            known.update(level.terrain, (piece.kind for piece in level.objects))
    for name in (name for name in needed if name not in known):
        cause = f"no level has the class '{name}', so this control is never offered."
        hint = suggestion(name, known)
        yield document.problem("unused-control", cause + hint, "controls", name, "warning")


def _unknown_names(game: Game, document: Document) -> Iterator[Problem]:
    tunes = audio_files("tune", game.maps[0] if game.maps else document.path)
    for key, code, name, known in (
        ("tune", "unknown-tune", audio_name(game.tune), list(tunes)),
        ("movement", "bad-value", game.movement, list(MOVEMENTS)),
        ("goal", "bad-value", game.goal, list(GOALS)),
    ):
        if name and name not in known:
            hint = suggestion(name, known) or f" The {key}s are {', '.join(sorted(known))}."
            yield document.problem(code, f"there is no {key} '{name}'.{hint}", key, name)


def _undrawable_text(game: Game, document: Document, font: Container[str]) -> Iterator[Problem]:
    for key, what, text in (
        ("title", "the title", game.title),
        ("tagline", "the tagline", game.tagline),
        ("ending", "the ending", game.ending),
        *(("lessons", "a lesson", lesson.text) for lesson in game.lessons),
        *(("controls", "a control", control.does) for control in game.controls),
    ):
        line, _, _ = document.place(key, text)
        yield from check_text(document.path, what, text, font, line)
