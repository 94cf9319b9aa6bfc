"""Measures Wiles beside its peers. docs/reference/speed.md has the method and the figures."""
