"""Running, jumping and falling, seen from the side."""
