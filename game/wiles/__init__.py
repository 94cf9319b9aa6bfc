"""Wiles: a four-game arcade in which every enemy is a script."""
