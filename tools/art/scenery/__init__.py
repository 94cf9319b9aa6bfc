"""Everything in a level that is not one of the cast: mechanics, pick-ups and the four settings."""

from pathlib import Path

from art.scenery import backdrops, effects, gadgets, tall, things
from art.scenery.garden import garden
from art.scenery.harbour import harbour
from art.scenery.hills import hills
from art.scenery.manor import manor

SETTINGS = (harbour, garden, manor, hills)


def build(tilesets: Path) -> None:
    for part in (things, tall, effects, gadgets, backdrops):
        part.build(tilesets)
    for setting in SETTINGS:
        setting().write(tilesets)
