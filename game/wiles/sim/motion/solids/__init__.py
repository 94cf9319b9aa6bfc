"""Solid bodies, which block, carry and push whoever walks."""
