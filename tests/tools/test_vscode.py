"""The VS Code extension's files agree with each other and with the language."""

import json
import re
from pathlib import Path

from wiles.lang.syntax.indenter import OPENING_WORDS

FOLDER = Path(__file__).parents[2] / "tools" / "vscode"


def read(name):
    return json.loads((FOLDER / name).read_text("utf-8"))


def test_the_manifest_names_files_that_are_there():
    manifest = read("package.json")
    [language], [grammar] = (manifest["contributes"][key] for key in ("languages", "grammars"))
    assert read(language["configuration"])["comments"] == {"lineComment": "#"}
    assert read(grammar["path"])["scopeName"] == grammar["scopeName"]
    [setting] = manifest["contributes"]["configuration"]["properties"]
    assert f'"{setting.removeprefix("foe.")}"' in (FOLDER / manifest["main"]).read_text("utf-8")


def test_every_word_that_opens_a_line_is_coloured():
    patterns = [re.compile(each["match"]) for each in read("foe.tmLanguage.json")["patterns"]]
    for word in OPENING_WORDS:
        matches = (pattern.match(f"{word} state x") for pattern in patterns)
        assert any(word in found.groups() for found in matches if found), word
