"""Tweaks: settings that a player has changed while tinkering."""

from typing import NamedTuple, TypeAlias


class Tweak(NamedTuple):
    """It outranks both the script and the map, for every actor that runs exactly this script."""

    script: str
    setting: str
    """Both names are in lower case."""
    value: str
    """As it would be typed in Tiled, such as `2s`."""


Tweaks: TypeAlias = tuple[Tweak, ...]
