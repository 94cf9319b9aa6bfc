"""The user interface: everything that is seen, heard or pressed. Start at platform.py."""
