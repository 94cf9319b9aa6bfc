"""What the user interface needs from the machine that it runs on.

A binding (`desktop/` is one) builds a `Platform` and an `App`, and then drives the app:

| The binding has | It calls |
|---|---|
| A frame | `app.advance(seconds)`, then `app.draw` and `app.backmost.draw_over` with a `Painter` |
| A key | `app.key_down`, `app.key_up`, with the names in `input/keys.py` |
| The mouse | `app.mouse_move`, `app.click`, `app.drag`, `app.scroll` |
| A pad | The methods of `app.controls.pads` |
| Lost the keyboard | `app.blur` |
| To stop | `app.close` |
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Protocol

from wiles.authoring.live.watcher import Watcher
from wiles.font_file import FontFile
from wiles.ui.audio.speaker import Speaker
from wiles.ui.drawing.glyphs import Font
from wiles.ui.input.keys import Layout


class Storage(Protocol):
    """Holds the bytes of the save file. Every method may raise OSError."""

    @property
    def location(self) -> str:
        """Where they are, for messages."""

    def read(self) -> bytes | None:
        """Returns None if nothing has been saved yet."""

    def lock(self) -> AbstractContextManager[object]:
        """Keeps other running games from writing. It is held around `write` and `back_up`."""

    def write(self, data: bytes) -> None:
        """Replaces the contents, entirely or not at all."""

    def back_up(self, data: bytes) -> str:
        """Keeps a copy of damaged contents, and returns where it is."""


@dataclass(frozen=True)
class Platform:
    storage: Storage
    speaker: Speaker
    watcher: Callable[[], Watcher]
    """Makes a watcher for the files of one level."""
    layout: Layout = field(default_factory=dict)
    levels_folder: Path | None = None
    """Where the player keeps levels of their own."""
    open_font: Callable[[Path], Font] = FontFile
    """Opens the font that a game names, or raises a Refusal."""
    open_editor: Callable[[Path], bool] | None = None
    """Opens a script for editing, and returns whether it could. A web page has its own editor."""
    today: Callable[[], date] = date.today
    """The local date, which seeds an endless run."""
    can_quit: bool = True
    """A web page cannot close itself."""
