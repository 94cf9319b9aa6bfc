"""Opening a map, tileset or template, saved as XML or as JSON, as one kind of tree."""

import stat
from pathlib import Path
from xml.parsers import expat

from wiles.maps import limits
from wiles.maps.from_json import parse_json
from wiles.maps.node import TiledNode, quoted
from wiles.problems import Problem, Refusal

_JSON_SUFFIXES = (".tmj", ".tsj", ".tj", ".json")


def read_document(path: Path, what: str, named_by: TiledNode | None = None) -> TiledNode:
    """Returns the root element of a file. `what` is "map", "tileset" or "template"."""
    content = _read(path, what, named_by)
    if not content.strip():
        raise Refusal(Problem(path, "damaged-file", f"the {what} file is empty."))
    if path.suffix.lower() in _JSON_SUFFIXES:
        root = parse_json(content, path, what)
    else:
        root = _XmlTree(path).parse(content)
    if root.tag != what:
        message = f"this is not a Tiled {what}: it holds a {quoted(root.tag)}."
        raise Refusal(Problem(path, "wrong-file", message, line=root.line))
    return root


def why_unreadable(path: Path) -> str | None:
    """Returns why the path is not an ordinary file, or None if it is one."""
    try:
        mode = path.stat().st_mode
    except (FileNotFoundError, ValueError):
        return "does not exist"
    except OSError as error:
        return f"cannot be read ({error.strerror})"
    if stat.S_ISREG(mode):
        return None
    return "is a folder, not a file" if stat.S_ISDIR(mode) else "is not an ordinary file"


def _read(path: Path, what: str, named_by: TiledNode | None) -> bytes:
    def refusal(code: str, cause: str) -> Refusal:
        if named_by:
            return named_by.refusal(code, f"its {what} {path} {cause}.")
        return Refusal(Problem(path, code, f"this {what} {cause}."))

    if cause := why_unreadable(path):
        raise refusal("missing-file", cause)
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise refusal("too-large", f"is larger than the limit of {limits.FILE_BYTES >> 20} MiB")
        return path.read_bytes()
    except OSError as error:
        raise refusal("missing-file", f"cannot be read ({error.strerror})") from None


class _XmlTree:
    """Built straight from expat, because ElementTree forgets lines and expands entities."""

    def __init__(self, path: Path) -> None:
        self._top = TiledNode("file", {}, path)
        self._open: list[tuple[TiledNode, list[str]]] = [(self._top, [])]
        self._elements = limits.Quota(limits.ELEMENTS, "XML elements in a file")
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = lambda text: self._open[-1][1].append(text)
        self._parser.StartDoctypeDeclHandler = self._doctype

    def parse(self, content: bytes) -> TiledNode:
        try:
            self._parser.Parse(content, True)
        except expat.ExpatError as error:
            cause = f"the XML is damaged or incomplete: {expat.ErrorString(error.code)}."
            raise self._refusal("damaged-file", cause) from None
        except (LookupError, ValueError):
            cause = "the XML declares an encoding that cannot be read. Save it as UTF-8."
            raise self._refusal("damaged-file", cause) from None
        return self._top.children[0]

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) > limits.DEPTH:
            raise self._refusal("too-large", f"the XML nests past the limit of {limits.DEPTH}.")
        parent, text = self._open[-1]
        if tag == "tile" and parent.tag in ("data", "chunk"):
            # An element for each cell would take far more memory than the same list as CSV.
            text.append(attributes.get("gid", "0") + ",")
            self._open.append((self._top, []))
        else:
            node = parent.add(tag, attributes, self._parser.CurrentLineNumber)
            self._elements.spend(node)
            self._open.append((node, []))

    def _end(self, tag: str) -> None:
        node, text = self._open.pop()
        node.text = "".join(text)

    def _doctype(self, name: str, system: str | None, public: str | None, inline: int) -> None:
        if inline:
            cause = "the XML defines entities or rules of its own, which Tiled never writes."
            raise self._refusal("damaged-file", cause)

    def _refusal(self, code: str, cause: str) -> Refusal:
        line, column = self._parser.CurrentLineNumber, self._parser.CurrentColumnNumber + 1
        return Refusal(Problem(self._top.file, code, cause, line=line, column=column))
