"""The player's input for one tick: a bit for each key that is down."""

from typing import Final

from wiles.problems import suggestion
from wiles.space import Direction

UP: Final = 1
DOWN: Final = 2
LEFT: Final = 4
RIGHT: Final = 8
ACTION: Final = 16
"""Jumps, or works a door."""
RUN: Final = 32
"""Runs, or throws fire."""

KEY_FOR: Final[dict[Direction, int]] = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
KEY_NAMED: Final[dict[str, int]] = dict([*KEY_FOR.items(), ("action", ACTION), ("run", RUN)])

_NO_KEYS: Final = "none"


def spell(keys: int) -> str:
    """Keys as words, like `left+action`, or `none`."""
    return "+".join(name for name, bit in KEY_NAMED.items() if keys & bit) or _NO_KEYS


def read_keys(text: str) -> int:
    """The reverse of `spell`. Raises ValueError, with a sentence, for a word that is no key."""
    if text.strip().lower() in ("", _NO_KEYS):
        return 0
    keys = 0
    for word in (part.strip() for part in text.lower().split("+")):
        if word not in KEY_NAMED:
            advice = suggestion(word, KEY_NAMED) or f" The keys are {', '.join(KEY_NAMED)}."
            raise ValueError(f"'{word}' is not a key.{advice}")
        keys |= KEY_NAMED[word]
    return keys
