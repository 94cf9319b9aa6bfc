"""Writes a game as one web page. Start at `document.py`; the page's own code is in `page/`."""
