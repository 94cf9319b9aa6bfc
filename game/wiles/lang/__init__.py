"""Foe, the behaviour language: text -> syntax tree -> inheritance -> checks -> machine."""
