"""Warnings about words that are each correct, but cannot work together in one script."""

from wiles.lang.check.analysis import Analysis, WordUse
from wiles.lang.check.inherit import FlatScript
from wiles.lang.spans import Span
from wiles.lang.vocabulary import Verb, Vocabulary


def check_usage(flat: FlatScript, analysis: Analysis, vocabulary: Vocabulary) -> set[Span]:
    """Returns the calls whose needed trait the script sets, so that its parent is not warned."""
    _warn_of_movements(flat, analysis)
    script = flat.script
    traits = {name for state in flat.root.walk() for name in state.traits}
    served: set[Span] = set()
    for word, span in analysis.uses:
        if not isinstance(word, Verb) or word.needs_trait is None:
            continue
        trait = vocabulary.traits[word.needs_trait]
        if trait.name in traits or script.kind in trait.default_for:
            served.add(span)
        elif script.holds(span):
            message = (
                f"'{word.name}' does nothing without a '{trait.name}', and '{script.name}' never"
                f" sets one. Add `{trait.name} = ...`."
            )
            analysis.warn(span, "missing-trait", message)
            traits.add(trait.name)  # Once is enough.
    return served


def _warn_of_movements(flat: FlatScript, analysis: Analysis) -> None:
    """Warns of the first word after which no movement suits them all."""
    limited = [use for use in analysis.uses if use.word.movements]
    # What is inherited comes first, so that the warning falls on the script's own line.
    limited.sort(key=lambda use: (flat.script.holds(use.span), use.span.line, use.span.column))
    narrowing: list[WordUse] = []
    suited: set[str] | None = None
    for use in limited:
        remaining = set(use.word.movements) if suited is None else suited & set(use.word.movements)
        if remaining != suited:
            narrowing.append(use)
        if not remaining:
            needs = ", and ".join(
                f"'{word.name}' ({span.file.name}:{span.line}) needs {' or '.join(word.movements)}"
                for word, span in narrowing
            )
            message = f"No map can run this script, since a map has one movement: {needs}."
            analysis.warn(use.span, "mixed-movements", message)
            return
        suited = remaining
