"""Writes findings out, for people and for tools."""

import json
import unicodedata
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from anima_engine import __version__
from anima_engine.base.diagnostics import Diagnostic, Span
from anima_engine.base.words import counted
from anima_lint.linting import Findings

_WIDEST = 110
_MOST_SHOWN = 200


def page_of(code: str) -> str:
    return f"anima explain {code}"


def _columns(text: str) -> int:
    wide = (2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text if not unicodedata.combining(each))
    return sum(wide)


def _excerpt(findings: Findings, span: Span, length: int, mark: str, gutter: int) -> Iterator[str]:
    yield f"{'':{gutter}}--> {findings.path(span.file).as_posix()}:{span.line}:{span.column}"
    line = "".join(each if each.isprintable() else " " for each in findings.line(span)[: span.column + 2 * _WIDEST])
    if line.strip():
        start = max(span.column - _WIDEST // 2, 0) if len(line) > _WIDEST else 0
        before, shown = line[start : span.column - 1], line[start : start + _WIDEST]
        marks = mark * max(_columns(shown[len(before) :][:length]), 1)
        yield f"{span.line:>{gutter}} | {shown}"
        yield f"{'':{gutter}} | {' ' * _columns(before)}{marks}"


def as_text(findings: Findings) -> list[str]:
    lines, found = [], findings.diagnostics
    for each in found[:_MOST_SHOWN]:
        gutter = len(str(max(span.line for span in (each.span, *each.also))))
        lines.append(f"{each.severity}[{each.code}]: {each.message}")
        lines += _excerpt(findings, each.span, each.length, "^", gutter)
        for span in each.also:
            key = findings.line(span)[span.column - 1 :].partition(":")[0]
            lines += _excerpt(findings, span, len(key), "-", gutter)
        lines += [f"{'':{gutter}} = help: {each.help}", f"{'':{gutter}} = more: {page_of(each.code)}", ""]
    return [*lines, summary(found)]


def summary(found: list[Diagnostic]) -> str:
    counts = {severity: sum(each.severity == severity for each in found) for severity in ("error", "warning")}
    told = " and ".join(counted(count, severity) for severity, count in counts.items() if count)
    fixable = sum(bool(each.fix) for each in found)
    if not found:
        return "No mistakes found."
    return f"Found {told}. `anima lint --fix` can repair {fixable}." if fixable else f"Found {told}."


def as_records(findings: Findings) -> list[dict[str, Any]]:
    return [
        {
            "file": findings.path(each.span.file).as_posix(),
            "line": each.span.line,
            "column": each.span.column,
            "end_column": each.span.column + each.length,
            "code": each.code,
            "severity": each.severity,
            "message": each.message,
            "help": each.help,
            "fixable": bool(each.fix),
        }
        for each in findings.diagnostics
    ]


def as_json(findings: Findings) -> list[str]:
    return json.dumps(as_records(findings), indent=2).split("\n")


def as_github(findings: Findings) -> list[str]:
    def escaped(text: str, also: str = "") -> str:
        return "".join(f"%{ord(each):02X}" if each in "%\r\n" + also else each for each in text)

    return [
        f"::{each['severity']} file={escaped(each['file'], ':,')},line={each['line']},col={each['column']},"
        f"endColumn={each['end_column']},title={each['code']}::{escaped(each['message'] + chr(10) + each['help'])}"
        for each in as_records(findings)
    ]


def as_sarif(findings: Findings) -> list[str]:
    records = as_records(findings)
    results = []
    for each, diagnostic in zip(records, findings.diagnostics, strict=True):
        path = findings.path(diagnostic.span.file)
        place = {
            "artifactLocation": {"uri": path.as_uri() if path.is_absolute() else quote(each["file"])},
            "region": {"startLine": each["line"], "startColumn": each["column"], "endColumn": each["end_column"]},
        }
        message, locations = {"text": f"{each['message']} {each['help']}"}, [{"physicalLocation": place}]
        results.append({"ruleId": each["code"], "level": each["severity"], "message": message, "locations": locations})
    codes = sorted({each["code"] for each in records})
    rules = [{"id": code, "help": {"text": f"Run: {page_of(code)}"}} for code in codes]
    tool = {"driver": {"name": "anima", "version": __version__, "rules": rules}}
    run = {"tool": tool, "columnKind": "unicodeCodePoints", "results": results}
    return json.dumps({"version": "2.1.0", "runs": [run]}, indent=2).split("\n")


FORMATS = {"text": as_text, "json": as_json, "github": as_github, "sarif": as_sarif}
