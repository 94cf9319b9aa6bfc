"""Recordings of play, and the history that rewinding uses. See docs/reference/formats.md.

`model` has the data and `file_format` reads and writes it. `packing` copies a level's files in and
out. `recorder` makes a recording and `playback` plays one, on a `timeline` that can be rewound.
"""
