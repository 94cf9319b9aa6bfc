"""What a name may be made of, and the one Unicode form in which names are compared."""

import unicodedata

NAME_PATTERN = r"[^\W\d](?:\w|[^\x00-\x7f\s])*"
"""Too wide, because `re` has no class for combining marks. `is_name_character` is exact."""

_JOINERS = "\u200c\u200d"  # Persian and Indic words need them.


def is_name_character(character: str) -> bool:
    is_mark = unicodedata.category(character).startswith("M")
    return character.isalnum() or is_mark or character in f"_{_JOINERS}"


def normalise(text: str) -> str:
    """Makes `é` the same whether it was saved as one character or as two."""
    return unicodedata.normalize("NFC", str(text))  # Never a subclass, such as a token.


def script_key(name: str) -> str:
    """The form in which scripts' names are compared. They ignore letter case."""
    return normalise(name.strip().lower())
