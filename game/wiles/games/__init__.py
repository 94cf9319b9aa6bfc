"""A game is a folder of maps with a `game.toml`. docs/guides/games.md describes it.

`model` is what a game has, `loading` reads one, and `finding` locates them. None needs a window.
"""
