"""Ways to damage a file, and how long the tests search: briefly, and the same way every time.

For a longer search of new ground, set WILES_FUZZ_EXAMPLES to some thousands.
"""

import os
import random
from copy import deepcopy

from hypothesis import settings

EXAMPLES = int(os.environ.get("WILES_FUZZ_EXAMPLES", 0))
SEED = random.randrange(1 << 31) if EXAMPLES else 0


def fuzzing(usually: int) -> settings:
    return settings(
        max_examples=EXAMPLES or usually, derandomize=not EXAMPLES, deadline=None, database=None
    )


ODD_TEXTS = ("", " ", "\0", "\n", "ßßß", "İ", "\u202e", "{0}", "%s", "..", "/", "\\", "x" * 1000,
             "i " * 500, "\U0001f980", "e\u0301", "-1", "1e999", "nan", "9" * 400)  # fmt: skip
ODD_NUMBERS = (0, 1, 2, -1, 255, 2**31, 2**63, -(2**63), 10**29, 10**400)
ODD_VALUES = (True, False, 1.5, 1e308, [], [[]], [0], [""], {}, {"": ""}, *ODD_TEXTS, *ODD_NUMBERS)
ODD_BYTES = (b"\0", b"\r", b"\n", b"\t", b" ", b"\xef\xbb\xbf", b"\xff", b"\xc2\xa0", b"\xc2\x85",
             b"\xe2\x80\xa8", *(bytes([c]) for c in b"\f\x1a\"'#+=,.[]{}\\09a"))  # fmt: skip


def places_in(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places_in(holder[key])


def damage_value(document, rng: random.Random, more=()) -> None:
    """Replaces, removes or copies one value, at any depth. `more` are other texts to try."""
    places = list(places_in(document))
    holder, key = rng.choice(places)
    if (roll := rng.random()) < 0.1:
        del holder[key]
        return
    # A value of the right type gets furthest.
    kind = type(holder[key])
    alike = [other[at] for other, at in places if type(other[at]) is kind]
    odd = {str: (*ODD_TEXTS, *more), int: ODD_NUMBERS}.get(kind, ODD_VALUES)
    holder[key] = deepcopy(rng.choice(alike if roll < 0.25 else odd if roll < 0.85 else ODD_VALUES))


def damage_bytes(data: bytes, rng: random.Random) -> bytes:
    at = rng.randrange(len(data) + 1)
    if rng.random() < 0.1:
        return data[:at]
    return data[:at] + rng.choice((b"", *ODD_BYTES)) + data[at + rng.choice((0, 0, 1, 5)) :]
