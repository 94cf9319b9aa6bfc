from foe_reference import pages


def test_the_vocabulary_and_the_bestiary_are_fresh():
    for path, text in pages().items():
        assert path.read_text("utf-8") == text, "run `uv run python tools/foe_reference.py`"
