"""The desktop binding: the only code that uses arcade, pyglet and the operating system."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


class NoWindow(Exception):
    """This machine cannot open one. The message says what it lacks."""


def load_graphics() -> None:
    """Call it before importing the window, which fails where there is no OpenGL library."""
    try:
        import_module("arcade")
    except ImportError as error:
        raise NoWindow(f"the graphics library is missing ({error})") from None


@contextmanager
def collector_paused() -> Iterator[None]:
    """Little of what is made before the first frame is ever freed, so scanning it is time lost.

    The window calls `resume_collector` once that frame is drawn.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def resume_collector() -> None:
    """What exists by now is left out of later scans, which would otherwise drop frames."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
