"""High scores, progress and settings."""
