"""Tiled files -> one tidy XML tree -> pytmx -> a frozen Level."""
