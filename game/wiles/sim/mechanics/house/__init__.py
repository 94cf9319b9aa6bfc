"""Mechanics of houses."""
