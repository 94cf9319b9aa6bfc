"""The inspector in small windows, and its jump to the script that was saved."""

import pytest

from app_driver import Game
from sweeps import LEVELS, sweep
from wiles.font import columns_of
from wiles.ui.drawing.code_font import CodeFont
from workshop import MOLE, YARD

SIZES = [(640, 360), (800, 600), (960, 540), (1280, 720), (1920, 1080)]
VOLE = "enemy vole extends mole:\n    var naps = 0\n    var snores = 0\n"


@pytest.fixture
def written(monkeypatch):
    """Collects each line that is written, and fails if one is cut or runs out of its area."""
    lines, write = [], CodeFont.write

    def checked_write(font, painter, words, x, y, room=4000):
        words = list(words)
        text = "".join(text for text, _ in words).rstrip()
        width = columns_of(text) * font.width
        assert width <= room and x + width <= painter.view.seen.right, text
        if painter.view.area == painter.bounds:  # the script pane scrolls, so may cut a row
            assert 0 <= y <= painter.bounds.bottom - font.height, text
        lines.append(text)
        write(font, painter, words, x, y, room)

    monkeypatch.setattr(CodeFont, "write", checked_write)
    return lines


@sweep(LEVELS[::7], "dots/*")
def test_no_text_is_cut_off_in_any_window(app, written, path):
    game = Game(app, path)
    game.tap("TAB", "F4")
    game.run(300, "LEFT")
    game.run(10, "BACKSPACE")
    for size in SIZES:
        written.clear()
        game.draw(size)
        assert "Tab close" in written[-1]
        game.tap("F2")


def test_every_variable_can_be_reached_in_the_smallest_window(app, workshop, written):
    names = [f"a_long_name_for_number_{n}" for n in range(30)]
    workshop.script.write_text(MOLE + "".join(f"    var {name} = 77\n" for name in names))
    game = Game(app, workshop.map)
    game.tap("TAB")
    for _ in range(3):
        game.draw(SIZES[0])
        game.tap("PAGEDOWN")
        game.draw(SIZES[0])
        game.screen.on_click(50, 250)
    assert [name for name in names if f"{name} 77" not in "\n".join(written)] == []


def test_a_long_error_is_shown_whole_in_the_smallest_window(app, workshop, written):
    game = Game(app, workshop.map)
    game.tap("TAB")
    workshop.edit("turn(", f"{'trun_' * 30}(")
    game.until(lambda: game.screen.devtools.banner.errors)
    game.draw(SIZES[0])
    message = game.screen.devtools.banner.errors[0].message
    assert message.replace(" ", "") in "".join(written).replace(" ", "")


@pytest.fixture
def mole_and_vole(app, workshop):
    """A mole near the player, and further off a vole, which extends it."""
    workshop.script.with_name("vole.foe").write_text(VOLE)
    workshop.draw(YARD.replace("#P  ", "#P m"))
    head, _, tail = workshop.map.read_text().rpartition('"mole"')
    workshop.map.write_text(f'{head}"vole"{tail}')
    game = Game(app, workshop.map)
    game.tap("TAB", "ENTER")
    return game


def selected_after_saving(game, script, text):
    stage = game.world.stage
    script.write_text(text)
    game.until(lambda: game.world.stage is not stage)
    game.run(30)
    return game.screen.devtools.inspector.selected(game.world).machine.behaviour.name


def test_it_jumps_to_the_enemy_whose_own_script_was_saved(mole_and_vole, workshop):
    game, mole, vole = mole_and_vole, workshop.script, workshop.script.with_name("vole.foe")
    assert selected_after_saving(game, vole, VOLE.replace("naps = 0", "naps = 1")) == "vole"
    assert selected_after_saving(game, vole.with_name("x.foe"), "enemy x: pass") == "vole"
    assert selected_after_saving(game, mole, MOLE.replace("0.5s", "2s")) == "mole"
    assert selected_after_saving(game, vole, VOLE.replace("    var naps = 0\n", "")) == "vole"


def test_the_jump_scrolls_to_the_changed_line(mole_and_vole, workshop, written):
    game, vole = mole_and_vole, workshop.script.with_name("vole.foe")
    longer = VOLE + "    # filler\n" * 80 + "    var last = 1\n" + "    var end = 1\n"
    selected_after_saving(game, vole, longer)
    selected_after_saving(game, workshop.script, MOLE.replace("0.5s", "2s"))
    game.draw(SIZES[0])
    selected_after_saving(game, vole, longer.replace("last = 1", "last = 2"))
    game.draw(SIZES[0])
    game.run(30)
    game.draw(SIZES[0])
    assert any("var last = 2" in line for line in written)
