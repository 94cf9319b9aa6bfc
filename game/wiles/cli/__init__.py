"""The `wiles` command.

Each command has a module here, which imports what it needs only when it runs: `wiles check`
must not pay for a window.
"""

import sys
from importlib import import_module

import click

from wiles.problems import Refusal

COMMANDS = ("play", "sim", "check", "render", "replay", "test", "graph", "playtest", "new",
            "types", "lsp")  # fmt: skip


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"wiles.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            click.echo(refusal, err=True)
            sys.exit(1)


@click.group(cls=Commands, invoke_without_command=True)
@click.version_option(package_name="wiles", message="wiles %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """A four-game arcade whose enemies you can edit. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        from wiles.cli.play import open_title

        open_title()
