"""Bytes to positioned values. YAML 1.1's guesses are left out: `no`, `on` and `18:30` are text."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import Any

import yaml

from anima_engine.base import encodings, limits, units
from anima_engine.base.diagnostics import DECIMAL_COMMA, Edit, Mistake, Span, spaced_unit
from anima_engine.base.numerals import unclear_number
from anima_engine.compiler.source import split_text
from anima_engine.compiler.source.nodes import Map, Seq, Text
from anima_engine.compiler.source.yaml_mistakes import indent_of, missing_space, quoted, slip_near, unquoted_speech

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_HEX = re.compile(r"0x[0-9a-fA-F]{1,15}")
_DECIMAL = re.compile(r"[-+]?(?:[0-9]{1,18}\.[0-9]*|\.[0-9]+)")
_NUMBER_LIKE = re.compile(r"[-+]?[0-9]+(?:[^0-9A-Za-z:][0-9]+|(?:ms|s|m|h)[0-9]+)+(?:%|ms|s|m|h)?")
_WITH_A_COMMA = re.compile(r"[-+]?[0-9][0-9.]*(?:,[0-9]+)+(?:\.[0-9]+)?(?:%|ms|s|m|h)?")
_IN_NUMBER = re.compile(r"(?<=[0-9],)")
_IN_CURLY_QUOTES = re.compile("[\u201c\u201e][^\u201c\u201d]*[\u201d\u201c]|\u2018[^\u2018]*\u2019")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_QUOTE_IT = 'Put the whole value in quotes, as in: when: "!me.dead"'
_LOSES_IT = "YAML drops a `!` at the start of a value."
_INDENT_IT = "Line up entries of one list or section, using spaces."
# The parser's words for a problem, and ours.
_EXPLANATIONS = [
    (
        "mapping values are not allowed",
        "A `:` is out of place here.",
        f"{_INDENT_IT} If a value has `: ` in it, put the value in quotes.",
    ),
    ("could not find expected ':'", "This line has no `:` after its key.", "Write it as `key: value`."),
    ("cannot start any token", "A value cannot start with this character.", "Put the value in quotes."),
    (
        "quoted scalar",
        "A quote is not closed here, or there is a stray backslash.",
        "Close the quote. If you mean a backslash, write it twice.",
    ),
    (
        "flow ",
        "A bracket is not closed, or a comma is missing.",
        "Write [a, b] or {key: value}. Inside those, put quotes round any value that has , or [ in it.",
    ),
    ("tag", _LOSES_IT, _QUOTE_IT),
    ("block ", "This does not fit with the lines above.", f"{_INDENT_IT} Quotes must go round a whole value."),
]


def load(data: bytes, file: str) -> Any:
    """The one document in a file, or None if it is empty."""
    text = _decode(data, file)
    builder = _Builder(text, file)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        raise builder.explain(error) from None


def _decode(data: bytes, file: str) -> str:
    advice = "Save the file as plain text, with the encoding UTF-8."
    try:
        text = encodings.text_of(data, "strict")
    except UnicodeDecodeError as error:
        span = _span_after(error.object[: error.start].decode(error.encoding), file)
        cause = "not text" if b"\0" in data else "not in UTF-8; it may be in Windows-1252, which Notepad calls ANSI"
        raise Mistake(span, "bad-encoding", f"This file is {cause}.", advice) from None
    if found := _UNPRINTABLE.search(text):
        span = _span_after(text[: found.start()], file)
        raise Mistake(span, "bad-encoding", "This file holds a character that is not text.", advice)
    return text


def _span_after(text: str, file: str) -> Span:
    return Span(file, text.count("\n") + 1, len(text) - text.rfind("\n"))


def _too_deep(span: Span) -> Mistake:
    message = f"This is nested past the limit of {limits.NESTING} levels."
    return Mistake(span, "past-limit", message, "Move the inner part to a file of its own.")


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self._file = file
        self._lines = _LINE_BREAK.split(text)
        self._events: Iterator[Any] = yaml.parse(text, Loader=LOADER)
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._nodes = 0
        self._deepest = 0

    def document(self) -> Any:
        next(self._events)
        if isinstance(next(self._events), yaml.StreamEndEvent):
            return None
        value = self._value(next(self._events), 1)
        next(self._events)
        if not isinstance(after := next(self._events), yaml.StreamEndEvent):
            message = "This line starts a second YAML document, and a file can have only one."
            raise Mistake(self._span(after.start_mark), "bad-yaml", message, "Move what follows to a file of its own.")
        return value

    def explain(self, error: yaml.MarkedYAMLError) -> Mistake:
        said = f"{error.context} {error.problem}"
        starts_earlier = any(words in said for words in ("simple key", "quoted scalar", "flow "))
        span = self._span(error.context_mark if starts_earlier and error.context_mark else error.problem_mark)
        if "nesting depth" in said:  # the parser looked ahead and met a limit of its own first
            return _too_deep(span)
        stop = self._span(error.problem_mark)
        if slip := slip_near(span, self._lines) or self._cut_speech(span) or self._cut_speech(stop):
            return slip
        if (slipped := self._misaligned(span)) != span:
            return Mistake(slipped, "bad-yaml", "This is not indented like the lines that follow.", _INDENT_IT)
        for words, message, advice in _EXPLANATIONS:
            if words in said:
                return Mistake(span, "bad-yaml", message, advice)
        return Mistake(span, "bad-yaml", "This cannot be read as YAML.", "Put the value in quotes.")

    def _cut_speech(self, span: Span) -> Mistake | None:
        *above, line = self._lines[: span.line]
        depth = sum(each.count("[") + each.count("{") - each.count("]") - each.count("}") for each in above)
        return unquoted_speech(span, line, depth > 0)

    def _misaligned(self, span: Span) -> Span:
        """YAML stops at the first line that it cannot fit in, which may be the one after the line that slipped."""
        lines = self._lines
        above = [number for number in range(min(span.line, len(lines)) - 1) if lines[number].split("#")[0].strip()][-2:]
        if not above or (len(above) == 2 and not re.search(r":\s*(&\w+\s*|[>|]-?\s*)?(#.*)?$", lines[above[0]])):
            return span
        # The line above is the first of its block, so it is what set the indentation that this one does not fit.
        usual = indent_of(lines[above[0]]) + 2 if len(above) == 2 else 0
        if indent_of(lines[above[-1]]) != usual and self._mends(above[-1], usual):
            return Span(self._file, above[-1] + 1, indent_of(lines[above[-1]]) + 1)
        return span

    def _mends(self, number: int, indent: int) -> bool:
        """Whether the file reads once one line is indented differently."""
        mended = " " * indent + self._lines[number].lstrip()
        try:
            text = "\n".join([*self._lines[:number], mended, *self._lines[number + 1 :]])
            return all(islice(yaml.parse(text, Loader=LOADER), limits.NODES))
        except yaml.YAMLError:
            return False

    def _span(self, mark: Any) -> Span:
        return Span(self._file, mark.line + 1, mark.column + 1)

    def _value(self, event: Any, depth: int) -> Any:
        span = self._span(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                advice = f"Mark an earlier value with &{event.anchor}, or put this one in quotes."
                raise Mistake(span, "bad-yaml", f"`*{event.anchor}` refers to nothing.", advice)
            value, nodes, height = self._anchors[event.anchor]
            self._count(span, nodes, depth + height)
            return value
        if event.tag is not None:
            raise slip_near(span, self._lines) or Mistake(span, "needs-quotes", _LOSES_IT, _QUOTE_IT)
        nodes_before = self._nodes
        deepest_before = self._deepest
        self._deepest = 0
        self._count(span, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(span, depth, bool(event.flow_style))
        else:
            value = self._mapping(span, depth, bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = value, self._nodes - nodes_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _count(self, span: Span, nodes: int, depth: int) -> None:
        self._nodes += nodes
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise _too_deep(span)
        if self._nodes > limits.NODES:
            message = f"This file has more than the limit of {limits.NODES:,} values, counting aliases in full."
            raise Mistake(span, "past-limit", message, "Split it into several files.")

    def _text(self, event: Any) -> Text:
        start, end = event.start_mark, event.end_mark
        if start.line == end.line:
            raw = self._lines[start.line][start.column : end.column]
        else:
            raw = "\n".join(self._lines[start.line : end.line + 1])[start.column :]
        text = Text.at(unicodedata.normalize("NFC", event.value), self._span(start), raw)  # as ids are
        if end.line < len(self._lines):
            text.ending = self._lines[end.line], end.column
        return text

    def _scalar(self, event: Any) -> Any:
        value = event.value
        if not event.style:
            if value.lower() in _WORDS:
                return _WORDS[value.lower()]
            if _NUMBER_LIKE.fullmatch(value) and not ("," in value and " " in value):  # those are an outline's corners
                self._check_number(value, self._span(event.start_mark))
            if _WHOLE.fullmatch(value):
                return int(value)
            if _HEX.fullmatch(value):
                return int(value, 16)
            if _DECIMAL.fullmatch(value):
                return float(value)
            if units.SPACED.fullmatch(value.removeprefix("-")) and event.start_mark.line == event.end_mark.line:
                span, joined = self._span(event.start_mark), "".join(value.split())
                raise Mistake(span, *spaced_unit(joined), len(value), (Edit(span, len(value), joined),))
            if _IN_CURLY_QUOTES.fullmatch(value):
                span, fix = self._span(event.start_mark), quoted(value[1:-1])
                edits = (Edit(span, len(value), fix),) if event.start_mark.line == event.end_mark.line else ()
                message = "These are curly quotes from a word processor, and YAML does not treat them as quotes."
                raise Mistake(span, "curly-quotes", message, f"Use straight ones: {fix}", len(value), edits)
        return self._text(event)

    def _check_number(self, value: str, span: Span) -> None:
        if _WITH_A_COMMA.fullmatch(value):
            raise Mistake(span._replace(column=span.column + value.index(",")), *DECIMAL_COMMA, 1)
        if unclear := unclear_number(value):
            at, length = span._replace(column=span.column + unclear.start), unclear.end - unclear.start
            is_as_typed = self._lines[span.line - 1][span.column - 1 :].startswith(value)
            fix = (Edit(at, length, unclear.cure),) if unclear.cure and is_as_typed else ()
            raise Mistake(at, "unclear-number", unclear.message, unclear.advice, length, fix)

    def _sequence(self, span: Span, depth: int, is_flow: bool) -> Seq:
        sequence = Seq(span)
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            sequence.put(self._value(event, depth + 1), self._span(event.start_mark))
            if is_flow:
                split_text.check_closed(sequence[-1])
        if is_flow:
            split_text.check_numbers(sequence, self._lines[span.line - 1])
        return sequence

    def _mapping(self, span: Span, depth: int, is_flow: bool) -> Map:
        mapping = Map(span)
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent) or event.tag is not None:
                message = "A key must be plain text."
                raise Mistake(self._span(event.start_mark), "bad-yaml", message, "Put it in quotes.")
            key = self._text(event)
            if key in mapping:
                first = mapping.key(key).span
                message = f"`{key}` is already set on line {first.line}."
                raise Mistake(key.span, "repeated-key", message, "Remove or rename one of the two.", also=(first,))
            if ":" in key and key.rest.lstrip()[:1] in (",", "}"):
                raise missing_space(key.locate(key.index(":")))
            is_glued = key[:1].isdigit() and _IN_NUMBER.match(self._lines[key.span.line - 1], key.span.column - 1)
            if is_glued and not any(" " in str(each) for each in [*mapping.values()][-1:]):
                raise Mistake(key.span._replace(column=key.span.column - 1), *DECIMAL_COMMA, 1)
            if is_flow:
                split_text.check_stray_key(mapping, key)
            self._count(key.span, 1, depth)
            event = next(self._events)
            value = self._value(event, depth + 1)
            if is_flow:
                split_text.check_closed(value)
            if isinstance(event, yaml.SequenceStartEvent) and event.flow_style:
                split_text.check_list(key, value)
            mapping.put(key, value, self._span(event.start_mark))
        return mapping
