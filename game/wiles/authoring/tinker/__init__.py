"""Changing scripts' settings without editing them. See docs/guides/live-editing.md.

`notches` chooses the values on a slider, `sliders` lists those of a level, `tweaking` builds the
changed stage, and `keeping` writes a change into a script.
"""
