"""Checks that need the game's own vocabulary, or a second file."""

import pytest

from wiles.content import BEHAVIOURS
from wiles.lang.library import read_library
from wiles.sim.load.vocabulary import VOCABULARY


def problems(folder, checked, other):
    """As `wiles check` finds them in one file, with another beside it."""
    texts = {folder / "checked.foe": checked, folder / "other.foe": other}
    only = [folder / "checked.foe"]
    return read_library([BEHAVIOURS, folder], VOCABULARY, texts=texts, only=only).problems


@pytest.mark.parametrize(("value", "codes"), [("purse.most", []), ("1", ["unused-setting"])])
def test_a_setting_that_only_another_file_reads_is_used(tmp_path, value, codes):
    reader = f"enemy a: on touched: reward({value})"
    found = problems(tmp_path, "rules purse: setting most = 3", reader)
    assert [problem.code for problem in found] == codes


@pytest.mark.parametrize(
    ("owner", "definer", "warns"),
    [
        ("other", "thing b: var alive = true", True),
        ("other", "thing b: setting alive = true", True),
        ("player", "hero b: var alive = true", True),
        ("player", "thing b: var alive = true", False),
        ("me", "thing b: var alive = true", False),
        ("other", "rules b: var alive = true", False),
        ("other", "thing b: on enter: var alive = true", False),
    ],
)
def test_a_member_that_hides_a_var_gets_a_warning(tmp_path, owner, definer, warns):
    found = problems(tmp_path, f"enemy a: on met if {owner}.alive: vanish()", definer)
    named = [(each.code, "other.foe:1" in each.message) for each in found]
    assert named == [("hidden-var", True)] * warns


@pytest.mark.parametrize(
    ("lines", "codes"),
    [
        (['signal(pick([key, "none"]))'], []),
        (["var last = key", 'if lucky(0.5): last = "none"'], []),
        (['if (key if lucky(0.5) else "none") == "none": win()'], []),
        (['if key == "none": win()'], ["never-chosen"]),
    ],
)
def test_a_keys_choices_do_not_bind_the_text_that_it_is_mixed_with(tmp_path, lines, codes):
    script = "\n        ".join(["hero a:\n    on pressed:", *lines])
    assert [problem.code for problem in problems(tmp_path, script, "")] == codes
