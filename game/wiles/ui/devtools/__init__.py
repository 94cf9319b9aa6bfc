"""The author's tools around a level: live reload, the inspector and time control."""
