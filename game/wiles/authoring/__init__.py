"""Tools for people who make levels and enemies. Nothing here needs a window."""
