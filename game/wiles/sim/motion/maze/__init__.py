"""Corridors seen from above, with bridges, holes and edges that wrap."""
