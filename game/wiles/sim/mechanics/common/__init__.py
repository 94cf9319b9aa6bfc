"""Mechanics that work in more than one movement."""
