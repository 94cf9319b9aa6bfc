"""Finding and decoding sound effects and tunes. `wiles.ui` plays them."""
