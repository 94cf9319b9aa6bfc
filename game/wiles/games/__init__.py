"""A game is a folder of maps with a `game.toml`. docs/guides/games.md describes it.

`model` has a game's data, `loading` reads one, and `finding` locates them. None needs a window.
"""
