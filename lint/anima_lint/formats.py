"""Writes diagnostics out."""

import json

from anima_engine.diagnostics import Diagnostic


def as_text(diagnostics: list[Diagnostic]) -> list[str]:
    lines = []
    for each in diagnostics:
        lines += [f"{each.span}: {each.severity}[{each.code}]: {each.message}", f"  help: {each.help}", ""]
    count = len(diagnostics)
    return [*lines, f"Found {count} mistake{'s' * (count != 1)}." if count else "No mistakes found."]


def as_json(diagnostics: list[Diagnostic]) -> str:
    entries = [
        {
            **each.span._asdict(),
            "code": each.code,
            "severity": each.severity,
            "message": each.message,
            "help": each.help,
        }
        for each in diagnostics
    ]
    return json.dumps(entries, indent=2)
