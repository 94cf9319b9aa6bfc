"""The Language Server Protocol handlers, built on pygls."""

from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from wiles.authoring.editor.completion import Completion, Cursor
from wiles.authoring.editor.symbols import scan_symbols
from wiles.files import real_path
from wiles.lang.library import Library, read_library, scripts_folders
from wiles.lang.search_path import read_folders
from wiles.lang.source import tidy
from wiles.lang.spans import Span
from wiles.lang.vocabulary import KINDS
from wiles.problems import Problem
from wiles.sim.load.vocabulary import VOCABULARY

_Icon = types.CompletionItemKind
_ICONS = {
    "keyword": _Icon.Keyword,
    **dict.fromkeys(KINDS, _Icon.Class),
    "routine": _Icon.Method,
    "state": _Icon.EnumMember,
    "setting": _Icon.Constant,
    "event": _Icon.Event,
    "trait": _Icon.Property,
    "sensor": _Icon.Function,
    "member": _Icon.Field,
    "verb": _Icon.Method,
    **dict.fromkeys(("var", "let", "local", "given", "argument"), _Icon.Variable),
}
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


class FoeServer(LanguageServer):
    def __init__(self) -> None:
        # Whole texts are sent, since pygls would also end lines at a form feed or U+2028.
        super().__init__("wiles", version("wiles"), types.TextDocumentSyncKind.Full)

    def check_open_scripts(self) -> None:
        """Checks every open script, since a change to a parent can fix or break its children."""
        for document in self.workspace.text_documents.values():
            path = _path_of(document.uri)
            texts = self._unsaved_for(path)
            library = read_library(scripts_folders(path), VOCABULARY, texts=texts, only=[path])
            lines = tidy(document.source).split("\n")
            problems = _problems_of(path, library)
            diagnostics = [self._diagnostic(problem, lines) for problem in problems]
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(document.uri, diagnostics, document.version)
            )

    def cursor_at(self, uri: str, position: types.Position) -> Cursor:
        path = _path_of(uri)
        text = tidy(self.workspace.get_text_document(uri).source)
        groups = read_folders(scripts_folders(path), self._unsaved_for(path))
        sources = {file.path: file.text for group in groups for file in group}
        line = "".join(text.split("\n")[position.line : position.line + 1])
        within = self.workspace.position_codec.position_from_client_units(
            [line + "\n"], types.Position(0, position.character)
        )
        return Cursor(sources | {path: text}, path, position.line + 1, within.character + 1)

    def range_of(self, span: Span) -> types.Range:
        units = self.workspace.position_codec.client_num_units
        start = units(span.excerpt[: span.column - 1])
        end = start + max(span.length, units(span.text))
        return types.Range(types.Position(span.line - 1, start), types.Position(span.line - 1, end))

    def uri_of(self, path: Path) -> str:
        """Returns the editor's own spelling of the URI if the file is open."""
        documents = self.workspace.text_documents.values()
        spellings = (each.uri for each in documents if _path_of(each.uri) == path)
        return next(spellings, None) or path.absolute().as_uri()

    def _unsaved_for(self, path: Path) -> Mapping[Path, str]:
        """Returns the open scripts on this one's search path, and so none of another project."""
        folders = [real_path(folder) for folder in scripts_folders(path)]
        documents = self.workspace.text_documents.values()
        return {
            other: document.source
            for document in documents
            if (other := _path_of(document.uri)) == path or any(map(other.is_relative_to, folders))
        }

    def _diagnostic(self, problem: Problem, lines: list[str]) -> types.Diagnostic:
        line = min(problem.line or 1, len(lines))
        span = Span(problem.file, line, problem.column or 1, problem.length, lines[line - 1])
        return types.Diagnostic(
            self.range_of(span),
            problem.message,
            severity=_SEVERITIES[problem.severity],
            code=problem.code,
            source="wiles",
        )


server = FoeServer()


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def changed(_: Any) -> None:
    server.check_open_scripts()


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: types.DidCloseTextDocumentParams) -> None:
    server.text_document_publish_diagnostics(
        types.PublishDiagnosticsParams(params.text_document.uri, [])
    )
    server.check_open_scripts()


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions([".", '"', "("]))
def complete(params: types.CompletionParams) -> list[types.CompletionItem]:
    completions = server.cursor_at(params.text_document.uri, params.position).completions()
    return [
        types.CompletionItem(
            completion.name,
            kind=_ICONS.get(completion.kind, _Icon.Value),
            detail=completion.usage or completion.kind,
            documentation=_markdown(completion.help),
            sort_text=f"{rank:05}",
            insert_text=f"{completion.name}=" if completion.kind == "argument" else completion.name,
        )
        for rank, completion in enumerate(completions)
    ]


@server.feature(types.TEXT_DOCUMENT_HOVER)
def hover(params: types.HoverParams) -> types.Hover | None:
    cursor = server.cursor_at(params.text_document.uri, params.position)
    completion = cursor.word_under()
    if completion is None or not (completion.usage or completion.help):
        return None
    return types.Hover(_markdown(_hover_text(completion)), server.range_of(cursor.word))


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def define(params: types.DefinitionParams) -> types.Location | None:
    completion = server.cursor_at(params.text_document.uri, params.position).word_under()
    if completion is None or completion.definition is None:
        return None
    return types.Location(
        server.uri_of(completion.definition.file), server.range_of(completion.definition)
    )


def _path_of(uri: str) -> Path:
    """A buffer that has never been saved counts as a script in the working folder."""
    return real_path(Path(to_fs_path(uri) or uri))


def _problems_of(path: Path, library: Library) -> list[Problem]:
    """Returns the file's problems, and one for each script that another file's error blocks."""
    problems = [problem for problem in library.problems if problem.file == path]
    sections = scan_symbols(path, library.sources.get(path, ""))
    for kind, span, _ in (section.name for section in sections):
        for cause in [each for each in library.blocking(span.text, [kind]) if each.file != path][
            :1
        ]:
            message = f"'{span.text}' cannot run until {cause.file.name}:{cause.line} is mended."
            problems.append(span.problem(cause.code, f"{message} {cause.message}"))
    return problems


def _hover_text(completion: Completion) -> str:
    usage = f"```foe\n{completion.usage}\n```" if completion.usage else ""
    return "\n\n".join(part for part in (usage, completion.help) if part)


def _markdown(text: str) -> types.MarkupContent:
    return types.MarkupContent(types.MarkupKind.Markdown, text)
