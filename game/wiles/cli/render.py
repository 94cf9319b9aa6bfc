"""`wiles render`."""

import sys
from pathlib import Path

import click

from wiles.cli.output import (
    check_picture_output,
    save_picture,
    warn,
)
from wiles.files import real_path
from wiles.problems import errors_in


@click.command()
@click.argument("path", metavar="MAP", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    metavar="PNG",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The picture to write.",
)
@click.option("--art-only", is_flag=True, help="Draw only what Tiled shows, pixel for pixel.")
def command(path: Path, output: Path, art_only: bool) -> None:
    """Draw a whole map as play begins, with its problems marked."""
    if output.suffix.lower() != ".png":
        raise click.BadParameter("the picture's name must end in .png.", param_hint="'-o'")

    from wiles.maps.load import load_level
    from wiles.ui.drawing.scenery import paint_art

    level, problems = load_level(path)
    if real_path(output) in map(real_path, level.files):
        raise click.BadParameter("the map is drawn from that picture.", param_hint="'-o'")
    check_picture_output(output)
    if art_only:
        picture = paint_art(level)
    else:
        from wiles.sim.load.lint import check_map
        from wiles.ui.reports.annotated_map import draw_annotated_map

        problems = check_map(path)
        picture = draw_annotated_map(level, problems)
    for problem in problems:
        warn(problem)
    save_picture(picture, output)
    if errors_in(problems):
        sys.exit(1)
