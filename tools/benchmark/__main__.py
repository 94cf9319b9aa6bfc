"""Prints the table in docs/reference/speed.md."""

from importlib import import_module

import click

PARTS = ("thinking", "flight", "ticks", "release", "crowds", "frames", "starting", "memory", "page")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts: tuple[str, ...]) -> None:
    """Measure the parts named, or all of them. `frames`, `starting` and `page` need a display."""
    click.echo("| Work | Measured |\n|---|---|")
    for part in parts or PARTS:
        for row in import_module(f"benchmark.{part}").measure():
            click.echo(f"| {row.work} | {row.figure} |")


main()
