"""Tiled files -> one tidy XML tree -> pytmx -> a frozen Level."""

import logging

# pytmx logs an error as it is imported if pygame is not installed, and nothing here needs pygame.
logging.getLogger("pytmx").addHandler(logging.NullHandler())
