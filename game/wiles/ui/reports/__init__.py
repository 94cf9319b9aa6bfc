"""Pictures of a whole level that commands write to a file."""
