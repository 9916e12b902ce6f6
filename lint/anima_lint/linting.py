"""Lints a content folder: first the compiler's errors, and once there are none, the checks of meaning."""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from anima_engine.base.diagnostics import Diagnostic, Report, Span
from anima_engine.base.encodings import decode
from anima_engine.base.files import BUNDLED_CONTENT
from anima_engine.compiler.pipeline import Analysis, analyse
from anima_engine.compiler.source.files import BUNDLED_PREFIX, SERVER_SETTING, Source, read_layers
from anima_lint.checks import CHECKS
from anima_lint.project import Project, is_own
from anima_lint.root_causes import at_their_cause
from anima_lint.suppressions import suppress

LINE_END = re.compile("(\r\n|[\r\n\x85\u2028\u2029])")
_TOKEN = re.compile(r"""[^\s#]*?"[^"]*"|'[^']*'|[^,{}\[\]#]*?(?=:\s|:$|\s+#|[,}\]]|\s*$)""")


class Findings(NamedTuple):
    folder: Path
    diagnostics: list[Diagnostic]  # with files relative to the folder
    data: dict[str, bytes]  # of each file
    analysis: Analysis
    maps: Path | None = None

    def lines(self, file: str) -> list[str]:
        return _lines(self.data.get(file, b""))

    def line(self, span: Span) -> str:
        lines = self.lines(span.file)
        return lines[span.line - 1] if span.line <= len(lines) else ""

    def path(self, file: str) -> Path:
        if file == SERVER_SETTING:
            return Path(file)
        bundled = file.startswith(BUNDLED_PREFIX)
        return BUNDLED_CONTENT / file.removeprefix(BUNDLED_PREFIX) if bundled else self.folder / file


@lru_cache(maxsize=8)  # each finding asks for its own line
def _lines(data: bytes) -> list[str]:
    return LINE_END.split(decode(data))[::2]


def lint_folder(folder: Path, edited: Mapping[str, bytes] | None = None, maps: Path | None = None) -> Findings:
    """`edited` holds text that stands in for some files, as an editor's unsaved buffers do."""
    report = Report()
    own, bundled = read_layers(folder, report)
    edited = edited or {}
    own = [source._replace(data=edited.get(source.file, source.data)) for source in own]
    unwritten = sorted(edited.keys() - {source.file for source in own})  # a repair can add a rule file
    own += [
        Source(file=file, kind="rules", id=Path(file).stem, data=edited[file])
        for file in unwritten
        if file.startswith("rules/")
    ]
    analysis = analyse(own, bundled, report)
    findings = Findings(folder, [], {source.file: source.data or b"" for source in (*own, *bundled)}, analysis, maps)
    found = list(at_their_cause(report.diagnostics, lambda: {each.file: findings.lines(each.file) for each in own}))
    if not found:
        commented = {each.file: findings.lines(each.file) for each in own if "anima:" in decode(each.data or b"")}
        found = suppress(_warnings(Project(analysis, own, maps)), commented, CHECKS)
    findings.diagnostics.extend(_underlined(each, findings.line(each.span)) for each in sorted(set(found)))
    return findings


def _warnings(project: Project) -> list[Diagnostic]:
    by_place: dict[Span, Diagnostic] = {}
    for code, check in CHECKS.items():
        for warning in check(project):
            if is_own(warning.span) or code == "wrong-place":  # the bundled places need not fit a shard's own map
                by_place.setdefault(warning.span, warning._replace(code=code))
    return list(by_place.values())


def _underlined(diagnostic: Diagnostic, line: str) -> Diagnostic:
    """Where the length is not given, it is that of the name in the message, or else of the key or value there."""
    if diagnostic.length:
        return diagnostic
    rest = line[diagnostic.span.column - 1 : diagnostic.span.column + 199]
    quoted = [name for text in re.findall(r"`([^`]+)`", diagnostic.message) for name in (text, text.rpartition(".")[2])]
    token = _TOKEN.match(rest)
    lengths = [len(name) for name in quoted if rest.startswith(name)]
    return diagnostic._replace(length=max(lengths[0] if lengths else token.end() if token else len(rest.rstrip()), 1))
