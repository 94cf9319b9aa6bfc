from class_reference import PAGE, page


def test_the_reference_of_classes_is_fresh():
    assert PAGE.read_text("utf-8") == page(), "run `uv run python tools/class_reference.py`"
