"""Workspaces and their Tiled projects, as made by `wiles new` and refreshed by `wiles types`."""
