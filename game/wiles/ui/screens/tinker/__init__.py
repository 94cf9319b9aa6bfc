"""Tinker: sliders for a level's scripts, under a preview of the level. Start at `screen.py`."""
