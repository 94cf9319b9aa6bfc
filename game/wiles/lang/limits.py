"""How far a script may go. docs/reference/limits.md states these."""

from typing import Final

LARGEST_SCRIPT: Final = 256 * 1024
DEEPEST_NESTING: Final = 30
MOST_ANCESTORS: Final = 30
MOST_CHANGES_A_TICK: Final = 32
MOST_WAITING_EVENTS: Final = 256
LONGEST_TEXT: Final = 1_000
LONGEST_LIST: Final = 10_000

MOST_PASSES_A_TICK: Final = 100_000
MOST_PASSES_BY_A_CROWD: Final = 300_000
PASSES_ALWAYS_ALLOWED: Final = 100
# A long loop body, or a long list that is searched or copied, counts as several passes.
TERMS_IN_A_PASS: Final = 100
ITEMS_IN_A_PASS: Final = 50

# Whole numbers up to this size are exact as floats too.
LARGEST_NUMBER: Final = 10**15

# A formula is measured with each `let` written out in full, which is what running it costs.
DEEPEST_FORMULA: Final = 100
MOST_TERMS_IN_A_FORMULA: Final = 10_000
MOST_TERMS_IN_A_SCRIPT: Final = 500_000
MOST_PARTS_INHERITED_BY_A_FILE: Final = 300_000
