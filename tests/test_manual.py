"""The manual's links lead somewhere, and the README lists every page."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted(ROOT.glob("docs/**/*.md"))
MARKDOWN = MarkdownIt().enable("table")


@cache
def tokens_of(page):
    return MARKDOWN.parse(page.read_text("utf-8"))


def links_in(tokens):
    for token in tokens:
        yield from (token.attrs[name] for name in ("href", "src") if name in token.attrs)
        if token.type.startswith("html_"):
            yield from re.findall(r'(?:href|src)="(.*?)"', token.content)
        yield from links_in(token.children or ())


def anchors_of(page):
    """As GitHub names them: the second heading `Keys` is `keys-1`."""
    tokens, seen = tokens_of(page), Counter()
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            name = re.sub(r"[^\w\- ]", "", tokens[at + 1].content.lower()).replace(" ", "-")
            yield f"{name}-{seen[name]}" if seen[name] else name
            seen[name] += 1


def broken_links(page):
    for link in links_in(tokens_of(page)):
        if link.startswith("https://"):
            continue
        path, _, anchor = link.partition("#")
        target = (page.parent / path).resolve() if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield link


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert list(broken_links(page)) == []


def test_a_missing_page_heading_or_picture_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# Top\n\n```\n# Comment\n[code](code.md)\n```\n\n"
        '[a](#top) [b](page.md#comment) ![c](gone.png) <img src="lost.png">\n\n'
        "| Table |\n|---|\n| [d](gone.md) |\n",
        "utf-8",
    )
    assert list(broken_links(page)) == ["page.md#comment", "gone.png", "lost.png", "gone.md"]


def test_the_readme_lists_every_page():
    index = README.read_text("utf-8").split("\n## Manual\n")[1].split("\n## ")[0]
    assert sorted(ROOT / link for link in links_in(MARKDOWN.parse(index))) == PAGES


def test_every_page_that_the_source_names_exists():
    named = {
        path
        for folder in ("game", "tools", "tests", "behaviours", "tiled_maps")
        for file in (ROOT / folder).rglob("*")
        if file.suffix in (".py", ".foe", ".toml")
        for path in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8", "replace"))
    }
    assert named
    assert [path for path in sorted(named) if not (ROOT / path).exists()] == []
