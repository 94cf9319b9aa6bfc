"""How the two players are named and coloured, wherever they appear."""

from wiles.games.colours import PALETTE

NAMES = "Player 1", "Player 2"
TAGS = "1P", "2P"
COLOURS = PALETTE["gold"], PALETTE["sky"]
