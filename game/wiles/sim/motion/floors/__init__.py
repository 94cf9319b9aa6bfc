"""A house seen from the side: floors joined by trampoline shafts."""
