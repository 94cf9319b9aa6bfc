"""The three ways in which bodies move: through a maze, between floors, over platforms."""
