"""The window: everything that is seen, heard or pressed."""


class NoWindow(Exception):
    """This machine cannot open one. The message says what it lacks."""
