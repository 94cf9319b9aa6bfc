"""Wiles: an arcade in which every enemy is a script."""
