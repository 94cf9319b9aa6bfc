"""Everything in a level that is not one of the cast: mechanics, pick-ups and the four settings."""

from art.scenery import effects, tall, things


def build() -> None:
    for tileset in (things, tall, effects):
        tileset.build()
