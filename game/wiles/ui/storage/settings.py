"""What the player can choose on the options and assist screens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

MAX_VOLUME: Final = 10
PLAY_SPEEDS: Final = (100, 85, 70, 50)
SLOWEST_RANKED_SPEED: Final = 70
"""Slower play sets no high score."""
EXTRA_LIVES: Final = (0, 3, 6, 96)

DEFAULT_BINDINGS: Final = {
    "up": ("UP", "W"),
    "down": ("DOWN", "S"),
    "left": ("LEFT", "A"),
    "right": ("RIGHT", "D"),
    "action": ("SPACE", "Z"),
    "run": ("LSHIFT", "X", "RSHIFT"),
    "pause": ("P",),
}
DEFAULT_PAIR_BINDINGS: Final = {
    "1 up": ("W",),
    "1 down": ("S",),
    "1 left": ("A",),
    "1 right": ("D",),
    "1 action": ("SPACE",),
    "1 run": ("LSHIFT",),
    "2 up": ("UP",),
    "2 down": ("DOWN",),
    "2 left": ("LEFT",),
    "2 right": ("RIGHT",),
    "2 action": ("L", "NUM_0"),
    "2 run": ("K", "RSHIFT"),
    "1 pause": ("P",),
}
"""For two at one keyboard. It is one table, so that no key can serve both players."""
DEFAULT_PAD_BINDINGS: Final = {"action": ("A",), "run": ("B", "X")}
ACTIONS: Final = tuple(DEFAULT_BINDINGS)


def editable(bindings: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    return {action: list(names) for action, names in bindings.items()}


@dataclass
class Settings:
    music_volume: int = 6
    effects_volume: int = 8
    muted: bool = False
    fullscreen: bool = False
    screen_shake: bool = True
    scanlines: bool = False
    reduced_flashing: bool = False
    race_ghost: bool = True
    """Whether a level that has been cleared shows the fastest run, the time and the medals."""
    play_speed: int = 100
    """A percentage, one of PLAY_SPEEDS."""
    invulnerable: bool = False
    extra_lives: int = 0
    """One of EXTRA_LIVES."""
    warn_before_assist: bool = True
    """Whether the inspector and rewind ask before they void a score."""
    bindings: dict[str, list[str]] = field(default_factory=lambda: editable(DEFAULT_BINDINGS))
    pair_bindings: dict[str, list[str]] = field(
        default_factory=lambda: editable(DEFAULT_PAIR_BINDINGS)
    )
    pad_bindings: dict[str, list[str]] = field(
        default_factory=lambda: editable(DEFAULT_PAD_BINDINGS)
    )
    initials: str = "AAA"
    """The last ones entered, offered again at the next high score."""
