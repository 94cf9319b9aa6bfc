"""`wiles graph`, and the diagrams that it prints."""

import re
from textwrap import dedent

import pytest
from click.testing import CliRunner

from wiles.cli import main


@pytest.fixture
def graph(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "behaviours").mkdir()

    def run(enemy, script=""):
        (tmp_path / "behaviours/mine.foe").write_text(dedent(script), "utf-8")
        return CliRunner().invoke(main, ["graph", enemy])

    return run


def test_states_nest_and_arrows_say_why(graph):
    script = """
        enemy mole:
            on touched: restart under
            state under:
                on power: goto deep
                state shallow:
                    after 2s: goto deep
                    when lucky(0.1): goto deep
                state deep:
                    every 1s:
                        if lucky(0.5): goto up_top
                        else: vanish()
            state up_top:
                do:
                    wait 1s
                    goto under
    """
    assert graph("Mole", script).stdout == dedent("""\
        stateDiagram-v2
            state "under" as s_under {
                state "shallow" as s_shallow
                state "deep" as s_deep
                state "(anywhere in under)" as in_under
                [*] --> s_shallow
            }
            state "up_top" as s_up_top
            state "(any state)" as any
            [*] --> s_under
            any --> s_under : on touched (restart)
            in_under --> s_deep : on power
            s_shallow --> s_deep : after 2s<br>when lucky(0.1)
            s_deep --> s_up_top : every 1s, if lucky(0.5)
            s_deep --> [*] : every 1s, otherwise
            s_up_top --> s_under : do ... wait 1s
        """)


def test_arrows_lead_through_routines_and_loops_in_any_kind_of_script(graph):
    script = """
        rules siege:
            var waves = 0
            routine check():
                for n in [3, 6]:
                    if waves == n: resume calm
            state calm:
                do:
                    while waves < 3: waves += 1
                    goto storm
            state storm: every 1s: check()
    """
    assert graph("siege", script).stdout.splitlines()[-2:] == [
        "    s_calm --> s_storm : do ... while waves #60; 3",
        "    s_storm --> s_calm : every 1s, in check() (resume)",
    ]


def test_a_handler_that_the_child_always_overrides_has_no_arrow(graph):
    assert "s_walking --> s_flat" in graph("plodder").stdout
    assert "s_walking --> s_flat" not in graph("turtle").stdout


def test_a_scripts_words_stay_text(graph):
    text = "<b>x</b>; %% } --> y: direction LR _a_ $$"
    script = f"""
        enemy odd:
            state note:
                on signal if message == "{text}": goto direction
            state direction:
                on touched: goto 眠り
            state 眠り: pass
    """
    lines = graph("odd", script).stdout.splitlines()
    assert lines[1] == '    state "note" as s_note'
    assert all(re.search(r" as s[0-9a-f]+$", line) for line in lines[2:4])
    label = lines[5].partition(" : ")[2]
    assert re.fullmatch(r"(#\d+;|[\w =/-])+", label)
    assert "direction LR" not in label
    assert text in re.sub(r"#(\d+);", lambda found: chr(int(found[1])), label)


def test_a_path_gives_the_files_enemy_even_with_no_states(graph):
    assert 'state "rock"' in graph("behaviours/mine.foe", "enemy rock: harmful = true").stdout


@pytest.mark.parametrize(
    ("enemy", "script", "message"),
    [
        ("turtel", "", "Did you mean 'turtle'?"),
        ("turtle", "enemy turtle:\n    on touched: goto bed", "mine.foe:2:22"),
        ("behaviours/mine.foe", "", "it has no script"),
        ("behaviours/mine.foe", "enemy", "mine.foe:1"),
        ("absent.foe", "", "cannot be read"),
    ],
)
def test_an_enemy_that_cannot_be_drawn_is_refused(graph, enemy, script, message):
    result = graph(enemy, script)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
