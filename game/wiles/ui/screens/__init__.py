"""Every screen of the game, and the campaign that leads from one level to the next."""
