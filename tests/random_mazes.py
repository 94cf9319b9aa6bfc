"""Seeded mazes with loops, bridges, wraps and doors, as rows for `ascii_maps`."""

import random

from wiles.sim.core.keys import KEY_FOR


def random_maze(seed, marks="", doors=0, width=15, height=11):
    """Each of `marks` stands in a room of its own. A door is a `D`."""
    rng = random.Random(seed)
    rooms = [(x, y) for y in range(1, height, 2) for x in range(1, width, 2)]
    grid, trail = {rooms[0]: " "}, [rooms[0]]
    while trail:
        x, y = trail[-1]
        near = ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2))
        if fresh := [room for room in near if room in rooms and room not in grid]:
            trail.append(room := rng.choice(fresh))
            grid[room] = grid[(x + room[0]) // 2, (y + room[1]) // 2] = " "
        else:
            trail.pop()
    gaps = [(x, y) for y in range(1, height - 1) for x in range(1, width - 1) if (x + y) % 2]
    grid |= dict.fromkeys(rng.sample(gaps, len(gaps) // 4), " ")
    x, y = rng.choice(rooms)
    grid |= dict.fromkeys([(0, y), (width - 1, y), (x, 0), (x, height - 1)], " ")

    # A ring round each bridge keeps both of its levels joined to the rest.
    inner = [(x, y) for x, y in rooms if 1 < x < width - 2 and 1 < y < height - 2]
    bridges = rng.sample([(x, y) for x, y in inner if x % 4 == 3 and y % 4 == 3], 2)
    for x, y in bridges:
        around = [(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
        grid |= {(a, b): " " for a, b in around if a % 2 or b % 2}
    grid |= {cell: rng.choice("=|") for cell in bridges}
    grid |= dict.fromkeys(rng.sample([gap for gap in gaps if gap in grid], doors), "D")
    free = [room for room in rooms if room not in bridges]
    grid |= dict(zip(rng.sample(free, len(marks)), marks, strict=True))
    return ["".join(grid.get((x, y), "#") for x in range(width)) for y in range(height)]


def wandering_keys(seed, ticks):
    rng, keys = random.Random(seed), []
    while len(keys) < ticks:
        keys += [rng.choice([0, *KEY_FOR.values()])] * rng.randint(1, 25)
    return keys[:ticks]
