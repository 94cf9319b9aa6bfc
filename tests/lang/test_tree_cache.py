from pathlib import Path

import pytest

from wiles.content import BEHAVIOURS
from wiles.lang.syntax import tree_cache
from wiles.lang.syntax.parser import parse
from wiles.lang.syntax.tree_cache import through_disk

FILE = BEHAVIOURS / "ghost.foe"
TEXT = FILE.read_text("utf-8")


@pytest.fixture
def parses(monkeypatch):
    """The files that have really been parsed."""
    files = []
    monkeypatch.setattr(tree_cache, "parse", lambda *given: files.append(given[0]) or parse(*given))
    return files


def test_a_later_run_reads_the_same_tree_without_parsing(tmp_path, parses):
    first, second = (through_disk(tmp_path, FILE, TEXT).scripts for _ in range(2))
    assert parses == [FILE]
    assert [(repr(each), each.span, each.help) for each in second] == [
        (repr(each), each.span, each.help) for each in first
    ]


def test_an_edit_of_the_script_or_of_the_parser_replaces_the_entry(tmp_path, parses, monkeypatch):
    through_disk(tmp_path, FILE, TEXT)
    assert list(through_disk(tmp_path, FILE, "enemy other: pass").named) == ["other"]
    monkeypatch.setattr(tree_cache, "_code_version", lambda: b"next")
    through_disk(tmp_path, FILE, "enemy other: pass")
    assert (len(parses), len(list(tmp_path.iterdir()))) == (3, 1)


def test_an_entry_that_is_cut_short_or_cannot_be_written_is_done_without(tmp_path):
    through_disk(tmp_path, FILE, TEXT)
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:500])
    for folder in tmp_path, Path(entry, "not a folder"):
        assert "ghost" in through_disk(folder, FILE, TEXT).named
