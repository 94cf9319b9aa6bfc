"""The desktop binding: the only code that uses arcade, pyglet and the operating system."""

import gc
from importlib import import_module


class NoWindow(Exception):
    """This machine cannot open one. The message says what it lacks."""


def load_graphics() -> None:
    """Call it before importing the window, which fails where there is no OpenGL library."""
    # Imported objects are never freed. Scanning them would slow the start and drop frames.
    gc.disable()
    try:
        import_module("arcade")
    except ImportError as error:
        raise NoWindow(f"the graphics library is missing ({error})") from None
    finally:
        gc.freeze()
        gc.enable()
