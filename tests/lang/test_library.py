import pytest

from lang.toy import TOY
from wiles.content import BEHAVIOURS
from wiles.lang.library import read_library, scripts_folders

BASE = 'enemy base:\n    look = "stock"\n'
CHILD = "enemy child extends base:\n    harmful = true\n"


@pytest.fixture
def shelves(tmp_path):
    """Reads a stock folder, of `base` and `child`, under a folder of the given files."""

    def read(files, **options):
        stock = {"stock/base.foe": BASE, "stock/child.foe": CHILD}
        for name, text in (stock | {f"own/{name}": text for name, text in files.items()}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return read_library([tmp_path / "stock", tmp_path / "own"], TOY, **options)

    return read


def look_of(library, name):
    return library.behaviours[name].program.root.traits["look"]


def test_the_nearest_behaviours_folder_goes_on_top(tmp_path):
    for folder in ("behaviours", "game/behaviours", "game/maps"):
        (tmp_path / folder).mkdir(parents=True)
    nearest = tmp_path.resolve() / "game/behaviours"
    assert scripts_folders(tmp_path / "game/maps/1.tmx") == [BEHAVIOURS, nearest]
    assert scripts_folders(nearest / "cat.foe") == [BEHAVIOURS, nearest]
    assert scripts_folders(BEHAVIOURS / "cat.foe") == [BEHAVIOURS]


def test_a_later_enemy_replaces_an_earlier_one_as_a_parent_too(shelves):
    library = shelves({"deep/MINE.FOE": 'enemy Base: look = "own"'})
    assert (library.problems, look_of(library, "child")) == ([], "own")


def test_a_replacement_that_breaks_a_built_in_child_is_warned_and_blocks_only_the_child(shelves):
    files = {
        "../stock/base.foe": "enemy base: state idle: pass",
        "../stock/child.foe": "enemy child extends base: on enter: goto idle",
        "../stock/heir.foe": "enemy heir extends child: pass",
        "mine.foe": "enemy base: pass",
    }
    library = shelves(files)
    (warning,), (error,) = library.problems, library.blocking("heir")
    assert (warning.file.name, warning.severity, error.severity) == ("mine.foe", "warning", "error")
    assert "'child' extends 'base'" in warning.message == error.message
    assert (list(library.behaviours), library.stopping("base")) == (["base"], [])


def test_what_editors_leave_behind_is_ignored(shelves):
    names = (".#base.foe", "._base.foe", "base.foe~", ".git/base.foe", "folder.foe/notes.txt")
    assert shelves(dict.fromkeys(names, b"\xff junk")).problems == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.foe", "enemy base: look = 1"),
        ("mine.foe", "enemy base\n    pass"),
        ("Base.foe", "enmy bsae:"),
        ("mine.foe", "enemy base: pass".encode("utf-16")),
        ("mine.foe", "# caf\xe9\nenemy base: pass".encode("latin-1")),
    ],
)
def test_a_broken_enemy_blocks_its_family_and_never_falls_back(shelves, name, text):
    library = shelves({name: text, "other.foe": "enemy other: pass"})
    assert list(library.behaviours) == ["other"]
    assert library.blocking("BASE") == library.blocking("child") == library.problems != []
    assert library.blocking("other") == library.blocking("nobody") == []


def test_only_files_that_do_not_parse_are_unreadable(shelves):
    library = shelves({"a.foe": "enemy a", "b.foe": "enemy b: look = 1\nenemy c: pass"})
    assert [problem.file.name for problem in library.unreadable] == ["a.foe"]
    assert set(library.behaviours) == {"base", "child", "c"}


def test_one_name_in_two_files_of_a_folder_is_an_error(shelves):
    library = shelves({"a.foe": "enemy twin: pass", "b.foe": "enemy twin: pass"})
    assert [problem.code for problem in library.blocking("twin")] == ["duplicate-enemy"]


def test_a_broken_link_is_reported(shelves, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/base.foe").symlink_to(tmp_path / "nowhere")
    assert [problem.code for problem in shelves({}).blocking("base")] == ["unreadable-script"]


def test_unsaved_text_stands_in_for_a_file(shelves, tmp_path):
    texts = {
        tmp_path / "stock/../stock/base.foe": 'enemy base: look = "unsaved"\r\n',
        tmp_path / "own/new.foe": "enemy new extends child: pass",
        tmp_path / "loose.foe": "enemy loose extends new: pass",
    }
    library = shelves({}, texts=texts)
    assert (library.problems, look_of(library, "loose")) == ([], "unsaved")
    assert set(texts) < set(library.sources)


def test_only_reads_a_file_and_its_kin(shelves, tmp_path):
    files = {"a.foe": "enemy a extends child: pass\nenemy b extends loaner: pass"}
    library = shelves(files | {"loner.foe": "enemy loner: pass"}, only=[tmp_path / "own/a.foe"])
    assert set(library.behaviours) == {"a", "child", "base"}
    assert "Did you mean 'loner'?" in library.problems[0].message


SAVED = "# Déjà vu.\nenemy base:\n    state a:\n        after 1s: goto nowhere\n"


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + SAVED,
        SAVED.replace("\n", "\r\n"),
        SAVED.replace("\n", "\r"),
        SAVED.replace("    ", "\t"),
        SAVED.replace("\n", " \t\n").rstrip(),
        SAVED.replace("vu", "vu \u2028 \x0c \x85"),
    ],
)
def test_lines_are_counted_alike_however_a_file_is_saved(shelves, saved):
    (problem,) = shelves({"base.foe": saved}).problems
    assert (problem.code, problem.line) == ("unknown-state", 4)
    assert problem.excerpt[problem.column - 1 :].strip() == "nowhere"


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("utf-16", "UTF-16"), ("utf-16-be", "UTF-16"), ("utf-32", "UTF-32"), ("latin-1", "Latin-1")],
)
def test_another_encoding_is_named(shelves, encoding, cause):
    (problem,) = shelves({"base.foe": SAVED.encode(encoding)}).problems
    assert (problem.code, problem.line) == ("not-utf-8", 1)
    assert cause in problem.message


def test_tabs_among_spaces_are_pointed_out(shelves):
    (warning,) = shelves({"a.foe": "enemy a:\n    harmful = true\n\tspeed = pace"}).problems
    assert (warning.code, warning.severity, warning.line) == ("mixed-indent", "warning", 3)
    (error,) = shelves({"a.foe": "enemy a:\n  harmful = true\n\tspeed = pace"}).problems
    assert "mixes tabs and spaces" in error.message


@pytest.mark.parametrize("text", ["", "\n\n", "# Only a comment."])
def test_a_script_with_nothing_in_it_is_no_mistake(shelves, text):
    assert shelves({"empty.foe": text}).problems == []
