"""The language server. Only `server` uses the protocol and pygls.

`symbols` finds a script's names even while it does not parse. `completion` lists the names that are
valid at a position; hover and go to definition pick the one that is written there.
"""
