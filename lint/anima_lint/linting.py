"""Lints a content folder: first the compiler's errors, and once there are none, the checks of meaning."""

import re
import time
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from anima_engine.base.diagnostics import Diagnostic, Report, Span
from anima_engine.base.encodings import decode
from anima_engine.base.files import BUNDLED_CONTENT
from anima_engine.compiler.pipeline import Analysis, analyse
from anima_engine.compiler.source import overlay
from anima_engine.compiler.source.files import BUNDLED_PREFIX, SERVER_SETTING, Source, read_layers
from anima_engine.compiler.source.results import between_processes
from anima_engine.compiler.source.workspace import Workspace, query, stamp_of, summary
from anima_lint.checks import CHECKS, SUBJECTS
from anima_lint.project import (
    FOLDER,
    MAPS,
    PERSONA,
    POPULATION,
    PROCEDURE,
    PROFESSION,
    Project,
    Subject,
    is_own,
    subjects,
)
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
    with between_processes(folder):
        return with_warnings(errors_in(folder, edited, maps))


def errors_in(folder: Path, edited: Mapping[str, bytes] | None = None, maps: Path | None = None) -> Findings:
    report = Report()
    own, bundled = read_layers(folder, report)
    edited = edited or {}
    own = [each._replace(data=edited[each.file]) if each.file in edited else each for each in own]
    unwritten = sorted(edited.keys() - {source.file for source in own})  # a repair can add a rule file
    own += [
        Source(file=file, kind="rules", id=Path(file).stem, data=edited[file])
        for file in unwritten
        if file.startswith("rules/")
    ]
    analysis = analyse(own, bundled, report)
    findings = Findings(folder, [], {source.file: source.data or b"" for source in (*own, *bundled)}, analysis, maps)
    return _with(findings, at_their_cause(analysis.mistakes, lambda: {it.file: findings.lines(it.file) for it in own}))


def with_warnings(findings: Findings) -> Findings:
    """There are none until the errors have been mended."""
    if findings.diagnostics:
        return findings
    work = findings.analysis.work
    work.give(MAPS, findings.maps, stamp_of(ascii(findings.maps and _state_of(findings.maps)).encode()))
    own = (file for file in findings.data if overlay.is_own(file))
    commented = {file: findings.lines(file) for file in own if "anima:" in decode(findings.data[file])}
    return _with(findings, suppress(_warnings(work), commented, CHECKS))


def _state_of(maps: Path) -> object:
    """As far as the map's own reader looks."""
    try:
        files = {each.name: each.stat() for each in sorted(maps.iterdir())}
        return maps.resolve(), [(name, each.st_size, each.st_mtime_ns) for name, each in files.items()]
    except OSError:  # the reader will say what is wrong, if it matters
        return time.time_ns()


def _with(findings: Findings, found: Iterable[Diagnostic]) -> Findings:
    return findings._replace(diagnostics=[_underlined(each, findings.line(each.span)) for each in sorted(set(found))])


@summary
def _found_by(work: Workspace, kind: str, id: str, *codes: str) -> list[Diagnostic]:
    project = Project(work, Subject(kind, id))
    found = (warning._replace(code=code) for code in codes for warning in CHECKS[code](project))
    return [each for each in found if is_own(each.span) or each.code == "wrong-place"]  # on a shard's own map


@query
def _warnings(work: Workspace) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    for kind in (PERSONA, PROFESSION, PROCEDURE, POPULATION):
        codes = [code for code in CHECKS if kind in SUBJECTS[code]]
        found += (each for id in subjects(work, kind) for each in _found_by(work, kind, id, *codes))
    found += (each for code in CHECKS if FOLDER in SUBJECTS[code] for each in _found_by(work, FOLDER, "", code))
    rank = {code: place for place, code in enumerate(CHECKS)}
    by_place: dict[Span, Diagnostic] = {}
    for each in sorted(found, key=lambda each: rank[each.code]):
        by_place.setdefault(each.span, each)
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
