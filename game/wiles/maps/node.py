"""One element of a Tiled file, with its source position and validating attribute readers."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from wiles.maps.level import Colour
from wiles.maps.references import follow
from wiles.problems import Problem, Refusal
from wiles.space import Cell

# Far beyond any real map, and small enough that sums and products of such numbers stay finite.
LARGEST_NUMBER = 10**9

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_TRUTHS = {"1": True, "true": True, "0": False, "false": False}


def quoted(text: str) -> str:
    """A user's text, quoted and shortened for a message."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


@dataclass(eq=False, slots=True)
class TiledNode:
    tag: str
    attributes: dict[str, str]
    file: Path
    line: int | None = None
    """None for a JSON file."""
    parent: "TiledNode | None" = field(default=None, repr=False)
    children: list["TiledNode"] = field(default_factory=list)
    text: str = ""

    def add(self, tag: str, attributes: dict[str, str], line: int | None = None) -> "TiledNode":
        child = TiledNode(tag, attributes, self.file, line, self)
        self.children.append(child)
        return child

    def all(self, tag: str) -> list["TiledNode"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "TiledNode | None":
        return next((child for child in self.children if child.tag == tag), None)

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    @property
    def is_layer(self) -> bool:
        return self.tag in _LAYER_TAGS

    @property
    def kind(self) -> str:
        """Its class, which Tiled 1.9 saves as `class` and other releases as `type`."""
        return (self.get("type") or self.get("class")).strip().lower()

    def number(self, name: str, default: float = 0.0) -> float:
        return self.as_number(name, self.attributes[name]) if name in self.attributes else default

    def as_number(self, name: str, text: str) -> float:
        try:
            value = float(text)
        except ValueError:
            raise self.bad_value(name, text, "a number") from None
        if not -LARGEST_NUMBER <= value <= LARGEST_NUMBER:
            raise self.bad_value(name, text, f"a number within {LARGEST_NUMBER:,} of zero")
        return value

    def fraction(self, name: str) -> float:
        return min(1.0, max(0.0, self.number(name, 1.0)))

    def integer(
        self, name: str, default: int | None = None, least: int = 0, most: int = LARGEST_NUMBER
    ) -> int:
        """With no default, the attribute must be there."""
        if name not in self.attributes:
            if default is None:
                raise self.refusal("bad-attribute", f"'{name}' is missing.")
            return default
        text = self.attributes[name]
        if not re.fullmatch(r"\s*[-+]?\d{1,18}\s*", text, re.ASCII):
            raise self.bad_value(name, text, "a whole number")
        if not least <= int(text) <= most:
            raise self.bad_value(name, text, f"at least {least:,} and at most {most:,}")
        return int(text)

    def position(self) -> Cell:
        return self.integer("x", 0, -LARGEST_NUMBER), self.integer("y", 0, -LARGEST_NUMBER)

    def truth(self, name: str, default: bool = False) -> bool:
        return _TRUTHS[self.choice(name, _TRUTHS, str(int(default)))]

    def choice(self, name: str, choices: Collection[str], default: str) -> str:
        word = self.get(name).strip().lower() or default
        if word not in choices:
            raise self.bad_value(name, word, "one of " + ", ".join(filter(None, choices)))
        return word

    def colour(self, name: str) -> Colour | None:
        text = self.get(name).strip()
        if not text:
            return None
        if not re.fullmatch("#?([0-9a-fA-F]{2}){3,4}", text):
            raise self.bad_value(name, text, "a colour like #rrggbb or #aarrggbb")
        alpha, red, green, blue = bytes.fromhex(text.lstrip("#").rjust(8, "f"))
        return red, green, blue, alpha

    def path(self, name: str) -> Path:
        """The file that an attribute names, which is relative to the file that holds it."""
        return follow(self.file, self.get(name))

    def bad_value(self, name: str, text: str, wanted: str) -> Refusal:
        return self.refusal("bad-attribute", f"'{name}' is {quoted(text)}; it must be {wanted}.")

    def refusal(self, code: str, cause: str, cell: Cell | None = None) -> Refusal:
        return Refusal(self._problem(code, cause, cell))

    def warning(self, code: str, cause: str, cell: Cell | None = None) -> Problem:
        return replace(self._problem(code, cause, cell), severity="warning")

    def _problem(self, code: str, cause: str, cell: Cell | None) -> Problem:
        place = self._location() + ([f"tile ({cell[0]}, {cell[1]})"] if cell else [])
        message = f"{', '.join(place) or 'the ' + self.tag}: {cause}"
        return Problem(self.file, code, message, line=self.line, cell=cell)

    def _location(self) -> list[str]:
        """Its location in the editor's terms, like "layer 'Cast'", "object 7"."""
        outer = self.parent._location() if self.parent else []
        if self.is_layer:
            return [f"layer {quoted(self.get('name'))}"]
        if self.tag in ("tileset", "property") and "name" in self.attributes:
            return [*outer, f"{self.tag} {quoted(self.get('name'))}"]
        if self.tag in ("object", "tile") and "id" in self.attributes:
            return [*outer, f"{self.tag} {self.get('id')[:20]}"]
        return outer
