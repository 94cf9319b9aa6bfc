import pytest

from wiles.sim.keys import ACTION, LEFT, read_keys, spell


def test_every_combination_is_read_as_it_is_spelt():
    assert (spell(LEFT | ACTION), spell(0)) == ("left+action", "none")
    assert [read_keys(spell(keys)) for keys in range(64)] == list(range(64))


def test_case_and_spaces_do_not_matter():
    assert read_keys(" Action + LEFT ") == LEFT | ACTION


@pytest.mark.parametrize(("text", "advice"), [("lfet", "mean 'left'"), ("up+", "The keys are")])
def test_a_word_that_is_no_key_is_explained(text, advice):
    with pytest.raises(ValueError, match=advice):
        read_keys(text)
