"""A run for two heroes at once."""

from wiles.sim.core.seat import TOGETHER
from wiles.ui.screens.campaign import Campaign


class Together(Campaign):
    seating = TOGETHER
    people = (0, 1)
