"""The author's tools for a level in play: live reload, the inspector and time control."""
