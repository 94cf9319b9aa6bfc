"""The sensors and verbs that belong to no movement or mechanic."""
