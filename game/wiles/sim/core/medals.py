"""The medals that a level offers, and which of them a run has earned.

A map's `par_time` offers the first. Its `medal` names the rules that judge the last. A map with
either also offers one for losing no life.
"""

from enum import StrEnum
from typing import TYPE_CHECKING

from wiles.lang.vocabulary import NUMBER, TEXT
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import RULES, Topic
from wiles.sim.core.stage import Stage

if TYPE_CHECKING:
    from wiles.sim.core.world import World

medals_topic = Topic("Medals", kinds=(RULES,))
MEDAL_TEXT = medals_topic.trait(
    "medal_text", TEXT, "", "In the rules that a map's `medal` names: what the player must do."
)
MEDAL_PROGRESS = medals_topic.trait(
    "medal_progress", NUMBER, 0, "How near the player is to the level's own medal, from 0 to 1."
)


class Medal(StrEnum):
    """The values are written in the save file."""

    PAR = "par"
    NO_DEATHS = "no_deaths"
    OWN = "own"


def offered(stage: Stage) -> list[Medal]:
    is_offered = {
        Medal.PAR: stage.par_time,
        Medal.NO_DEATHS: stage.par_time or stage.medal_rules,
        Medal.OWN: stage.medal_rules,
    }
    return [medal for medal in Medal if is_offered[medal]]


def earned(world: "World") -> list[Medal]:
    """None until the level is won. The time leaves out freezes, such as the one after a death."""
    if world.status != "won":
        return []
    is_met = {
        Medal.PAR: world.clock <= world.stage.par_time,
        Medal.NO_DEATHS: not world.scoreboard.deaths,
        Medal.OWN: world.scoreboard.medal_granted,
    }
    return [medal for medal in offered(world.stage) if is_met[medal]]


def own_text(world: "World") -> str:
    judge = _judge(world)
    return str(judge.traits[MEDAL_TEXT]) if judge else ""


def own_progress(world: "World") -> float:
    """From 0 to 1."""
    if world.scoreboard.medal_granted:
        return 1
    judge = _judge(world)
    return min(1.0, max(0.0, judge.traits[MEDAL_PROGRESS])) if judge else 0


def _judge(world: "World") -> Actor | None:
    return world.rules_named(world.stage.medal_rules)
