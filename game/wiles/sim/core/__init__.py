"""The world, its actors and the order of a tick. It knows movements and mechanics only as bases."""
