"""The window: everything that is seen, heard or pressed."""
