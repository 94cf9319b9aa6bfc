"""Sound effects and music. A platform supplies only the `Speaker` in `speaker.py`."""
