"""The author's workbench round a level: live reload, the inspector and the control of time."""
