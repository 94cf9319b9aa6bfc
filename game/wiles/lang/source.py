"""Reading a script's file, however an editor saved it."""

import codecs
import re
from pathlib import Path

from wiles.lang.limits import LARGEST_SCRIPT
from wiles.problems import Problem, Refusal

_LINE_END = re.compile(r"\r\n?")
_WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}


def read_script(path: Path) -> str:
    """The text of a script. Raises Refusal if it cannot be had."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_SCRIPT + 1)
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}."
        raise Refusal(Problem(path, "unreadable-script", message, line=1, column=1)) from None
    _refuse_if_large(path, data)
    _refuse_if_wide(path, data)
    try:
        return tidy(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        before = tidy(error.object[: error.start].decode()).split("\n")
        message = (
            "This file is not UTF-8. It may have been saved as Latin-1, Windows-1252 or Shift JIS."
            " Save it again as UTF-8."
        )
        line, column = len(before), len(before[-1]) + 1
        raise Refusal(Problem(path, "not-utf-8", message, line=line, column=column)) from None


def accept_text(path: Path, text: str) -> str:
    """An editor's unsaved text, held to the same rules as a file."""
    _refuse_if_large(path, text.encode(errors="replace"))
    return tidy(text)


def tidy(text: str) -> str:
    return _LINE_END.sub("\n", text.removeprefix("\ufeff"))


def salvage(path: Path) -> str:
    """Decodes what it can of a refused file, to find which scripts it was meant to define."""
    try:
        with path.open("rb") as file:
            data = file.read(4 * LARGEST_SCRIPT)
    except OSError:
        return ""
    return tidy(data.replace(b"\0", b"").decode("utf-8", "ignore"))


def _refuse_if_large(path: Path, data: bytes) -> None:
    if len(data) > LARGEST_SCRIPT:
        line = data.count(b"\n", 0, LARGEST_SCRIPT) + 1
        message = f"This script is larger than {LARGEST_SCRIPT // 1024} KiB, the limit. Split it."
        raise Refusal(Problem(path, "script-too-large", message, line=line, column=1))


def _refuse_if_wide(path: Path, data: bytes) -> None:
    marked = next((name for mark, name in _WIDE_MARKS.items() if data.startswith(mark)), None)
    if marked or b"\0" in data[:64]:
        form = marked or "UTF-16, or is not text"
        message = f"This file is saved as {form}. Save it again as UTF-8."
        raise Refusal(Problem(path, "not-utf-8", message, line=1, column=1))
