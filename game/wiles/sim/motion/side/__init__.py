"""What floors and platforms share: ladders, and routes as seen from the side."""
