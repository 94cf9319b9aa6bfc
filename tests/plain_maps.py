"""Drawings for the `plain_map` fixture."""

CORRIDOR = "#####\n#P..#\n#####"
LONG_CORRIDOR = f"{'#' * 40}\n#P{' ' * 36}.#\n{'#' * 40}"
# In these the last dot is walled off, so the level cannot be won.
TRAP = "########\n#P. s#.#\n########"
ONE_DOT = "#######\n#P. #.#\n#######"
