"""`wiles lsp` in its own process, spoken to by pygls's client."""

import asyncio
import sys
from contextlib import asynccontextmanager

import pytest
from click.testing import CliRunner
from lsprotocol import types
from pygls.lsp.client import LanguageClient

from wiles import content
from wiles.cli import main

PARENT = """\
enemy base:
    # How long it rests.
    setting nap = 2s
    state walking:
        after nap: goto resting
    state resting: pass
"""
CHILD = "enemy child extends base:\r\n    on touched: goto resting\r\n    every nap: pass\r\n"


class Editor(LanguageClient):
    def __init__(self):
        super().__init__("editor", "1")
        self.published = asyncio.Queue()

        @self.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def note(params):
            self.published.put_nowait(params)

    def open(self, uri, text):
        item = types.TextDocumentItem(uri, "foe", 1, text)
        self.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def retype(self, uri, text):
        self.text_document_did_change(
            types.DidChangeTextDocumentParams(
                types.VersionedTextDocumentIdentifier(version=2, uri=uri),
                [types.TextDocumentContentChangeWholeDocument(text)],
            )
        )

    async def diagnostics(self, documents=1):
        batch = [await self.published.get() for _ in range(documents)]
        return {params.uri: list(params.diagnostics) for params in batch}


@asynccontextmanager
async def connected():
    editor = Editor()
    await editor.start_io(sys.executable, "-m", "wiles", "lsp", "--stdio")
    try:
        async with asyncio.timeout(30):
            await editor.initialize_async(types.InitializeParams(types.ClientCapabilities()))
            editor.initialized(types.InitializedParams())
            yield editor
    finally:
        await editor.shutdown_async(None)
        editor.exit(None)
        await editor.stop()


def at(kind, uri, line, character):
    where = types.Position(line, character)
    return kind(text_document=types.TextDocumentIdentifier(uri), position=where)


@pytest.fixture
def uris(tmp_path):
    folder = tmp_path / "my lével" / "behaviours"
    folder.mkdir(parents=True)
    (folder / "base.foe").write_text(PARENT)
    return (folder / "base.foe").as_uri(), (folder / "child.foe").as_uri()


def test_errors_come_and_go_as_you_type(uris):
    parent, child = uris

    async def session():
        async with connected() as editor:
            editor.open(child, CHILD)
            assert await editor.diagnostics() == {child: []}

            # The protocol counts this emoji as two characters.
            editor.retype(child, CHILD + '    on signal if message == "🐌": goto restin')
            [error] = (await editor.diagnostics())[child]
            assert (str(error.range), error.code) == ("3:39-3:45", "unknown-state")
            assert "Did you mean 'resting'?" in error.message

            editor.retype(child, CHILD)
            assert await editor.diagnostics() == {child: []}

            editor.open(parent, PARENT.replace("walking:", "walking"))
            found = await editor.diagnostics(2)
            assert found[parent][0].range.start.line == 3
            assert "until base.foe:4 is mended" in found[child][0].message

            closing = types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(parent))
            editor.text_document_did_close(closing)
            assert await editor.diagnostics(2) == {parent: [], child: []}

    asyncio.run(session())


def test_completion_hover_and_definition_work_in_a_broken_script(uris):
    parent, child = uris

    async def session():
        async with connected() as editor:
            editor.open(child, CHILD + "    on power: goto ")
            asked = at(types.CompletionParams, child, 3, 19)
            items = await editor.text_document_completion_async(asked)
            assert [item.label for item in items] == ["walking", "resting"]

            hover = await editor.text_document_hover_async(at(types.HoverParams, child, 2, 11))
            assert hover.contents.value == "```foe\nsetting nap = 2s\n```\n\nHow long it rests."
            assert not await editor.text_document_hover_async(at(types.HoverParams, child, 99, 99))

            async def definition(uri, *position):
                asked = at(types.DefinitionParams, uri, *position)
                found = await editor.text_document_definition_async(asked)
                return found.uri, str(found.range)

            assert await definition(child, 1, 23) == (parent, "5:10-5:17")
            editor.open("untitled:Untitled-1", "enemy mine extends turtle: pass")
            uri, _ = await definition("untitled:Untitled-1", 0, 20)
            assert uri == (content.BEHAVIOURS / "turtle.foe").as_uri()

    asyncio.run(session())


def test_without_pygls_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygls", None)
    result = CliRunner().invoke(main, ["lsp"])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "`lsp` extra" in result.stderr
