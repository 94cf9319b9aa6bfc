"""Soak tests: random play, random scripts and inputs at the limits. See docs/limits.md."""
