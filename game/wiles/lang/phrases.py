"""Parts of messages, kept short and quick however large the script is."""

from collections.abc import Iterable, Sequence, Sized

from wiles.problems import suggestion

_MOST_SUGGESTIONS = 50
_LONGEST_TRAIL = 12


def near(name: str, known: Iterable[str], problems: Sized) -> str:
    """Each suggestion searches every name, so only the first few problems get one."""
    return suggestion(name, known) if len(problems) < _MOST_SUGGESTIONS else ""


def trail(names: Sequence[str], link: str = "->") -> str:
    """Joins names as in `a -> b -> a`, and leaves out the middle of a long chain."""
    if len(names) > _LONGEST_TRAIL:
        names = [*names[: _LONGEST_TRAIL - 2], "...", names[-1]]
    return f" {link} ".join(names)
