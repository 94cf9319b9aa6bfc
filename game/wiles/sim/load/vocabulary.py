"""The whole of Foe's vocabulary. Importing a module is what declares its words."""

from wiles.sim.core import progress  # noqa: F401
from wiles.sim.core.declare import DECLARED
from wiles.sim.load import catalogue  # noqa: F401
from wiles.sim.motion.floors import words as floors_words  # noqa: F401
from wiles.sim.motion.maze import words as maze_words  # noqa: F401
from wiles.sim.motion.platform import words as platform_words  # noqa: F401
from wiles.sim.motion.solids import words as solids_words  # noqa: F401
from wiles.sim.words import (  # noqa: F401
    actors,
    feedback,
    flying,
    moving,
    numbers,
    outcome,
    routes,
    scoring,
    spawning,
    tiles,
)

VOCABULARY = DECLARED
