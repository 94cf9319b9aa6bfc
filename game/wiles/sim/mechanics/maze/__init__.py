"""Mechanics of mazes."""
