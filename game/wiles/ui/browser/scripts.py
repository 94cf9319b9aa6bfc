"""What the page's editor asks of Python: checking, completion, and putting an edit into play.

A script is named by its path in the page's file system. Answers are JSON.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from wiles.authoring.editor.completion import Cursor
from wiles.content import BEHAVIOURS
from wiles.lang.library import read_library, scripts_folders, scripts_in
from wiles.lang.source import read_script, tidy
from wiles.problems import errors_in
from wiles.sim.core.stage import Stage
from wiles.sim.load.vocabulary import VOCABULARY


class Scripts:
    def __init__(
        self,
        maps: Iterable[Path],
        stage_in_play: Callable[[], Stage | None],
        on_write: Callable[[Path], object],
    ) -> None:
        self._stage_in_play = stage_in_play
        self._on_write = on_write
        self._search_paths: dict[Path, tuple[Path, ...]] = {}
        """For each script, the folders that it is read with."""
        for folders in dict.fromkeys(tuple(scripts_folders(path)) for path in maps):
            for folder in reversed(folders):
                for path in scripts_in(folder):
                    self._search_paths.setdefault(path, folders)
        self._originals = {path: read_script(path) for path in self._search_paths}
        self._drafts = dict(self._originals)
        """What the editor shows. A file changes only when its draft has no error."""

    def listing(self) -> str:
        return json.dumps([
            {"path": str(path), "name": path.name, "text": text,
             "builtIn": path.is_relative_to(BEHAVIOURS)}
            for path, text in self._originals.items()
        ])  # fmt: skip

    def in_play(self) -> str:
        """The scripts of the level on the screen, the commonest enemy's first."""
        stage = self._stage_in_play()
        if stage is None:
            return "[]"
        placed = Counter(each.behaviour for each in stage.blueprints)
        others = (each.behaviour for each in (*stage.spawnable, *stage.heroes, *stage.rules))
        behaviours = (*(each for each, _ in placed.most_common()), *others)
        names = (name for each in behaviours if each for name in each.lineage)
        found = (stage.library.behaviours.get(name.lower()) for name in names)
        return json.dumps(list(dict.fromkeys(str(each.file) for each in found if each)))

    def set_draft(self, name: str, text: str) -> None:
        if Path(name) not in self._drafts:
            raise KeyError(name)
        self._drafts[Path(name)] = tidy(text.encode(errors="replace").decode())

    def apply(self, name: str) -> str:
        """Checks a draft with those tied to it by inheritance, and returns their problems.

        If there is no error they are written, and the level in play reloads as on the desktop.
        """
        path = Path(name)
        folders, drafts = self._search_paths[path], self._drafts_read_with(path)
        library = read_library(folders, VOCABULARY, texts=drafts, only=[path])
        if not errors_in(library.problems):
            for file, text in library.sources.items():
                if text != read_script(file):
                    file.write_text(text, "utf-8")
                    self._on_write(file)
        return json.dumps([each.as_json() | {"length": each.length} for each in library.problems])

    def completions(self, name: str, line: int, column: int) -> str:
        found = self._cursor(name, line, column).completions()
        return json.dumps([[each.name, each.kind, each.usage, each.help] for each in found])

    def help_at(self, name: str, line: int, column: int) -> str:
        found = self._cursor(name, line, column).word_under()
        return json.dumps([found.usage, found.help] if found else ["", ""])

    def _cursor(self, name: str, line: int, column: int) -> Cursor:
        return Cursor(self._drafts_read_with(Path(name)), Path(name), line, column)

    def _drafts_read_with(self, path: Path) -> dict[Path, str]:
        return {
            file: text
            for folder in self._search_paths[path]
            for file, text in self._drafts.items()
            if file.is_relative_to(folder)
        }
