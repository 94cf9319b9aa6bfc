"""Makes a stage from a map and its scripts, checks it, and swaps it into a running world."""
