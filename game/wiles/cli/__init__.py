"""The `wiles` command.

Each command has a module here, which imports what it needs only when it runs: `wiles check`
must not wait for the graphics library.
"""

import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from wiles.cli.output import (
    escape_unencodable_output,
    warn,
)
from wiles.problems import Refusal

COMMANDS = ("play", "sim", "check", "render", "replay", "test", "graph", "playtest", "new",
            "copy", "types", "export", "lsp")  # fmt: skip


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"wiles.cli.{cmd_name}").command
        return command

    def main(self, *args: Any, **options: Any) -> Any:
        escape_unencodable_output()
        try:
            return super().main(*args, **options)
        except Refusal as refusal:
            warn(refusal)
        except OSError as error:
            _report_system_error(error)
        sys.exit(1)


def _report_system_error(error: OSError) -> None:
    """For a failure that no command expects, such as a full disk under redirected output."""
    with suppress(OSError):
        warn(f"{error.filename or 'wiles'}: error: {error.strerror or error}.")
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            # Otherwise Python would try to flush it again at exit, and print that failure too.
            with suppress(OSError):
                stream.close()


@click.group(cls=Commands, invoke_without_command=True)
@click.version_option(package_name="wiles", message="wiles %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """An arcade whose enemies you can edit. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        from wiles.cli.play import open_title

        open_title()
