"""What the player can choose on the options screen."""

from dataclasses import dataclass, field
from typing import Final

MAX_VOLUME: Final = 10
PLAY_SPEEDS: Final = (100, 85, 70)

# Keys go by their names in arcade.key, which mean the same on every system.
DEFAULT_BINDINGS: Final = {
    "up": ("UP", "W"),
    "down": ("DOWN", "S"),
    "left": ("LEFT", "A"),
    "right": ("RIGHT", "D"),
    "action": ("SPACE", "Z"),
    "run": ("LSHIFT", "X", "RSHIFT"),
    "pause": ("P",),
}
ACTIONS: Final = tuple(DEFAULT_BINDINGS)


def default_bindings() -> dict[str, list[str]]:
    return {action: list(names) for action, names in DEFAULT_BINDINGS.items()}


@dataclass
class Settings:
    music_volume: int = 6
    effects_volume: int = 8
    muted: bool = False
    fullscreen: bool = False
    screen_shake: bool = True
    scanlines: bool = False
    reduced_flashing: bool = False
    play_speed: int = 100
    """A percentage, one of PLAY_SPEEDS."""
    bindings: dict[str, list[str]] = field(default_factory=default_bindings)
    initials: str = "AAA"
    """The last ones entered, offered again at the next high score."""
