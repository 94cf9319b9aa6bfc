"""`wiles export`."""

from pathlib import Path

import click

from wiles.cli.output import echo, warn
from wiles.files import check_output, write_file
from wiles.problems import printable


@click.command()
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@click.option(
    "-o", "--output", metavar="HTML", required=True, type=click.Path(path_type=Path),
    help="The page to write.",
)  # fmt: skip
@click.option("--title", help="The page's title.  [default: the game's, or its folder's name]")
@click.option(
    "--editor/--no-editor", default=True, show_default=True,
    help="Whether players can edit the scripts beside the game.",
)  # fmt: skip
@click.option(
    "--online", is_flag=True,
    help="Export without Node.js. The page then fetches Python and the editor from a public CDN.",
)  # fmt: skip
@click.option(
    "--id", "storage_id", metavar="NAME",
    help="Pages with one id share their scores.  [default: the game's, or a hash of its path]",
)  # fmt: skip
def command(
    folder: Path | None,
    output: Path,
    title: str | None,
    editor: bool,
    online: bool,
    storage_id: str | None,
) -> None:
    """Write a game as one web page. With no folder, write the whole arcade."""
    from wiles.export.document import build_page, is_web_page
    from wiles.export.downloads import ToolError
    from wiles.export.game_files import pack_game

    check_output(output, "a web page", is_web_page)
    game = pack_game(folder, title)
    for warning in game.warnings:
        warn(warning)
    try:
        page = build_page(game, storage_id or game.id, editor=editor, online=online).encode()
    except ToolError as error:
        lines = map(printable, str(error).split("\n"))
        raise click.ClickException("\n".join(lines)) from None
    write_file(output, page)
    needs = "a browser and a network" if online else "only a browser"
    echo(f"Wrote {output} ({len(page) / 1e6:.1f} MB). Playing it takes {needs}.")
