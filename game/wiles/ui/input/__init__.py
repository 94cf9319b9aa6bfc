"""Keys and pads, turned into the simulation's keys and into menu commands."""
