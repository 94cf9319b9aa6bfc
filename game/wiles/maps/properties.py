"""Custom properties. pytmx reserves some names and refuses some types, so they are read here."""

import math

from wiles.maps import limits
from wiles.maps.level import ObjectReference, Value
from wiles.maps.node import TiledNode, quoted
from wiles.problems import Problem

_TEXT_TYPES = ("", "string", "color", "file")


def read_properties(owner: TiledNode, warnings: list[Problem]) -> dict[str, Value]:
    properties: dict[str, Value] = {}
    quota = limits.Quota(limits.PROPERTIES, "properties on one thing")
    for holder in owner.all("properties"):
        for node in holder.all("property"):
            quota.spend(node)
            name = node.get("name").strip().lower()
            if name in properties:
                cause = (
                    f"another property is also called {quoted(name)}, as letter case and"
                    " surrounding spaces do not count. This one replaces it."
                )
                warnings.append(node.warning("duplicate-property", cause))
            properties[name] = _value(node, warnings)
    return properties


def _value(node: TiledNode, warnings: list[Problem]) -> Value:
    # Text of several lines is saved as the element's content.
    text = node.get("value", node.text)
    match node.get("type"):
        case "bool":
            return node.truth("value")
        case "int":
            return node.integer("value", least=-(10**18), most=10**18) if text.strip() else 0
        case "float":
            return _real(node, text) if text.strip() else 0.0
        case "object":
            return ObjectReference(node.integer("value") if text.strip() else 0)
        case "class":
            return read_properties(node, warnings)
        case "list":
            return tuple(_value(item, warnings) for item in node.all("item"))
        case other if other not in _TEXT_TYPES:
            cause = f"the type {quoted(other)} is unknown, so the value is read as text."
            warnings.append(node.warning("ignored-feature", cause))
    return text


def _real(node: TiledNode, text: str) -> float:
    try:
        if math.isfinite(value := float(text)):
            return value
    except ValueError:
        pass
    raise node.bad_value("value", text, "a number")
