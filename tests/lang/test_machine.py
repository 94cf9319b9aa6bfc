from lang.toy import TOY, breed_of
from wiles.lang.machine import Setting
from wiles.lang.syntax import gotos_in
from wiles.lang.vocabulary import DURATION, TEXT

FAMILY = """\
enemy base:
    # How long it rests.
    # Make it short.
    setting nap = 2s  # Not part of its help.
    setting coat = "red" | "blue"
    state a:
        look = coat
        on poked, paid if nap > 1s: goto b
    state b: after nap - 1s: say(roll)

# A sleepy one.
enemy it extends base:
    setting nap = 3s
"""


def test_settings_carry_their_help_and_choices_down_the_family():
    breed = breed_of(FAMILY)
    assert (breed.help, breed.line, breed.lineage) == ("A sleepy one.", 12, ("it", "base"))
    assert list(breed.settings.values()) == [
        Setting("nap", DURATION, "How long it rests. Make it short.", (), "3s"),
        Setting("coat", TEXT, "", ("red", "blue"), "red"),
    ]


def test_the_outline_has_labels_and_arrows_for_a_diagram():
    states = breed_of(FAMILY).outline.states
    (rule,) = states["a"].rules
    assert rule.span.text == "on poked, paid if nap > 1s"
    assert [goto.target.text for goto in gotos_in(rule.block)] == ["b"]
    assert states["b"].rules[0].span.text == "after nap - 1s"


def test_uses_and_references_are_placed():
    breed = breed_of(FAMILY)
    assert {use.span.text for use in breed.uses} == {"look", "poked", "paid", "say", "roll"}
    assert all(use.word.name == use.span.text for use in breed.uses)
    assert {(each.span.text, each.definition.line) for each in breed.references} == {
        ("coat", 5),
        ("nap", 13),
        ("b", 9),
    }


def test_mentions_follow_text_to_wherever_it_was_written():
    breed = breed_of("""
        enemy it:
            setting coat = "red" | "blue"
            var mood = "calm"
            let cloak = first(["one", "two"]) if mood == "not a look" else coat
            look = cloak
            on poked: mood = "cross"
            state a: look = mood
            state b: look = ""
    """)
    assert {(mention.text, mention.setting) for mention in breed.mentions} == {
        *(("red", "coat"), ("blue", None), ("one", None), ("two", None)),
        *(("calm", None), ("cross", None)),
    }


def test_a_breed_is_compiled_only_when_it_is_run():
    breed = breed_of(FAMILY)
    assert "program" not in vars(breed)
    assert list(breed.states) == ["a", "b"]


def test_the_dump_shows_each_function_under_its_source_line():
    dump = breed_of("enemy it:\n var n = 0\n on paid if amount > n: say(n)").dump()
    assert dump.startswith("# mind.values[0] is n\n")
    assert dump.endswith(
        "# toy.foe:3\n"
        "def enemy_on_paid(mind, me, world, given):\n"
        "    if not given[0] > mind.values[0]:\n"
        "        return False\n"
        "    mind.rule = line_3\n"
        "    say(me, world, mind.values[0])\n"
    )


def test_compiled_code_can_reach_only_the_words_that_it_uses():
    breed = breed_of('enemy it:\n var __import__ = "os"\n on poked: say(__import__)')
    namespace = breed.program.namespace
    assert namespace["__builtins__"] == {}
    assert [value for value in namespace.values() if callable(value)] == [TOY.verbs["say"].act]
