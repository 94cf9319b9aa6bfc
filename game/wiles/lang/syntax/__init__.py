"""The first stage: text to a syntax tree."""
