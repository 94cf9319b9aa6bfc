"""`wiles graph`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from wiles.cli.output import (
    echo,
)
from wiles.problems import Problem, Refusal, suggestion

if TYPE_CHECKING:
    from wiles.lang.behaviour import Behaviour


@click.command()
@click.argument("enemy")
def command(enemy: str) -> None:
    """Print the state diagram of an enemy, or of any other script, as Mermaid.

    ENEMY is a name, from the nearest behaviours folder or the built-in one, or a script's path.
    """
    from wiles.authoring.diagram import mermaid

    echo(mermaid(_find_behaviour(enemy)))


def _find_behaviour(enemy: str) -> "Behaviour":
    from wiles.lang.library import SCRIPT_SUFFIX, read_library, scripts_folders
    from wiles.lang.names import script_key
    from wiles.lang.source import read_script
    from wiles.lang.syntax.parser import parse
    from wiles.sim.load.vocabulary import VOCABULARY

    path = Path(enemy)
    texts = {path: read_script(path)} if path.suffix.lower() == SCRIPT_SUFFIX else {}
    folders = scripts_folders(path if texts else Path.cwd())
    name = script_key(enemy)
    if texts:
        # The enemy that the file is named after, or else its first.
        script = parse(path, texts[path])
        names = [script_key(each.name) for each in script.scripts]
        if not names:
            raise Refusal(*script.problems or [Problem(path, "unknown-enemy", "it has no script.")])
        name = script_key(path.stem) if script_key(path.stem) in names else names[0]
    library = read_library(folders, VOCABULARY, texts=texts)
    # Scripts of two kinds may share a name, and then the file's own is the one that is meant.
    for each in library.all_behaviours:
        if each.file in texts and script_key(each.name) == name:
            return each
    if name in library.behaviours:
        return library.behaviours[name]
    if problems := library.blocking(name):
        raise Refusal(*problems)
    advice = (
        suggestion(name, library.behaviours)
        or f" There are {', '.join(sorted(library.behaviours))}."
    )
    unknown = Problem(folders[-1], "unknown-enemy", f"no enemy is named '{enemy}'.{advice}")
    raise Refusal(unknown, *library.unreadable)
