"""Rewinding, and how it meets reloads and invulnerability."""

import gc
import random
import tracemalloc

import pytest

from sweeps import FIRST_LEVELS, LEVELS, sweep
from wiles.authoring.live.session import Session
from wiles.authoring.recording.timeline import REWIND_TICKS, SEGMENT_TICKS
from wiles.sim.core.keys import DOWN, RIGHT
from wiles.sim.core.report import report
from wiles.sim.load.build import load_stage
from workshop import HUNTER, wandering_keys


def play(session, inputs):
    """Returns the report of each tick that it reached, by tick."""
    seen = {session.world.tick: report(session.world)}
    for keys in inputs:
        session.step(keys)
        seen[session.world.tick] = report(session.world)
    return seen


def test_all_four_games_are_tried():
    assert {path.parent.name for path in LEVELS} >= {"paint", "dots", "heist", "stomp"}


@sweep(LEVELS, FIRST_LEVELS)
def test_rewinding_and_replaying_gives_the_same_run(path):
    session, chance = Session(load_stage(path), seed=3, lives=9), random.Random(path.name)
    seen = play(session, wandering_keys(1000, seed=len(path.name)))
    for ticks in (1, SEGMENT_TICKS, chance.randrange(200), chance.randrange(1000)):
        session.rewind(ticks)
        assert session.world.tick == max(0, max(seen) - ticks)
        assert report(session.world) == seen[session.world.tick]
        while session.future:
            session.replay_step()
            assert report(session.world) == seen[session.world.tick]


def test_it_reaches_back_a_minute_and_no_further(workshop):
    session = Session(workshop.stage())
    seen = play(session, wandering_keys(REWIND_TICKS + 500))
    session.rewind(10**6)
    assert 500 - SEGMENT_TICKS < session.world.tick <= 500
    assert report(session.world) == seen[session.world.tick]
    assert session.reach == range(session.world.tick, REWIND_TICKS + 501)


def test_memory_stays_flat(workshop):
    session, inputs = Session(workshop.stage()), wandering_keys(REWIND_TICKS + 100)
    sizes = []
    tracemalloc.start()
    for _ in range(3):
        for keys in inputs:
            session.step(keys)
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[2] < 1.02 * sizes[1]


def test_the_same_keys_meet_the_new_script(workshop):
    session = Session(workshop.stage())
    seen = play(session, [RIGHT] * 10 + [0] * 200)
    workshop.script.write_text(HUNTER)
    session.reload(workshop.stage())
    session.rewind(210)
    assert report(session.world) == seen[0]
    for _ in range(10):
        session.replay_step()
    assert report(session.world)["player"] == seen[10]["player"]
    assert session.world.enemies[0].machine.state.name == "hunting"
    while session.future:
        session.replay_step()
    assert session.world.lives < 3 == seen[210]["lives"]


def test_rewinding_shows_the_past_as_it_was_on_either_side_of_a_change(workshop):
    session = Session(workshop.stage())
    seen = play(session, [0] * 35)
    session.set_invulnerable(True)
    workshop.script.write_text(HUNTER)
    session.reload(workshop.stage())
    seen = play(session, [0] * 100) | seen
    while session.world.tick:
        session.rewind(1)
        assert report(session.world) == seen[session.world.tick]
        assert session.world.invulnerable == (session.world.tick > 35)


def test_playing_differently_forgets_the_keys_that_were_rewound(workshop):
    session = Session(workshop.stage())
    play(session, [RIGHT] * 50)
    session.rewind(50)
    session.step(DOWN)
    assert session.reach == range(2)
    assert session.world.player.heading == "down"


def test_a_lost_level_can_be_rewound_but_is_not_revived_by_a_save(workshop):
    workshop.script.write_text(HUNTER)
    session = Session(workshop.stage(), lives=1)
    play(session, [0] * 400)
    workshop.draw("#####\n#P .#\n#####")
    session.reload(workshop.stage())
    assert (session.world.status, session.assisted) == ("lost", False)
    session.rewind(400)
    session.step(0)
    assert (session.world.status, session.world.enemies) == ("playing", [])


@pytest.mark.parametrize("aid", ["rewind", "reload", "set_invulnerable"])
def test_any_aid_marks_the_run(workshop, aid):
    session = Session(workshop.stage())
    play(session, [RIGHT] * 5)
    assert not session.assisted
    getattr(session, aid)(workshop.stage() if aid == "reload" else True)
    assert session.assisted
