"""The picture operations that play needs, under Pillow's names. Pyodide has no Pillow.

An exported page imports this package as `PIL`. The pixels live in JavaScript (`pixels.js`), and
picture and font files are decoded while exporting (`formats.py`). Tests compare each operation
with Pillow's, and fail if the page's code uses one that is missing here.
"""
