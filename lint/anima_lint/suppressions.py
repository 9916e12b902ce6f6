"""Comments that allow a warning: `# anima: allow CODE because REASON`."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from anima_engine.base.diagnostics import Diagnostic, Span, did_you_mean
from anima_engine.compiler.source.yaml_mistakes import indent_of

_COMMENT = re.compile(r"(?:^|\s)(#\s*anima:\s*(.*))")
_FORM = re.compile(r"allow\s+([\w-]+(?:\s*,\s*[\w-]+)*)(?:\s+because\s+(\S.*))?")
_USAGE = "Write it as: # anima: allow CODE because REASON"
_NO_REASON = "This comment does not say why the warning is allowed."
_UNCLEAR = "Anima does not understand this comment."


class _Allowance(NamedTuple):
    span: Span
    code: str
    lines: range


def _is_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def _covered(lines: list[str], number: int) -> range:
    """Its own line, or the next if it stands alone, with all that is indented under that."""
    first = next((each for each in range(number, len(lines)) if _is_content(lines[each])), number)
    after = (each for each in range(first + 1, len(lines)) if _is_content(lines[each]))
    end = next((each for each in after if indent_of(lines[each]) <= indent_of(lines[first])), len(lines))
    return range(number + 1, end + 1)


def _read(file: str, lines: list[str], codes: Collection[str]) -> Iterator[_Allowance | Diagnostic]:
    for number, line in enumerate(lines):
        if not (comment := _COMMENT.search(line)) or line[: comment.start()].count('"') % 2:
            continue
        span, spec = Span(file, number + 1, comment.start(1) + 1), _FORM.fullmatch(comment[2].strip())
        if not spec or not spec[2]:
            yield Diagnostic(
                span, "bad-suppression", _NO_REASON if spec else _UNCLEAR, _USAGE, len(comment[1]), severity="warning"
            )
            continue
        for code in re.split(r"\s*,\s*", spec[1]):
            if code in codes:
                yield _Allowance(span, code, _covered(lines, number))
            else:
                message = f"No warning is called `{code}`. Only warnings can be allowed, not errors."
                advice = did_you_mean(code, codes)
                yield Diagnostic(span, "bad-suppression", message, advice, len(comment[1]), severity="warning")


def suppress(warnings: list[Diagnostic], files: Mapping[str, list[str]], codes: Collection[str]) -> list[Diagnostic]:
    found = [each for file, lines in files.items() for each in _read(file, lines, codes)]
    left, hidden = [each for each in found if isinstance(each, Diagnostic)], set()
    by_line: dict[tuple[str, str, int], list[Diagnostic]] = {}
    for each in warnings:
        by_line.setdefault((each.code, each.span.file, each.span.line), []).append(each)
    for span, code, lines in (each for each in found if isinstance(each, _Allowance)):
        matching = {each for line in lines for each in by_line.get((code, span.file, line), ())}
        hidden |= matching
        if not matching:
            message = f"There is no `{code}` warning here to allow."
            left.append(Diagnostic(span, "unused-suppression", message, "Remove the comment.", severity="warning"))
    return [*left, *(each for each in warnings if each not in hidden)]
