"""The manual's links lead somewhere, and its lists are complete."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from manual_pages import section
from wiles.cli import COMMANDS, main
from wiles.games.colours import PALETTE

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


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_described(name):
    page = {"playtest": "guides/playtest.md", "export": "guides/web.md"}.get(name)
    listing = (ROOT / "docs" / "reference" / "commands.md").read_text("utf-8")
    text = listing + ((ROOT / "docs" / page).read_text("utf-8") if page else "")
    assert f"| `wiles {name}" in listing
    written = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))
    options = [each for each in main.get_command(None, name).params if each.opts[0][0] == "-"]
    spellings = [{*each.opts, *each.secondary_opts} for each in options if not each.hidden]
    assert [each for each in spellings if each.isdisjoint(written)] == []


def test_every_colour_is_listed():
    names = section("guides/pictures-and-sound.md", "Colours").strip().split("\n\n")[-1]
    assert re.findall(r"`(\w+)`", names) == list(PALETTE)
