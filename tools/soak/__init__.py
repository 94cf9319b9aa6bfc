"""Trying to break the game. docs/limits.md describes the three ways."""
