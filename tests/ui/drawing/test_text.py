"""The font: what it covers, how it is measured, and an author's font file."""

import unicodedata
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wiles.authoring.checking import check_paths
from wiles.authoring.shown_text import check_map_text
from wiles.font import LARGE, MISSING, SMALL, columns_of, missing_from, shortened, wrap
from wiles.font_file import FontFile
from wiles.maps.load import load_level
from wiles.problems import Refusal
from wiles.ui.drawing.glyphs import line_sprite, use_font_files
from wiles.ui.drawing.painter import ImagePainter
from wiles.ui.drawing.text import END, fitted, text_width, write


def letters(first, last):
    return "".join(filter(str.isalpha, map(chr, range(first, last + 1))))


ALPHABETS = {
    "Latin": letters(0xC0, 0x17F) + "ȘșȚțẞƏəẀẁẂẃẄẅỲỳǦǧǨǩǮǯ",
    "Greek": letters(0x386, 0x3CE),
    "Cyrillic": letters(0x400, 0x45F) + "Ґґ",
    "hiragana": letters(0x3041, 0x3094),
    "katakana": letters(0x30A1, 0x30FC),
}
# Any TrueType font with letters that ours lacks would do. arcade carries one with Hebrew.
OTHER_FONT = "resources/system/fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"
HEBREW = "שלם"


def picture(text, cut=SMALL):
    image = line_sprite(text, cut).image
    return image.size, image.tobytes()


@pytest.fixture
def other_font():
    yield Path(find_spec("arcade").origin).parent / OTHER_FONT
    use_font_files([])


@pytest.mark.parametrize("cut", [SMALL, LARGE], ids=["small", "large"])
@pytest.mark.parametrize("name", ALPHABETS)
def test_every_letter_of_an_alphabet_has_its_own_picture(name, cut):
    assert missing_from(ALPHABETS[name]) == []
    by_picture = {picture(MISSING, cut): MISSING, picture(" ", cut): " "}
    alike = {by_picture.setdefault(picture(each, cut), each) + each for each in ALPHABETS[name]}
    # These pairs look the same in print too.
    assert {pair for pair in alike if pair[0] != pair[1]} <= {"ÐĐ"}


@pytest.mark.parametrize("form", ["NFD", "NFKC", "NFKD"])
def test_any_unicode_form_draws_the_same(form):
    text = "".join(ALPHABETS.values())
    assert picture(unicodedata.normalize(form, text)) == picture(text)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("ｹﾞｰﾑ", "ゲーム"),
        ("Ｗ１！", "W1!"),  # noqa: RUF001
        ("a\u00a0b\u3000c\td", "a b c d"),
        ("\ufeffﬁ\u00adn ♥\ufe0f", "fin ♥"),
    ],
)
def test_other_spellings_draw_as_the_plain_letters(typed, plain):
    assert picture(typed) == picture(plain)


def test_wide_and_combining_characters_are_measured_as_drawn():
    assert (text_width("ねこ"), text_width("e\u0301"), fitted("ねこのいえ", 42)) == (
        24,
        6,
        "ねこの…",
    )
    painter = ImagePainter(100, 20)
    write(painter, "ロロロ", 100, 4, align=END)
    assert painter.image.getchannel("A").getbbox()[::2] == (64, 96)


def test_japanese_wraps_between_letters_but_not_before_a_full_stop():
    assert wrap("ねこがいる。いぬも", 10) == ["ねこがい", "る。いぬも"]
    assert wrap("one two three", 7) == ["one two", "three"]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("ab ねこ。é", max_size=40), st.integers(2, 12))
def test_wrapped_and_shortened_text_fits_and_wrapping_loses_nothing(text, columns):
    lines = wrap(text, columns)
    assert max(map(columns_of, [*lines, shortened(text, columns)])) <= columns
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    ("name", "properties", "warned"),
    [
        ("a.tmx", {"title": "Żółć, Straße, Ёж, Ώρα, ねこ"}, None),
        ("猫.tmx", {"title": "Cat"}, None),
        ("a.tmx", {"title": "猫の家"}, "the title has '猫' (U+732B), '家' (U+5BB6), which"),
        ("a.tmx", {"hint": "Run 🐈"}, "the hint has '🐈' (U+1F408)"),
        ("猫.tmx", {}, "the file's name"),
    ],
)
def test_check_warns_of_shown_text_that_cannot_be_drawn(plain_map, name, properties, warned):
    _, problems = check_paths([plain_map("####\n#P.#\n####", name, **properties)])
    found = [(each.code, each.severity, warned in each.message) for each in problems]
    assert found == ([("missing-glyph", "warning", True)] if warned else [])


@pytest.mark.parametrize("cut", [SMALL, LARGE], ids=["small", "large"])
def test_a_font_file_supplies_only_the_letters_that_ours_lacks(other_font, cut):
    box, ours, neither = picture(MISSING, cut), picture("Aé", cut), picture("猫", cut)
    assert {picture(letter, cut) for letter in HEBREW} == {box}
    use_font_files([FontFile(other_font)])
    assert len({box, picture(" ", cut), *(picture(letter, cut) for letter in HEBREW)}) == 5
    assert (picture("Aé", cut), picture("猫", cut)) == (ours, neither)


def test_letters_from_a_font_file_get_no_warning(other_font, plain_map):
    path = plain_map("####\n#P.#\n####", title=f"{HEBREW} 猫")
    (problem,) = check_map_text(load_level(path)[0], FontFile(other_font))
    assert "has '猫' (U+732B), which" in problem.message


@pytest.mark.parametrize("size", [None, 0, 2000], ids=["absent", "empty", "cut short"])
def test_a_bad_font_file_is_refused_by_name(other_font, tmp_path, size):
    path = tmp_path / "mine.ttf"
    if size is not None:
        path.write_bytes(other_font.read_bytes()[:size])
    with pytest.raises(Refusal, match=r"mine\.ttf: error: .*font.*\[bad-font\]"):
        FontFile(path)
