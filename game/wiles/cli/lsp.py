"""`wiles lsp`."""

from importlib.util import find_spec

import click


@click.command()
# Some editors always pass this flag.
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)
def command() -> None:
    """Serve the Foe language server on standard input and output."""
    if find_spec("pygls") is None:
        raise click.ClickException(
            "the language server needs pygls, which is optional. Install Wiles again with its"
            " `lsp` extra: `pip install '.[lsp]'` or `uv sync --extra lsp` in its folder."
        )
    from wiles.authoring.editor.server import server

    server.start_io()
