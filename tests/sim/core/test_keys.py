import pytest

from wiles.sim.core.keys import ACTION, LEFT, format_keys, parse_keys


def test_every_combination_is_read_as_it_is_spelt():
    assert (format_keys(LEFT | ACTION), format_keys(0)) == ("left+action", "none")
    assert [parse_keys(format_keys(keys)) for keys in range(64)] == list(range(64))


def test_case_and_spaces_do_not_matter():
    assert parse_keys(" Action + LEFT ") == LEFT | ACTION


@pytest.mark.parametrize(("text", "advice"), [("lfet", "mean 'left'"), ("up+", "The keys are")])
def test_a_word_that_is_no_key_is_explained(text, advice):
    with pytest.raises(ValueError, match=advice):
        parse_keys(text)
