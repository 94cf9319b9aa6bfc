"""The window: everything that is seen, heard or pressed."""

import gc
from importlib import import_module


class NoWindow(Exception):
    """This machine cannot open one. The message says what it lacks."""


def load_graphics() -> None:
    """Call it before importing the window, or any screen: with no OpenGL library, that fails."""
    # What is imported stays for good. Sweeping it would slow the start, and later drop frames.
    gc.disable()
    try:
        import_module("arcade")
    except ImportError as error:
        raise NoWindow(f"the graphics library is missing ({error})") from None
    finally:
        gc.freeze()
        gc.enable()
