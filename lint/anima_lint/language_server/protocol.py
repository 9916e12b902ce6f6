"""Speaks the Language Server Protocol, with pygls."""

import logging
import os
import re
import sys
import unicodedata
from pathlib import Path
from typing import BinaryIO, cast

from lsprotocol import types
from pygls.exceptions import FeatureRequestError
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from anima_engine import __version__
from anima_engine.base.diagnostics import WHOLE_FILE, AnimaError, Diagnostic, Span, offered_fix, own_fault
from anima_engine.base.encodings import decode, saved_like
from anima_engine.compiler.source.files import FOLDERS, folder_of
from anima_engine.compiler.source.results import between_processes
from anima_lint.language_server.malformed import AnsweringProtocol, BoundedInput
from anima_lint.language_server.names import Name, candidates
from anima_lint.linting import Findings, errors_in, with_warnings
from anima_lint.project import is_own

_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}
_KINDS = {"fact": "Field", "function": "Function", "verb": "Keyword", "key": "Property"}


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("anima", __version__, protocol_cls=AnsweringProtocol)
        self._latest: dict[Path, Findings] = {}
        self._published: dict[Path, set[str]] = {}

    def serve(self) -> None:
        if not os.environ.get("ANIMA_DEBUG"):
            logging.disable()  # pygls logs a traceback for each message that it cannot take
        self.start_io(cast(BinaryIO, BoundedInput(sys.stdin.buffer)))

    def report_server_error(self, error: Exception, source: object) -> None:
        if source is not FeatureRequestError:  # a request's error is in its response
            message = "A message from the editor is malformed or out of order, so it is ignored."
            self.window_log_message(types.LogMessageParams(type=types.MessageType.Warning, message=message))

    def locate(self, uri: str) -> tuple[Path, str] | None:
        """The content folder that a document is in, and its name there."""
        try:
            path = Path(to_fs_path(uri) or "")
            folder = folder_of(path) if path.suffix.lower() in (".yaml", ".yml") else None
            return (folder, unicodedata.normalize("NFC", path.relative_to(folder).as_posix())) if folder else None
        except (OSError, ValueError):  # it names no file that could be in one
            return None

    def relint(self, uri: str) -> None:
        if not (located := self.locate(uri)):
            return
        folder = located[0]
        edited = {}
        uris = {}
        for document in self.workspace.text_documents.values():  # its keys are decoded, which spoils `#`, `?` and `%`
            if (other := self.locate(document.uri)) and other[0] == folder:
                edited[other[1]], uris[other[1]] = document.source.encode("utf-8", "replace"), document.uri
        with between_processes(folder):
            try:
                errors = errors_in(folder, edited)
            except AnimaError:  # the folder has been moved or deleted
                return
            had_errors = folder in self._latest and self._latest[folder].analysis.mistakes
            # Errors appear and go at once. Warnings stay until there are new ones, so that they do not flicker.
            if errors.diagnostics or had_errors:
                self._publish(errors, uri, uris)
            if not errors.diagnostics and ((whole := with_warnings(errors)).diagnostics or not had_errors):
                self._publish(whole, uri, uris)

    def _publish(self, findings: Findings, uri: str, uris: dict[str, str]) -> None:
        """`uri` is the document that has changed, and `uris` are those of the open files."""
        folder = findings.folder
        self._latest[folder] = findings
        by_uri: dict[str, list[types.Diagnostic]] = {each: [] for each in (*self._published.get(folder, ()), uri)}
        for each in findings.diagnostics:
            target = uris.get(each.span.file) or findings.path(each.span.file).as_uri()
            by_uri.setdefault(target, []).append(self._converted(findings, each))
        self._published[folder] = {target for target, found in by_uri.items() if found}
        for target, found in by_uri.items():
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri=target, diagnostics=found))

    def range_of(self, findings: Findings, span: Span, length: int) -> types.Range:
        if length == WHOLE_FILE:
            return types.Range(types.Position(0, 0), types.Position(len(findings.lines(span.file)), 0))
        line, units = findings.line(span), self.workspace.position_codec.client_num_units
        start, end = (units(line[: span.column - 1 + more]) for more in (0, length))
        return types.Range(types.Position(span.line - 1, start), types.Position(span.line - 1, end))

    def location_of(self, findings: Findings, span: Span) -> types.Location:
        return types.Location(uri=findings.path(span.file).as_uri(), range=self.range_of(findings, span, 0))

    def _converted(self, findings: Findings, found: Diagnostic) -> types.Diagnostic:
        also = [types.DiagnosticRelatedInformation(self.location_of(findings, span), "See also") for span in found.also]
        return types.Diagnostic(
            range=self.range_of(findings, found.span, found.length),
            message=f"{found.message} {found.help}",
            severity=_SEVERITIES[found.severity],
            code=found.code,
            source="anima",
            related_information=also or None,
        )

    def findings_for(self, uri: str) -> tuple[Findings, str] | None:
        located = self.locate(uri)
        return (self._latest[located[0]], located[1]) if located and located[0] in self._latest else None

    def names_at(self, uri: str, position: types.Position) -> tuple[list[Name], str]:
        """What could stand at a position, and the text from the start of the word there."""
        if not (found := self.findings_for(uri)):
            return [], ""
        findings, file = found
        line = findings.line(Span(file, position.line + 1))
        place = types.Position(line=0, character=position.character)
        column = self.workspace.position_codec.position_from_client_units([line], place).character if line else 0
        before = re.sub(r"\w*$", "", line[:column])
        kind = FOLDERS.get(file.partition("/")[0], "manifest")
        return candidates(findings.analysis, kind, before), line[len(before) :]

    def name_at(self, uri: str, position: types.Position) -> Name | None:
        names, rest = self.names_at(uri, position)
        matching = [name for name in names if re.match(rf"{re.escape(name.text)}\b", rest)]
        return max(matching, key=lambda name: len(name.text), default=None)


server = Server()


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def changed(params: types.DidCloseTextDocumentParams) -> None:
    try:
        server.relint(params.text_document.uri)
    except Exception as error:
        logging.exception("Linting failed")
        message = f"{own_fault(error)} Please report it."
        server.window_show_message(types.ShowMessageParams(type=types.MessageType.Error, message=message))


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["."]))
def complete(params: types.CompletionParams) -> list[types.CompletionItem]:
    names = {name.text: name for name in reversed(server.names_at(params.text_document.uri, params.position)[0])}
    kinds = {text: types.CompletionItemKind[_KINDS.get(name.kind, "Value")] for text, name in names.items()}
    return [
        types.CompletionItem(text, kind=kinds[text], detail=name.kind, documentation=name.about)
        for text, name in names.items()
    ]


@server.feature(types.TEXT_DOCUMENT_HOVER)
def hover(params: types.HoverParams) -> types.Hover | None:
    name = server.name_at(params.text_document.uri, params.position)
    # Plain text, because an author's notes are in it.
    text = name and f"{name.text} ({name.kind})\n\n{name.about}"
    return types.Hover(contents=types.MarkupContent(kind=types.MarkupKind.PlainText, value=text)) if text else None


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def definition(params: types.DefinitionParams) -> types.Location | None:
    found = server.findings_for(params.text_document.uri)
    name = server.name_at(params.text_document.uri, params.position)
    return server.location_of(found[0], name.span) if found and name and name.span else None


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix])
)
def quick_fixes(params: types.CodeActionParams) -> list[types.CodeAction]:
    if not (found := server.findings_for(params.text_document.uri)):
        return []
    findings, file = found
    actions = []
    for each in findings.diagnostics:
        is_selected = params.range.start.line < each.span.line <= params.range.end.line + 1
        if each.span.file != file or not is_own(each.span) or not is_selected:
            continue
        edits = offered_fix(each)
        if edits and all(edit.span.file == file for edit in edits):
            changes = [types.TextEdit(server.range_of(findings, span, length), text) for span, length, text in edits]
            title = f"Change to {edits[0].text.strip()}" if len(edits) == 1 and edits[0].text.strip() else each.help
            if edits[0].length == WHOLE_FILE:
                title = "Rewrite this file"
                changes[0].new_text = decode(saved_like(findings.data[file], edits[0].text))  # in its own line ends
            edit, kind = types.WorkspaceEdit({params.text_document.uri: changes}), types.CodeActionKind.QuickFix
            actions.append(types.CodeAction(title, kind, edit=edit, is_preferred=bool(each.fix)))
    return actions
