"""A player made of search. It sees the world, and acts on it, only as a person does: by keys.

A `Pilot` knows how to get about in one movement. `Chart` says how far each spot is from the goal,
`Search` tries the pilot's moves on snapshots, `play` is one run and `playtest` is many.
"""
