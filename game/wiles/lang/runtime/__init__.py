"""The last stage: runs a compiled script for one actor."""
