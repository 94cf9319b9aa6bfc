"""What commands print and the pictures that they save."""

import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wiles.files import check_output, write_file
from wiles.problems import printable

if TYPE_CHECKING:
    from PIL.Image import Image

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def escape_unencodable_output() -> None:
    """Makes the standard streams escape what their encoding lacks, instead of raising.

    The encoding is left alone, because Tiled decodes a command's output with the local code page.
    """
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def echo(message: object, err: bool = False) -> None:
    """Prints a message that may hold users' text, with its control characters escaped."""
    click.echo("\n".join(map(printable, str(message).split("\n"))), err=err)


def warn(message: object) -> None:
    echo(message, err=True)


def check_picture_output(path: Path) -> None:
    check_output(path, "a PNG picture", _is_png)


def save_picture(picture: "Image", path: Path) -> None:
    check_picture_output(path)
    encoded = io.BytesIO()
    picture.save(encoded, "PNG")
    write_file(path, encoded.getvalue())


def _is_png(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_PNG_SIGNATURE)) == _PNG_SIGNATURE
