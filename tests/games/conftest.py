import pytest

from workshop import Workshop


class GameFolder(Workshop):
    """A workshop with a `game.toml`, whose levels are each cleared by walking right."""

    def __init__(self, folder, text="", levels=("1-key", "2-door"), dots=1):
        super().__init__(folder)
        self.map.unlink()
        self.file = folder / "game.toml"
        self.file.write_text(text, encoding="utf-8")
        for name in levels:
            self.add_level(name, dots)

    def add_level(self, name, dots=1, title=None):
        self.map = self.folder / "maps" / f"{name}.tmx"
        self.map.parent.mkdir(exist_ok=True)
        wall = "#" * (dots + 3)
        self.draw(f"{wall}\n#P{'.' * dots}#\n{wall}", title=title or f"Level {name}")
        return self.map


@pytest.fixture
def make_game(tmp_path):
    return lambda text="", name="quest", **more: GameFolder(tmp_path / name, text, **more)
