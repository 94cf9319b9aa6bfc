"""Random play, random scripts and inputs at the limits. See docs/reference/limits.md."""
