"""What is offered at a place in a script, which `|` marks. Most of these scripts do not parse."""

import re
from pathlib import Path

import pytest

from wiles import content
from wiles.authoring.editor import keywords
from wiles.authoring.editor.completion import Cursor
from wiles.lang.library import read_library
from wiles.lang.syntax import indenter
from wiles.sim.load.vocabulary import VOCABULARY

PARENT = """\
# Potters about.
enemy base:
    # How long it rests.
    setting nap = 2s
    let prey = player.tile
    state walking:
        state slowly: pass
rules pocket: var keys = 0
# Jumps about.
routine frolic(times = 2):
    var hidden = 1
thing shot:
    setting aim = 0 deg
    routine burst(): pass
"""
CHILD = """\
enemy child extends base:
    var trips = 0
    setting nap = 3s
    state resting: pass
"""


def place(text):
    before, _, after = text.partition("|")
    sources = {Path("base.foe"): PARENT, Path("child.foe"): CHILD + before + after}
    lines = (CHILD + before).split("\n")
    return Cursor(sources, Path("child.foe"), len(lines), len(lines[-1]) + 1)


@pytest.mark.parametrize(
    ("text", "offered", "withheld"),
    [
        ("|", "enemy thing hero rules routine", "state"),
        ("rules other extends |", "pocket", "base"),
        ("thing other extends |", "base shot", "pocket"),
        ("    on touched: |", "frolic pocket for var resume", "while burst hidden"),
        ("    routine a(far = 1):\n        |", "far wait while goto trips", "speed times"),
        ("    on touched: resume |", "resting", "nap"),
        ("    on touched: frolic(|", "times", "hidden"),
        ("    on touched: pocket.|", "keys", "tile trips"),
        ("    on met if other.|", "tile trips aim", "keys prey"),
        ("    on touched: for way in [up]: turn(|", "way", "hidden"),
        (
            "    do:\n        var a = 1\n        if a:\n            var b = 1\n        wait |",
            "a",
            "b",
        ),
        ("    do:\n        var a = 1\n    when |", "trips", "a"),
        ("    var seen = [] of |", "tile text", "player"),
        ("enemy other |", "extends", "enemy"),
        ("enemy other extends |", "base child", "other"),
        ("    |", "setting state on speed", "goto chase"),
        ("    state a:\n\t\tsp|", "state speed", "setting goto"),
        ("    extend |", "state", "speed"),
        ("    extend state |", "walking slowly", "resting"),
        ("    state |", "", "walking speed"),
        ("    on |", "enter junction", "speed"),
        ("    on touched, st|", "stomped", "player"),
        ("    on touched |", "if", "player"),
        ("    on touched: |", "goto chase trips", "wait travel_to nap speed"),
        ("    do:\n        if true:\n\n            |", "wait travel_to goto", "speed"),
        ("    on touched: goto |", "resting walking slowly", "nap"),
        ("    on met if |", "other nap prey trips player up true", "chase sender"),
        ("    on met, touched: face(toward(|", "player", "other"),
        ("    on signal:\n        if |", "message sender", "other"),
        ("    on junction: chase(player, |", "via here", "avoid"),
        ("    when player.|", "tile ahead", "has player"),
        ("    when player.ahead(2).|", "x has", "ahead"),
        ("    on met if other.tile.|", "x", "ahead"),
        ("    when prey.|", "x ahead", "player"),
        ("    after 3 |", "ticks s deg", "player"),
        ('    look = "|"', "turtle", "player"),
        ('    on tile: spawn("|', "base", "alarm"),
        ('    on tile: sound("a|")', "alarm", "base"),
        ('    on tile: signal("|', "", "player base"),
        ("    speed = pace # goto |", "", "player resting"),
    ],
)
def test_completion(text, offered, withheld):
    names = {completion.name for completion in place(text).completions()}
    assert names >= set(offered.split())
    assert not names & set(withheld.split())


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("    on touched: goto slo|wly", "base.foe:7"),
        ("    on touched: restart resting|", "child.foe:4"),
        ("    extend state |walking:", "base.foe:6"),
        ("    after n|ap: pass", "child.foe:3"),
        ("    on tile: chase(p|rey)", "base.foe:5"),
        ("    let pr|ey = here", "base.foe:5"),
        ("    on tile: tr|ips += 1", "child.foe:2"),
        ("    on tile: fro|lic()", "base.foe:10"),
        ("    on tile: poc|ket.keys += 1", "base.foe:8"),
        ("    on tile: pocket.ke|ys += 1", "base.foe:8"),
        ("    on tile:\n        var nap = 1\n        reward(n|ap)", "child.foe:6"),
        ("    var cafe\u0301 = 1\n    let b = caf\u00e9|", "child.foe:5"),
        ("enemy other extends Ba|se:", "base.foe:2"),
        ('    on tile: spawn("ba|se")', "base.foe:2"),
    ],
)
def test_definitions(text, where):
    assert str(place(text).word_under().definition) == where


@pytest.mark.parametrize(
    ("text", "help"),
    [
        ("    after n|ap: pass", "How long it rests."),
        ("    on do|or: open(door)", VOCABULARY.events["door"].help),
        ("    on tile: ch|ase(player)", VOCABULARY.verbs["chase"].help),
        ("    let count = co|unt([1])", VOCABULARY.sensors["count"].help),
        ("    ev|ery 1s: pass", keywords.IN_A_STATE["every"]),
        ("    # Naps.\n    state do|zing: pass", "Naps."),
    ],
)
def test_help(text, help):
    assert help in place(text).word_under().help


def test_every_keyword_has_help():
    helped = keywords.TOP | keywords.IN_A_SCRIPT | keywords.IN_A_STATE | keywords.IN_A_RULE
    assert (helped | keywords.IN_A_SEQUENCE).keys() >= indenter.OPENING_WORDS


def test_it_agrees_with_the_checker_on_the_built_in_scripts():
    library = read_library([content.BEHAVIOURS], VOCABULARY)

    def word_under(span):
        return Cursor(library.sources, span.file, span.line, span.column).word_under()

    for behaviour in library.behaviours.values():
        for word, span in behaviour.uses:
            if behaviour.flat.script.holds(span):
                assert word.help in word_under(span).help, span.excerpt
        for span, definition in behaviour.references:
            if behaviour.flat.script.holds(span):
                assert word_under(span).definition.text == definition.text, span.excerpt


def test_every_place_in_a_half_typed_script_has_an_answer():
    text = re.sub(r" *#.*\n", "", (content.BEHAVIOURS / "sentry.foe").read_text("utf-8"))
    for end in range(len(text)):
        assert place(text[:end] + "|").word.text == re.split(r"\W", text[:end])[-1]


def test_the_pictures_in_a_looks_folder_are_offered(tmp_path):
    (tmp_path / "looks").mkdir()
    (tmp_path / "looks" / "Bat.80ms.png").touch()
    script = tmp_path / "behaviours" / "bat.foe"
    cursor = Cursor({script: 'enemy e:\n    look = "'}, script, 2, 13)
    assert {"bat", "turtle"} <= {each.name for each in cursor.completions()}
