"""How bodies travel: through a maze, between floors, over platforms, or in flight."""
