"""One seat's input for one tick: a bit for each key that is down."""

from typing import Final

from wiles.problems import suggestion
from wiles.space import Direction

UP: Final = 1
DOWN: Final = 2
LEFT: Final = 4
RIGHT: Final = 8
ACTION: Final = 16
"""Jumps, works a door, or does what a hero's script says."""
RUN: Final = 32
"""Runs, or does what a hero's script says."""

KEY_FOR: Final[dict[Direction, int]] = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
KEY_NAMED: Final[dict[str, int]] = dict([*KEY_FOR.items(), ("action", ACTION), ("run", RUN)])

_NO_KEYS: Final = "none"


def format_keys(keys: int) -> str:
    """Keys as words, like `left+action`, or `none`."""
    return "+".join(name for name, bit in KEY_NAMED.items() if keys & bit) or _NO_KEYS


def parse_keys(text: str) -> int:
    """The reverse of `format_keys`. Raises ValueError, with a sentence, for any other word."""
    if text.strip().lower() in ("", _NO_KEYS):
        return 0
    keys = 0
    for word in (part.strip() for part in text.lower().split("+")):
        if word not in KEY_NAMED:
            advice = suggestion(word, KEY_NAMED) or f" The keys are {', '.join(KEY_NAMED)}."
            raise ValueError(f"'{word}' is not a key.{advice}")
        keys |= KEY_NAMED[word]
    return keys
