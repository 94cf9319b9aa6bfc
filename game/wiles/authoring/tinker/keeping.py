"""Writes tweaks into a script, as its settings' new defaults."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from wiles.authoring.copying import copy_script, is_built_in
from wiles.files import write_file
from wiles.lang.behaviour import Behaviour
from wiles.lang.library import read_library, scripts_folders
from wiles.lang.names import script_key
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import TEXT
from wiles.problems import Problem, Refusal
from wiles.sim.core.tweak import Tweaks
from wiles.sim.load.settings import settings_of
from wiles.sim.load.vocabulary import VOCABULARY

_VALUE = re.compile(r'=\s*((?:"[^"]*"|[^"#])*?)\s*(?:#.*)?$')
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


class Kept(NamedTuple):
    script: Path
    scripts_folder: Path | None
    """The workspace's, if the script was a built-in one."""


def keep(behaviour: Behaviour, tweaks: Tweaks, workspace: Path) -> Kept:
    """Writes the tweaks as defaults, changing only those settings' lines.

    A built-in script is first copied to the workspace. After a Refusal, no script has changed.
    """
    kept = Kept(behaviour.file, None)
    if is_built_in(behaviour.file):
        copied = copy_script(behaviour.name, workspace, behaviour.file)
        kept = Kept(copied.script, copied.scripts_folder)
    name = script_key(behaviour.name)
    values = {each.setting: each.value for each in tweaks if each.script == name}
    if values:
        _rewrite(kept.script, behaviour, values)
    return kept


def _rewrite(path: Path, like: Behaviour, values: Mapping[str, str]) -> None:
    def checked(texts: dict[Path, str]) -> Behaviour:
        library = read_library(scripts_folders(path), VOCABULARY, texts=texts)
        if behaviour := library.find(like.name, [like.kind]):
            return behaviour
        raise _cannot_keep(path, "this script has a mistake, or would have one. Edit it by hand")

    behaviour = checked({})
    if missing := values.keys() - settings_of(behaviour).keys():
        raise _cannot_keep(path, f"this script has no setting '{min(missing)}'")
    try:
        # Read as it is, so that its line endings and byte order mark are written back.
        text = path.read_bytes().decode()
    except OSError as error:
        raise _cannot_keep(path, f"this script cannot be read ({error.strerror})") from None
    text = with_defaults(text, behaviour, values)
    checked({path: text})
    write_file(path, text.encode())


def with_defaults(text: str, behaviour: Behaviour, values: Mapping[str, str]) -> str:
    """`text` is the behaviour's file. A setting that it only inherits gets a line of its own."""
    script, lines, added = behaviour.flat.script, _LINE.findall(text), []
    own = {each.name: each for each in script.members if isinstance(each, tree.Definition)}
    for name, value in values.items():
        setting = settings_of(behaviour)[name]
        # The first of a setting's choices is its default.
        choices = dict.fromkeys([value, *setting.choices])
        written = " | ".join(f'"{each}"' if setting.type == TEXT else each for each in choices)
        if definition := own.get(setting.name):
            line = lines[definition.span.line - 1]
            found = _VALUE.search(line.rstrip("\r\n"), definition.span.column)
            assert found
            start, end = found.span(1)
            lines[definition.span.line - 1] = line[:start] + written + line[end:]
        else:
            added.append(f"setting {setting.name} = {written}")
    if added:
        _add_under_heading(lines, script, added)
    return "".join(lines)


def _add_under_heading(lines: list[str], script: tree.Script, added: list[str]) -> None:
    index = script.span.line - 1
    ending = "\r\n" if lines[0].endswith("\r\n") else "\n"
    heading, _, rest = lines[index].partition(":")
    if rest.strip() and not rest.lstrip().startswith("#"):  # as in `enemy a extends b: pass`
        body = "".join(f"    {line}{ending}" for line in (*added, rest.strip()))
        lines[index] = f"{heading}:{ending}{body}"
        return
    first = next(line for line in lines[index + 1 :] if line.strip()[:1] not in ("", "#"))
    indent = first.removesuffix(first.lstrip())
    lines[index + 1 : index + 1] = (f"{indent}{line}{ending}" for line in added)


def _cannot_keep(path: Path, cause: str) -> Refusal:
    return Refusal(Problem(path, "cannot-keep", f"the change was not kept, because {cause}."))
