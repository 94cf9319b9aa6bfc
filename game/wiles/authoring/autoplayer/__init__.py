"""A player made of search. It sees the world, and acts on it, only as a person does: by keys.

`Aims` are what the level wants done. A `Pilot` knows how to get about in one kind of motion, and a
`Chart` says how far each spot is from the aims. `Search` tries the pilot's moves and the hero's
`Actions` on copies of the world, a `Planner` keeps one seat's plan, `play` is one run and
`playtest` is many.
"""
