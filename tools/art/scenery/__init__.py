"""Everything in a level that is not one of the cast: mechanics, pick-ups and the settings."""

from pathlib import Path

from art.scenery import backdrops, effects, extras, gadgets, skylines, tall, things
from art.scenery.garden import garden
from art.scenery.garden_variants import glasshouse, grotto
from art.scenery.harbour import harbour
from art.scenery.harbour_variants import docks, frost_fair
from art.scenery.hills import hills
from art.scenery.hills_variants import fortress, treetops
from art.scenery.manor import manor
from art.scenery.manor_variants import clock_tower, museum
from art.scenery.ornaments import ornaments

SETTINGS = {
    harbour: (docks, frost_fair),
    garden: (glasshouse, grotto),
    manor: (museum, clock_tower),
    hills: (treetops, fortress),
    ornaments: (),
}
"""Each setting, and the variants that share its tile numbers."""


def build(tilesets: Path) -> None:
    for part in (things, tall, effects, gadgets, extras, backdrops, skylines):
        part.build(tilesets)
    for draw_setting, variants in SETTINGS.items():
        setting = draw_setting()
        setting.write(tilesets)
        for draw_variant in variants:
            draw_variant(setting).write(tilesets)
