"""What a level's tiles and objects bring to it. Each file declares its classes and its words."""
