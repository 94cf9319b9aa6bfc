"""The third stage: a checked script to Python code objects."""
