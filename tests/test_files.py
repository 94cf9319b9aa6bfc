"""Finding files, and writing them without losing any."""

import errno
import os
from itertools import pairwise
from pathlib import Path

import pytest

from file_systems import link, unix_only
from wiles.files import check_inside, check_output, find_files, natural_key, write_file
from wiles.problems import Problem, Refusal, printable


def touch(top, *names):
    for name in names:
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).touch()


def found(top):
    return [path.relative_to(top).as_posix() for path in find_files(top, [".tmx"])]


@pytest.mark.parametrize(
    "names",
    [
        "1.tmx 2.tmx 10.tmx",
        "level.tmx level2.tmx Level3.tmx LEVEL10.tmx",
        "apple.tmx Banana.tmx écluse.tmx fig.tmx",
        "1-2.tmx 1-10.tmx 02-1.tmx 3.tmx",
        "world2/9.tmx world2/10.tmx World10/1.tmx",
    ],
)
def test_names_sort_as_people_count(names):
    paths = [Path(name) for name in names.split()]
    assert all(natural_key(a) < natural_key(b) for a, b in pairwise(paths))


def test_hidden_files_and_other_kinds_are_left_out(tmp_path):
    touch(tmp_path, "b/2.TMX", "b/10.tmx", "._a.tmx", ".git/c.tmx", "notes.txt")
    assert found(tmp_path) == ["b/2.TMX", "b/10.tmx"]


def test_linked_folders_are_followed_once_and_never_upward(tmp_path):
    touch(tmp_path, "top/z/own.tmx", "shared/theirs.tmx", "neighbour.tmx")
    top = tmp_path / "top"
    link(top / "linked", tmp_path / "shared")
    link(top / "alias", top / "z")
    link(top / "up", tmp_path)
    link(tmp_path / "shared" / "back", top)
    assert found(top) == ["linked/theirs.tmx", "z/own.tmx"]


@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (Path, "replace")])
def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch, owner, step):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = tmp_path / "kept"
    file.write_bytes(b"old")
    monkeypatch.setattr(owner, step, fail)
    with pytest.raises(Refusal, match="kept: error: this cannot be written: No space left"):
        write_file(file, b"new")
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], b"old")


@unix_only
def test_a_write_keeps_links_and_permissions_and_takes_the_longest_name(tmp_path):
    file = tmp_path / ("a" * 255)
    file.touch(0o600)
    write_file(link(tmp_path / "link", file), b"new")
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"new", 0o600)


@unix_only
def test_a_pipe_is_never_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Refusal, match="not an ordinary file"):
        write_file(tmp_path / "pipe", b"new")


def test_only_an_empty_file_or_one_of_the_same_kind_may_be_replaced(tmp_path):
    file = tmp_path / "out"
    for contents in b"", b"poem":
        file.write_bytes(contents)
        check_output(file, "a poem", lambda path: path.read_bytes() == b"poem")
    with pytest.raises(Refusal, match="not a song"):
        check_output(file, "a song", lambda _: False)
    assert list(tmp_path.iterdir()) == [file]


def test_neither_dots_nor_links_lead_a_write_outside(tmp_path):
    folder = tmp_path / "gift"
    folder.mkdir()
    check_inside(folder / "new" / ".." / "file", folder)
    for path in folder / ".." / "file", link(folder / "out", tmp_path) / "file":
        with pytest.raises(Refusal, match="outside"):
            check_inside(path, folder)


def test_control_characters_are_escaped_and_letters_are_not():
    assert printable("é次\t\x1b[2J\n\x9b\u202e\udce9") == "é次\t" + r"\x1b[2J\n\x9b\u202e\udce9"


def test_the_caret_stays_under_its_word_after_an_escape():
    problem = Problem(Path("a\nb"), "code", "\x07", line=1, column=3, length=3, excerpt="\x1b bad")
    assert str(problem).split("\n") == [
        r"a\nb:1:3: error: \x07 [code]",
        r"    \x1b bad",
        r"         ^^^",
    ]
