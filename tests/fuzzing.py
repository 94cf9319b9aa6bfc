"""How long the tests that damage files search. Usually briefly, and the same way every time.

For a longer search of new ground, set WILES_FUZZ_EXAMPLES to some thousands.
"""

import os
import random

from hypothesis import settings

EXAMPLES = int(os.environ.get("WILES_FUZZ_EXAMPLES", 0))
SEED = random.randrange(1 << 31) if EXAMPLES else 0


def fuzzing(usually: int) -> settings:
    return settings(
        max_examples=EXAMPLES or usually, derandomize=not EXAMPLES, deadline=None, database=None
    )
