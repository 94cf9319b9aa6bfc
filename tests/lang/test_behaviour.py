from lang.toy import TOY, behaviour_of
from wiles.lang.behaviour import Setting
from wiles.lang.syntax.tree import gotos_in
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
    behaviour = behaviour_of(FAMILY)
    assert (behaviour.help, behaviour.line, behaviour.lineage) == (
        "A sleepy one.",
        12,
        ("it", "base"),
    )
    assert list(behaviour.settings.values()) == [
        Setting("nap", DURATION, "How long it rests. Make it short.", (), "3s"),
        Setting("coat", TEXT, "", ("red", "blue"), "red"),
    ]


def test_the_outline_has_labels_and_arrows_for_a_diagram():
    states = behaviour_of(FAMILY).flat.states
    (rule,) = states["a"].rules
    assert rule.span.text == "on poked, paid if nap > 1s"
    assert [goto.target.text for goto in gotos_in(rule.block)] == ["b"]
    assert states["b"].rules[0].span.text == "after nap - 1s"


def test_uses_and_references_are_placed():
    behaviour = behaviour_of(FAMILY)
    assert {use.span.text for use in behaviour.uses} == {"look", "poked", "paid", "say", "roll"}
    assert all(use.word.name == use.span.text for use in behaviour.uses)
    assert {(each.span.text, each.definition.line) for each in behaviour.references} == {
        ("coat", 5),
        ("nap", 13),
        ("b", 9),
    }


def test_mentions_follow_text_to_wherever_it_was_written():
    behaviour = behaviour_of("""
        enemy it:
            setting coat = "red" | "blue"
            var mood = "calm"
            let cloak = first(["one", "two"]) if mood == "not a look" else coat
            look = cloak
            on poked: mood = "cross"
            state a: look = mood
            state b: look = ""
    """)
    assert {(mention.text, mention.setting) for mention in behaviour.mentions} == {
        *(("red", "coat"), ("blue", None), ("one", None), ("two", None)),
        *(("calm", None), ("cross", None)),
    }


def test_a_behaviour_is_compiled_only_when_it_is_run():
    behaviour = behaviour_of(FAMILY)
    assert "program" not in vars(behaviour)
    assert list(behaviour.states) == ["a", "b"]


def test_the_dump_shows_each_function_under_its_source_line():
    dump = behaviour_of("enemy it:\n var n = 0\n on paid if amount > n: say(n)").dump()
    assert dump.startswith("# machine.values[0] is n\n")
    assert dump.endswith(
        "# toy.foe:3\n"
        "def root_on_paid(machine, me, world, given):\n"
        "    if not given[0] > machine.values[0]:\n"
        "        return False\n"
        "    machine.rule = line_3\n"
        "    say(me, world, machine.values[0])\n"
    )


def test_compiled_code_can_reach_only_the_words_that_it_uses():
    behaviour = behaviour_of('enemy it:\n var __import__ = "os"\n on poked: say(__import__)')
    namespace = behaviour.program.namespace
    assert namespace["__builtins__"] == {}
    assert [value for value in namespace.values() if callable(value)] == [TOY.verbs["say"].act]


def test_an_empty_list_is_offered_to_tiled_without_its_type():
    assert behaviour_of("enemy it: setting keys = [] of text").settings["keys"].default_text == "[]"


def test_it_lists_what_it_needs_through_its_routines():
    behaviour = behaviour_of("""
        routine fire(what = "Shot"):
            pocket.fired += 1
            spawn(what)
        rules pocket: var fired = 0
        thing it: on poked: for kind in ["egg", "shot"]: fire(kind)
    """)
    assert (behaviour.kind, behaviour.rules_used) == ("thing", ("pocket",))
    assert set(behaviour.spawns) == behaviour.named("enemy") == {"shot", "egg"}
