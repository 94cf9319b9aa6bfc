"""Resolving `NAME.VAR`: a var or setting of a rules script, or of whichever actor NAME is."""

from wiles.lang.check.analysis import Analysis, Link, Reference
from wiles.lang.check.inherit import FlatScript
from wiles.lang.check.linker import Linker
from wiles.lang.check.types import UNKNOWN
from wiles.lang.names import script_key
from wiles.lang.syntax import tree
from wiles.lang.values import describe
from wiles.lang.vocabulary import BODIES


def stored_definitions(flat: FlatScript) -> dict[str, tree.Definition]:
    """What other scripts can read. A `let` is not stored, so it is private."""
    return {name: each for name, each in flat.definitions.items() if each.kind != "let"}


class LinkResolver:
    def __init__(self, flat: FlatScript, analysis: Analysis, linker: Linker) -> None:
        self.flat = flat
        self.analysis = analysis
        self.linker = linker

    def in_rules(self, rules: FlatScript, name: tree.Name, depth: int) -> Link | None:
        """Returns None after reporting an error."""
        owner, stored = rules.script.name, stored_definitions(rules)
        if name.text not in stored:
            hint = self.analysis.near(name.text, stored)
            if name.text in rules.definitions:
                hint = " It is a let, which only its own script can read."
            message = f"The rules '{owner}' have no var or setting '{name.text}'.{hint}"
            self.analysis.error(name.span, "unknown-member", message)
            return None
        definition = stored[name.text]
        type = self.linker.type_of(rules, definition, depth)
        if type is UNKNOWN:
            message = (
                f"'{owner}.{name.text}' has no clear type. Its first value, at"
                f" {definition.span.file.name}:{definition.span.line}, has an error or depends on"
                " itself."
            )
            self.analysis.error(name.span, "unclear-type", message)
            return None
        self.analysis.rules_used.append(script_key(owner))
        return self._record(name, Link(script_key(owner), definition, type))

    def in_actor(self, name: tree.Name, depth: int) -> Link | None:
        """Takes the type from the nearest scripts that define the name, starting with this one.

        So a far-off script that uses the name for something else changes nothing here.
        """
        if self.flat.script.kind in BODIES and (links := self._links([self.flat], name, depth)):
            return self._record(name, links[0])
        for group in self.linker.definers(name.text, name.span.file):
            if links := self._links(group, name, depth):
                if not self._agree(name, links):
                    return links[0]._replace(type=UNKNOWN)
                return self._record(
                    name, min(links, key=lambda link: link.definition.kind != "var")
                )
        return None

    def warn_if_hidden(self, owner: tree.Expression, name: tree.Name) -> None:
        """Call it for a member of the vocabulary that is read from an actor."""
        who = owner.text if isinstance(owner, tree.Name) else ""
        if who == "me" or not self.linker.is_authors(name.span.file):
            return  # A script reads its own var with no dot, so `me.x` can mean only one thing.
        for flat in self.linker.authors_definers(name.text):
            hidden = flat.definitions[name.text]
            if hidden.kind != "let" and (who != "player" or flat.script.kind == "hero"):
                message = (
                    f"This is the vocabulary's '{name.text}', which every actor has, and not the"
                    f" {hidden.kind} at {hidden.span.file.name}:{hidden.span.line}. Give the"
                    f" {hidden.kind} another name."
                )
                self.analysis.warn(name.span, "hidden-var", message)
                return

    def _links(self, scripts: list[FlatScript], name: tree.Name, depth: int) -> list[Link]:
        return [
            Link(None, definition, type)
            for flat in scripts
            if (definition := flat.definitions.get(name.text)) and definition.kind != "let"
            if (type := self.linker.type_of(flat, definition, depth)) is not UNKNOWN
        ]

    def _agree(self, name: tree.Name, links: list[Link]) -> bool:
        other = next((link for link in links if link.type != links[0].type), None)
        if other:
            places = " and ".join(
                f"{describe(type)} at {definition.span.file.name}:{definition.span.line}"
                for _, definition, type in (links[0], other)
            )
            message = f"'{name.text}' has no clear type: it is {places}. Rename one of them."
            self.analysis.error(name.span, "unclear-type", message)
        return other is None

    def _record(self, name: tree.Name, link: Link) -> Link:
        self.analysis.meanings[name] = link
        self.analysis.references.append(Reference(name.span, link.definition.span))
        return link
