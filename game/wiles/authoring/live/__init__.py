"""Playing a level while editing it. `session` rewinds and reloads; `reloader` notices saves."""
