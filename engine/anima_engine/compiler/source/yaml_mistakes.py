"""Recognises the usual slips behind a file that YAML cannot read, from the text of the line."""

import re
from collections.abc import Iterator

from anima_engine.base.diagnostics import Edit, Mistake, Span

_CONDITION = re.compile(r"(\s*(?:when|until|needs|progress|where|score|keep_until|from):\s+)(\S.*?)(\s+#.*|\s*)$")
_GLUED = re.compile(r"(\s*[A-Za-z_]\w*:)([^ \t:/])")
# What YAML makes of a condition, by how it starts or what it holds.
_MISREADINGS = [
    (re.compile(r"!"), "A `!` at the start has a special meaning in YAML, so it would be dropped from the condition."),
    (
        re.compile(r"""('[^']*'|"[^"]*")\s*\S"""),
        "When a value starts with a quote, YAML expects the quotes to go round the whole value.",
    ),
    (re.compile(r"\[.*\]\s*\S"), "When a value starts with `[`, YAML reads it as a list and not as a condition."),
    (re.compile(r"""[^'"{|>].*[?'"].*: """), "This condition has a `: ` in it, which YAML reads as the end of a key."),
]
_STRING = r'"(?:\\.|[^"\\])*"'
_PASSED_OVER = re.compile(rf"""{_STRING}|'(?:''|[^'])*'|#.*|[-:,\s]""")
# The pieces of a value that has no quotes round it, as its author meant them. The first is a line of speech.
_PIECE = re.compile(rf"""({_STRING})|'[^'"]*'|\([^()"]*\)|\[[^\[\]"]*\]|:(?=\S)|\s(?!#)|[^\s:,\[\]{{}}"]""")
_LONGEST_LINE = 4_000
_STEP_START = re.compile(r"[a-z]+ ")


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def quoted(value: str) -> str:
    return f'"{value}"' if '"' not in value and "\\" not in value else "'" + value.replace("'", "''") + "'"


def _bare_values(line: str, depth: int) -> Iterator[tuple[int, str, bool]]:
    """Where each starts, its text, and whether it stands between brackets."""
    at = 0
    while at < len(line):
        if line[at] in "[]{}":
            depth += 1 if line[at] in "[{" else -1
            at += 1
        elif passed := _PASSED_OVER.match(line, at):
            at = passed.end()
        else:
            start = at
            while at < len(line) and ((piece := _PIECE.match(line, at)) or (depth <= 0 and line[at] in ",[]{}")):
                at = piece.end() if piece else at + 1
            if line[at : at + 1] == '"':
                return  # it is never closed
            yield start, line[start:at].rstrip(), depth > 0
            at = max(at, start + 1)


def unquoted_speech(span: Span, line: str, is_in_brackets: bool = False) -> Mistake | None:
    """YAML heeds only quotes that go round a whole value, so it cuts `say "Well: no"` at the colon.

    `is_in_brackets` is for brackets that were opened on an earlier line.
    """
    fixes, marks = [], []
    for start, value, is_enclosed in _bare_values(line[:_LONGEST_LINE], int(is_in_brackets)):
        spoken = "".join(piece[1] or "" for piece in _PIECE.finditer(value))
        if _STEP_START.match(value) and (mark := re.search(r": |[,\[\]{}]" if is_enclosed else ": ", spoken)):
            fixes.append(Edit(Span(span.file, span.line, start + 1), len(value), quoted(value)))
            marks.append(mark[0].strip())
    if not fixes:
        return None
    for at, length, cure in reversed(fixes):
        line = line[: at.column - 1] + cure + line[at.column - 1 + length :]
    message = f"YAML takes the `{marks[0]}` in these words for its own, since only a part of the step is in quotes."
    advice = f"Put the whole step in single quotes: {line.strip()}"
    return Mistake(fixes[0].span, "needs-quotes", message, advice, fixes[0].length, tuple(fixes))


def slip_near(span: Span, lines: list[str]) -> Mistake | None:
    line = lines[min(span.line, len(lines)) - 1]
    if re.match(r" *\t", line):
        return _tabs(span, lines)
    if line.startswith("```"):
        message = "This line is not YAML. It was copied from the page along with the example."
        return Mistake(span, "bad-yaml", message, "Remove it.")
    if found := _CONDITION.match(line):
        for pattern, message in _MISREADINGS:
            if pattern.match(found[2]):
                at, cure = Span(span.file, span.line, found.start(2) + 1), quoted(found[2])
                following = lines[span.line] if span.line < len(lines) else ""
                has_an_open_quote = found[2].count("'") % 2 or found[2].count('"') % 2
                if has_an_open_quote or indent_of(following.rstrip()) > indent_of(line):
                    return Mistake(at, "needs-quotes", message, "Put the whole condition in quotes.", len(found[2]))
                fix = Edit(at, len(found[2]), cure)
                return Mistake(at, "needs-quotes", message, f"Put it in quotes: {cure}", len(found[2]), (fix,))
    # Without its space, a key is text that runs on into the next line, and that is where YAML stops.
    for number in (span.line, span.line - 1):
        found = _GLUED.match(lines[number - 1]) if 0 < number <= len(lines) else None
        if found and indent_of(found.string) <= indent_of(line):  # a line further in may be prose
            return missing_space(Span(span.file, number, found.end(1)), found[2])
    return None


def missing_space(colon: Span, following: str = "") -> Mistake:
    if following.isspace():
        message = "The space after this `:` is not an ordinary space. It was probably copied from a web page."
        return Mistake(colon, "missing-space", message, "Type the space again.", 2, (Edit(colon, 2, ": "),))
    message = "There must be a space after this `:`."
    return Mistake(colon, "missing-space", message, "Write `key: value`.", 1, (Edit(colon, 1, ": "),))


def _tabs(span: Span, lines: list[str]) -> Mistake:
    # Beside lines indented with spaces, there is no telling how wide a tab was meant to be.
    only_tabs = not any(re.match(r"\t* +\S", line) for line in lines)
    depths = [(number, len(line) - len(line.lstrip("\t"))) for number, line in enumerate(lines, 1)]
    fixes = tuple(Edit(Span(span.file, number), tabs, "    " * tabs) for number, tabs in depths if tabs and only_tabs)
    at = Span(span.file, span.line)
    return Mistake(at, "tab-indent", "This line is indented with a tab.", "Indent with spaces.", 1, fixes)
