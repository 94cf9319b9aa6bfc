"""Loading maps: Tiled files -> one normalised XML tree -> pytmx -> an immutable Level."""

import logging

# pytmx logs an error as it is imported if pygame is not installed, and nothing here needs pygame.
logging.getLogger("pytmx").addHandler(logging.NullHandler())
