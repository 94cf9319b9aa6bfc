"""Random play, random scripts and inputs at the limits. See docs/maintainers/upkeep.md."""
