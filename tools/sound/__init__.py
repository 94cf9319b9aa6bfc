"""The chiptune synthesiser that makes every sound and tune. See docs/maintainers/sound.md."""
