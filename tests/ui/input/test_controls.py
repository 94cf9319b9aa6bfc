import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from wiles.sim.core.keys import ACTION, LEFT, RIGHT, RUN, UP
from wiles.ui.input.controls import REPEAT_DELAY, REPEAT_INTERVAL, Controls
from wiles.ui.storage.settings import ACTIONS, Settings


@pytest.fixture
def commands():
    return []


@pytest.fixture
def controls(commands):
    return Controls(Settings(), {}, commands.append, print)


def tap(controls, key):
    controls.key_down(key)
    controls.key_up(key)


def ticks(controls, count):
    return [controls.take_keys() for _ in range(count)]


def test_a_tap_between_ticks_lasts_one_tick(controls):
    tap(controls, "SPACE")
    assert ticks(controls, 2) == [ACTION, 0]


def test_a_second_press_between_ticks_is_seen_as_a_second_press(controls):
    controls.key_down("SPACE")
    assert ticks(controls, 2) == [ACTION, ACTION]
    controls.key_up("SPACE")
    tap(controls, "SPACE")
    assert ticks(controls, 3) == [0, ACTION, 0]


def test_an_action_is_held_until_all_its_keys_are_up(controls):
    controls.key_down("LEFT")
    tap(controls, "A")
    assert ticks(controls, 2) == [LEFT, LEFT]


def test_the_later_of_two_opposite_ways_wins(controls):
    for key in ("LSHIFT", "LEFT", "RIGHT"):
        controls.key_down(key)
    assert ticks(controls, 2) == [RIGHT | RUN] * 2
    controls.key_up("RIGHT")
    assert controls.take_keys() == LEFT | RUN


def test_keys_give_menu_commands(controls, commands):
    for key in ("W", "DOWN", "ENTER", "Z", "X", "Q", "ESCAPE", "P"):
        tap(controls, key)
    assert commands == ["up", "down", "accept", "accept", "pause", "pause"]


def test_the_press_that_closes_a_menu_is_not_a_jump():
    controls = Controls(Settings(), {}, lambda _: controls.start_afresh(), print)
    controls.key_down("SPACE")
    assert controls.take_keys() == 0


def test_only_a_held_direction_repeats(controls, commands):
    controls.key_down("DOWN")
    for dt in (REPEAT_DELAY / 2, REPEAT_DELAY / 2, REPEAT_INTERVAL / 2, 60):
        controls.update(dt)
    controls.key_up("DOWN")
    controls.update(60)
    controls.key_down("ENTER")
    controls.update(60)
    assert commands == ["down"] * 3 + ["accept"]


def test_rebinding_a_taken_key_swaps_and_arrows_still_work_menus(controls, commands):
    assert controls.seats[0].keys.rebind("up", "P")
    assert (controls.key_labels("up"), controls.key_labels("pause")) == (["P", "W"], ["Up"])
    tap(controls, "P")
    tap(controls, "UP")
    assert (controls.take_keys(), commands) == (UP, ["up", "up"])
    controls.seats[0].keys.reset()
    assert controls.key_labels("up") == ["Up", "W"]


@pytest.mark.parametrize(
    "name", ["TAB", "BACKSPACE", "F1", "F12", "M", "R", "COMMA", "PERIOD", "ENTER", "ESCAPE"]
)
def test_reserved_keys_cannot_be_bound(controls, name):
    assert not controls.seats[0].keys.rebind("action", name)
    assert controls.key_labels("action") == ["Space", "Z"]


KEYS = ["UP", "W", "P", "SPACE", "Z", "Q", "KEY_1", "NUM_4", "TAB", "NO_SUCH_KEY"]


@hypothesis_settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.sampled_from(KEYS))))
def test_no_rebinding_strands_an_action(changes):
    settings = Settings()
    bindings = Controls(settings, {}, print, print).seats[0].keys
    for action, key in changes:
        if bindings.rebind(action, key):
            assert bindings.action_of(key) == action
    for action in ACTIONS:
        assert {bindings.action_of(n) for n in settings.bindings[action]} == {action}


@pytest.mark.parametrize(
    ("names", "labels"),
    [(["i", "NO_SUCH_KEY", "TAB"], ["I"]), ([], ["Up", "W"]), (["P"], ["Up", "W"])],
)
def test_hand_edited_bindings_are_made_usable(names, labels):
    settings = Settings()
    settings.bindings["up"] = names
    assert Controls(settings, {}, print, print).key_labels("up") == labels


def test_keys_go_by_position_and_are_shown_as_printed():
    azerty = {"W": "Z", "Z": "W", "SEMICOLON": "M", "M": "COMMA", "KEY_1": "AMPERSAND"}
    controls = Controls(Settings(), azerty, print, print)
    assert controls.key_labels("up") == ["Up", "Z"]
    assert [controls.shortcut_name(key) for key in ("SEMICOLON", "KEY_1")] == ["M", "KEY_1"]
    assert not controls.seats[0].keys.rebind("up", "SEMICOLON")


def test_a_key_that_plays_is_never_a_shortcut():
    controls = Controls(Settings(), {"S": "R", "R": "P"}, print, print)  # Colemak
    assert controls.key_labels("down") == ["Down", "R"]
    assert controls.shortcut_name("S") != "R"


def test_a_second_seat_has_its_own_keys_and_pad(controls):
    controls.use_seats(2)
    for pad in "first", "second":
        controls.pads.connect(pad)
    controls.key_down("D")
    controls.key_down("LEFT")
    controls.pads.button("second", "A", 1)
    assert (controls.take_keys(0), controls.take_keys(1)) == (RIGHT, LEFT | ACTION)
