"""The browser binding, which runs on Pyodide in an exported page. Start at `binding.py`.

The page's JavaScript is in `wiles/export/page/`. `host.py` lists what this package asks of it.
"""
