"""The whole of Foe's vocabulary. Importing a module is what declares its words."""

from wiles.sim import catalogue, deeds, senses  # noqa: F401
from wiles.sim.movement import floors_words, maze_words, platform_words  # noqa: F401
from wiles.sim.words import DECLARED

VOCABULARY = DECLARED
