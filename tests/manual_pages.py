"""Reads the manual, for tests that compare it with the code."""

from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def section(page: str, heading: str) -> str:
    """The text under a `##` heading, such as `section("reference/errors.md", "Maps")`."""
    text = (DOCS / page).read_text("utf-8")
    return text.split(f"\n## {heading}\n")[1].split("\n## ")[0]
