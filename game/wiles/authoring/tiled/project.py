"""Updates a Tiled project's custom types, and leaves the rest of it unchanged.

Tiled 1.9 and later keep classes in the project file. Tiled 1.8 keeps only the drop-down lists
there, and reads classes from an object types file that the project names. Both are written.
"""

import json
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from wiles.authoring.tiled.boundary import PROJECT_SUFFIX, projects_in
from wiles.authoring.tiled.custom_types import (
    PREFIX,
    ClassProperty,
    CustomClass,
    custom_classes,
    states_list,
)
from wiles.files import check_inside, real_path
from wiles.lang.library import read_library, scripts_folders
from wiles.problems import Problem, Refusal, errors_in, printable
from wiles.sim.load.vocabulary import VOCABULARY

OBJECT_TYPES = "objecttypes.xml"

Json: TypeAlias = dict[str, Any]


def find_project(path: Path) -> Path:
    """A project file itself, or the one in the nearest folder at or above `path`."""
    if path.suffix == PROJECT_SUFFIX:
        return path
    for folder in (path, *real_path(path).parents):
        found = projects_in(folder)
        if len(found) > 1:
            cause = f"it holds {found[0].name} and {found[1].name}. Name the one to refresh."
            raise Refusal(Problem(folder, "no-project", cause))
        if found:
            return found[0]
    cause = f"there is no {PROJECT_SUFFIX} file in or above this folder. `wiles new` makes one."
    raise Refusal(Problem(path, "no-project", cause))


def refreshed_files(path: Path, project: Json | None = None) -> dict[Path, bytes]:
    """Returns the new contents of a project's files. Pass `project` if it is not on disk yet."""
    check_inside(path, path.parent)
    library = read_library(scripts_folders(path), VOCABULARY)
    if errors := errors_in(library.problems):
        # Continuing would remove the broken enemy's class from the project.
        raise Refusal(*errors)
    project = dict(project or _read_project(path))
    classes = custom_classes(library)
    old = {entry["name"]: entry for entry in project.get("propertyTypes", [])}
    scripted = {name for name in old if states_list(name) in old}
    project["propertyTypes"] = _property_types(old, classes, scripted)
    files = {}
    if "objectTypesFile" in project:  # A later Tiled drops it when it saves the project.
        project["objectTypesFile"] = project["objectTypesFile"] or OBJECT_TYPES
        types_path = path.parent / project["objectTypesFile"]
        check_inside(types_path, path.parent)
        files[types_path] = _object_types(_read_object_types(types_path), classes, scripted)
    text = json.dumps(project, indent=4, sort_keys=True, ensure_ascii=False) + "\n"
    # A lone surrogate, as in a path that is not UTF-8, becomes a valid JSON escape.
    return files | {path: text.encode(errors="backslashreplace")}


def _read_project(path: Path) -> Json:
    try:
        project = json.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise _unreadable(path, error) from None
    except (ValueError, RecursionError) as error:
        raise Refusal(Problem(path, "damaged-file", f"the JSON is damaged: {error}.")) from None
    if not (
        isinstance(project, dict)
        and isinstance(types_file := project.get("objectTypesFile", ""), str)
        and printable(types_file) == types_file
        and _are_named(types := project.get("propertyTypes", []))
        and all(isinstance(entry.get("id"), int) for entry in types)
        and all(_are_named(entry.get("members", [])) for entry in types)
    ):
        raise Refusal(Problem(path, "wrong-file", "this JSON is not a project as Tiled saves one."))
    return project


def _are_named(entries: object) -> bool:
    return isinstance(entries, list) and all(
        isinstance(entry, dict) and isinstance(entry.get("name"), str) for entry in entries
    )


def _read_object_types(path: Path) -> Element:
    try:
        root = ElementTree.parse(path).getroot()
    except FileNotFoundError:
        return Element("objecttypes")
    except OSError as error:
        raise _unreadable(path, error) from None
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        cause = f"the object types must be saved as XML, and this cannot be read as XML: {error}."
        raise Refusal(Problem(path, "damaged-file", cause)) from None
    if root.tag != "objecttypes":
        raise Refusal(Problem(path, "wrong-file", "this XML does not hold Tiled's object types."))
    return root


def _unreadable(path: Path, error: OSError) -> Refusal:
    return Refusal(Problem(path, "missing-file", f"this file cannot be read ({error.strerror})."))


def _property_types(
    old: dict[str, Json], classes: list[CustomClass], scripted: set[str]
) -> list[Json]:
    lists = (member.drop_down for kind in classes for member in kind.members)
    new: dict[str, Json] = {
        name: {"type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}
        for name, values in filter(None, lists)
    }
    for kind in classes:
        before = old.get(kind.name, {})
        members = {each.name: _json_member(each) for each in kind.members}
        # An author may add to a built-in class, but an enemy takes only its settings.
        added = () if kind.name in scripted else before.get("members", ())
        members = {each["name"]: each for each in added} | members
        new[kind.name] = {
            "type": "class",
            "color": before.get("color", "#ff" + kind.colour[1:]),
            "members": [members[name] for name in sorted(members)],
            "useAs": kind.used_as,
        }
    own = {name: entry for name, entry in old.items() if _is_user_defined(name, new, scripted)}
    free_ids = count(max((entry["id"] for entry in old.values()), default=0) + 1)
    return [
        *own.values(),
        *(
            (old.get(name) or {"name": name, "id": next(free_ids)}) | entry
            for name, entry in new.items()
        ),
    ]


def _is_user_defined(name: str, generated: Iterable[str], scripted: set[str]) -> bool:
    return not (name in generated or name in scripted or name.startswith(PREFIX))


def _json_member(member: ClassProperty) -> Json:
    listed = {"propertyType": member.drop_down.name} if member.drop_down else {}
    return {"name": member.name, "type": member.type, "value": member.default} | listed


def _object_types(old: Element, classes: list[CustomClass], scripted: set[str]) -> bytes:
    by_name = {entry.get("name", ""): entry for entry in old}
    new = {kind.name: kind for kind in classes if "object" in kind.used_as}
    root = Element(old.tag)
    root.extend([entry for name, entry in by_name.items() if _is_user_defined(name, new, scripted)])
    for name, kind in new.items():
        before = by_name.get(name, Element("objecttype"))
        entry = SubElement(root, "objecttype", name=name, color=before.get("color", kind.colour))
        ours = {member.name: _xml_member(member) for member in kind.members}
        added = {} if name in scripted else {each.get("name", ""): each for each in before}
        entry.extend([member for _, member in sorted((added | ours).items())])
    ElementTree.indent(root, " ")
    document: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return document + b"\n"


def _xml_member(member: ClassProperty) -> Element:
    text = member.default if isinstance(member.default, str) else json.dumps(member.default)
    listed = {"propertytype": member.drop_down.name} if member.drop_down else {}
    return Element(
        "property", {"name": member.name, "type": member.type, "default": printable(text)} | listed
    )
