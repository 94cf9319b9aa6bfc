"""The line between what a snapshot copies and what it only points at."""


class Shared:
    """Never changes once built, so every snapshot of a world refers to the same one."""

    __slots__ = ()
