"""Drawing primitives: the painter, colours, text and tile images."""
