"""The language server. Only `server` knows of the protocol, or needs pygls.

`skim` finds a script's names even while it is half typed. `offers` says which names can stand at
a place: completion lists them, and hover and go to definition pick the one that is there.
"""
