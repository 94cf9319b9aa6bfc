"""Mechanics of platform levels."""
