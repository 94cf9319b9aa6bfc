"""The sources of every picture in the game, and the code that turns them into tilesets."""
