"""The deterministic simulation: plain data, sixty ticks a second, no window."""
