"""Opens a script in the user's editor."""

from pathlib import Path

import click


def open_editor(path: Path) -> bool:
    """If no program has claimed its suffix, shows its folder. Returns whether either worked."""
    return any(click.launch(str(path), locate=locate) == 0 for locate in (False, True))
