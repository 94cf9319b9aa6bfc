"""Arithmetic, lists and random numbers."""

from math import ceil, floor

from wiles.lang import standard
from wiles.lang.vocabulary import Fault, Type
from wiles.sim.core import chance
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import (
    Item,
    Measure,
    Topic,
)
from wiles.sim.core.world import World

numbers_topic = Topic(standard.TOPIC)


@numbers_topic.sensor
def lucky(me: Actor, world: World, odds: float) -> bool:
    """True with these odds: never at 0, always at 1."""
    return chance.draw(me, world.seed, world.clock) < odds


@numbers_topic.sensor
def random(me: Actor, world: World, least: Measure, most: Measure, *, type: Type) -> Measure:
    """From `least` to `most`, both included, in whole steps unless they are speeds."""
    return standard.between(least, most, chance.draw(me, world.seed, world.clock), type)


@numbers_topic.sensor
def pick(me: Actor, world: World, items: tuple[Item, ...]) -> Item:
    """One of the items at random."""
    return nth(me, world, items, 1 + int(chance.draw(me, world.seed, world.clock) * len(items)))


@numbers_topic.steady
def nth(me: Actor, world: World, items: tuple[Item, ...], n: float) -> Item:
    """The item at this position, counting from 1 and starting again after the last."""
    if not items:
        raise Fault("the list is empty")
    return items[(round(n) - 1) % len(items)]


@numbers_topic.steady
def count(me: Actor, world: World, items: tuple[Item, ...]) -> float:
    """How many items there are."""
    return len(items)


@numbers_topic.steady
def closest(me: Actor, world: World, numbers: tuple[float, ...], to: float) -> float:
    """The first of the numbers that is nearest `to`. With none, `to` itself."""
    return min(numbers, key=lambda number: abs(number - to), default=to)


@numbers_topic.steady
def round_(me: Actor, world: World, number: float) -> float:
    """The nearest whole number. Halves go up."""
    return floor(number + 0.5)


@numbers_topic.steady
def ceiling(me: Actor, world: World, number: float) -> float:
    """The nearest whole number that is not below it."""
    return ceil(number)
