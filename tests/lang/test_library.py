import unicodedata

import pytest

from file_systems import link
from lang.toy import TOY
from wiles.content import BEHAVIOURS
from wiles.lang.library import read_library, scripts_folders

BASE = 'enemy base:\n    look = "stock"\n'
CHILD = "enemy child extends base:\n    harmful = true\n"


@pytest.fixture
def folders(tmp_path):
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


def test_a_later_enemy_replaces_an_earlier_one_as_a_parent_too(folders):
    library = folders({"deep/MINE.FOE": 'enemy Base: look = "own"'})
    assert (library.problems, look_of(library, "child")) == ([], "own")


def test_built_ins_are_checked_again_only_while_one_is_replaced(folders):
    alone = folders({})
    added = folders({"mine.foe": "enemy mine extends child: pass"})
    replaced = folders({"mine.foe": 'enemy base: look = "own"'})
    restored = folders({"mine.foe": ""})
    libraries = added, replaced, restored
    assert [look_of(each, "child") for each in libraries] == ["stock", "own", "stock"]
    assert [each.find("child") is alone.find("child") for each in libraries] == [True, False, True]
    assert (look_of(added, "mine"), restored.find("mine")) == ("stock", None)


def test_a_replacement_that_breaks_a_built_in_child_is_warned_and_blocks_only_the_child(folders):
    files = {
        "../stock/base.foe": "enemy base: state idle: pass",
        "../stock/child.foe": "enemy child extends base: on enter: goto idle",
        "../stock/heir.foe": "enemy heir extends child: pass",
        "mine.foe": "enemy base: pass",
    }
    library = folders(files)
    (warning,), (error,) = library.problems, library.blocking("heir")
    assert (warning.file.name, warning.severity, error.severity) == ("mine.foe", "warning", "error")
    assert "'child' extends 'base'" in warning.message == error.message
    assert (list(library.behaviours), library.stopping("base")) == (["base"], [])


def test_what_editors_leave_behind_is_ignored(folders):
    names = (".#base.foe", "._base.foe", "base.foe~", ".git/base.foe", "folder.foe/notes.txt")
    assert folders(dict.fromkeys(names, b"\xff junk")).problems == []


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
def test_a_broken_enemy_blocks_its_family_and_never_falls_back(folders, name, text):
    library = folders({name: text, "other.foe": "enemy other: pass"})
    assert list(library.behaviours) == ["other"]
    assert library.blocking("BASE") == library.blocking("child") == library.problems != []
    assert library.blocking("other") == library.blocking("nobody") == []


def test_only_files_that_do_not_parse_are_unreadable(folders):
    library = folders({"a.foe": "enemy a", "b.foe": "enemy b: look = 1\nenemy c: pass"})
    assert [problem.file.name for problem in library.unreadable] == ["a.foe"]
    assert set(library.behaviours) == {"base", "child", "c"}


def test_one_name_in_two_files_of_a_folder_is_an_error(folders):
    library = folders({"a.foe": "enemy twin: pass", "b.foe": "enemy twin: pass"})
    assert [problem.code for problem in library.blocking("twin")] == ["duplicate-enemy"]


def test_a_broken_link_is_reported(folders, tmp_path):
    (tmp_path / "own").mkdir()
    link(tmp_path / "own/base.foe", tmp_path / "nowhere")
    assert [problem.code for problem in folders({}).blocking("base")] == ["unreadable-script"]


def test_unsaved_text_stands_in_for_a_file(folders, tmp_path):
    texts = {
        tmp_path / "stock/../stock/base.foe": 'enemy base: look = "unsaved"\r\n',
        tmp_path / "own/new.foe": "enemy new extends child: pass",
        tmp_path / "loose.foe": "enemy loose extends new: pass",
    }
    library = folders({}, texts=texts)
    assert (library.problems, look_of(library, "loose")) == ([], "unsaved")
    assert set(texts) < set(library.sources)


def test_only_reads_a_file_and_its_kin(folders, tmp_path):
    files = {"a.foe": "enemy a extends child: pass\nenemy b extends loaner: pass"}
    library = folders(files | {"loner.foe": "enemy loner: pass"}, only=[tmp_path / "own/a.foe"])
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
def test_lines_are_counted_alike_however_a_file_is_saved(folders, saved):
    (problem,) = folders({"base.foe": saved}).problems
    assert (problem.code, problem.line) == ("unknown-state", 4)
    assert problem.excerpt[problem.column - 1 :].strip() == "nowhere"


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("utf-16", "UTF-16"), ("utf-16-be", "UTF-16"), ("utf-32", "UTF-32"), ("latin-1", "Latin-1")],
)
def test_another_encoding_is_named(folders, encoding, cause):
    (problem,) = folders({"base.foe": SAVED.encode(encoding)}).problems
    assert (problem.code, problem.line) == ("not-utf-8", 1)
    assert cause in problem.message


def test_tabs_among_spaces_are_pointed_out(folders):
    (warning,) = folders({"a.foe": "enemy a:\n    harmful = true\n\tspeed = pace"}).problems
    assert (warning.code, warning.severity, warning.line) == ("mixed-indent", "warning", 3)
    (error,) = folders({"a.foe": "enemy a:\n  harmful = true\n\tspeed = pace"}).problems
    assert "mixes tabs and spaces" in error.message


@pytest.mark.parametrize("text", ["", "\n\n", "# Only a comment."])
def test_a_script_with_nothing_in_it_is_no_mistake(folders, text):
    assert folders({"empty.foe": text}).problems == []


def test_a_script_never_replaces_a_built_in_one_of_another_kind(folders, tmp_path):
    library = folders({"a.foe": 'thing base: look = "own"\nthing crate extends base: pass'})
    assert library.problems == []
    assert [look_of(library, name) for name in ("base", "crate", "child")] == [
        "own",
        "own",
        "stock",
    ]
    assert library.find("base", ["enemy"]).file.parent.name == "stock"
    assert library.find("base", seen_from=tmp_path / "stock/child.foe").kind == "enemy"
    assert library.find("base", ["rules"]) is None


def test_a_broken_script_does_not_block_a_built_in_one_of_another_kind(folders):
    library = folders({"base.foe": "rules base"})
    assert library.blocking("base") and not library.blocking("base", ["enemy"])
    assert "child" in library.behaviours


def test_an_authors_routine_hides_a_verb_only_from_the_authors_scripts(folders):
    library = folders(
        {
            "../stock/base.foe": "enemy base: on poked: trip()",
            "a.foe": "routine trip(): pass",
            "b.foe": "enemy mine: on poked: trip()",
        }
    )
    assert [len(library.behaviours[name].routines) for name in ("base", "mine")] == [0, 1]


@pytest.mark.parametrize("routine", ["routine hop(): nonsense()", "routine hop(: pass"])
def test_a_broken_routine_blocks_only_its_callers(folders, routine):
    library = folders({"a.foe": routine, "b.foe": "enemy b: on poked: hop()\nenemy c: pass"})
    assert "a.foe" in str(library.blocking("b")[0])
    assert set(library.behaviours) == {"base", "child", "c"}


def test_checking_one_file_sees_what_it_uses_in_others(folders, tmp_path):
    files = {
        "a.foe": 'enemy a: on poked:\n  pocket.keys += me.hp\n  hop()\n  spawn("shot", hp=2)',
        "b.foe": "rules pocket: var keys = 0",
        "c.foe": "routine hop(): pass",
        "d.foe": "thing shot:\n setting hp = 1\n harmful = hp > 0",
    }
    library = folders(files, only=[tmp_path / "own/a.foe"])
    assert library.problems == []
    a = library.behaviours["a"]
    assert (a.rules_used, a.spawns) == (("pocket",), ("shot",))


def test_the_nearest_script_settles_the_type_of_an_actors_var(folders):
    files = {
        "../stock/base.foe": "enemy base: var hp = true",
        "a.foe": "enemy a: var hp = 3",
        "b.foe": "enemy b: harmful = me.hp > 1",
    }
    assert folders(files).problems == []


@pytest.mark.parametrize("name", ["caf\u00e9", "\u0938\u093e\u0901\u092a", "\u304c\u307e"])
def test_names_match_in_either_unicode_form(folders, name):
    composed, apart = (unicodedata.normalize(form, name) for form in ("NFC", "NFD"))
    text = (
        f"enemy {apart}:\n var {composed} = 1\n state a: when {apart} > 0: goto {composed}\n"
        f' state {apart}: harmful = me.in_state("{apart}")\nenemy b extends {composed}: pass'
    )
    library = folders({"a.foe": text})
    assert library.problems == []
    assert library.find(apart) is library.behaviours[composed]
