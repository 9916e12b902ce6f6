"""YAML values that remember where they were written.

Whoever makes one fills it with `put`. After that it is shared and never changes: `changed` gives a copy.
"""

from collections.abc import Container, Iterable, Mapping
from typing import Any

from anima_engine.base.diagnostics import Report, Span
from anima_engine.base.numerals import as_typed

_LONGEST_REST = 4_000


class Text(str):
    """A string, with the source that it was read from."""

    span: Span
    raw: str
    ending = "", 0  # its last line, which all the values on that line share, and where in it this one ends

    @classmethod
    def at(cls, value: str, span: Span, raw: str | None = None) -> "Text":
        text = cls(value)
        text.span, text.raw = span, value if raw is None else raw
        return text

    @property
    def rest(self) -> str:
        """What follows it on its last line, as far as a slip could matter."""
        line, column = self.ending
        return line[column : column + _LONGEST_REST]

    def width(self, start: int, end: int) -> int:
        """How much of the file a part of the text takes up, as far as the end of its first line."""
        first, last = self.locate(start), self.locate(max(end - 1, start))
        return last.column - first.column + 1 if first.line == last.line else 0

    def locate(self, offset: int) -> Span:
        """Where a character stands in the file, whatever quotes, escapes and folding did to it."""
        raw = self.raw
        if not raw:  # it was not typed, but stands for something that was
            return self.span
        if raw == self and "\n" not in raw and self[offset : offset + 1].strip():
            return Span(self.span.file, self.span.line, self.span.column + offset)
        position = raw.find("\n") + 1 if raw[:1] in "|>" else int(raw[:1] in "'\"" and raw != self)
        found = position
        for character in self[: offset + 1]:
            if not character.isspace() and (index := raw.find(character, position)) >= 0:
                found, position = index, index + 1
        if offset >= len(self):
            found = position
        line_start = raw.rfind("\n", 0, found) + 1
        column = found - line_start + (1 if line_start else self.span.column)
        return Span(self.span.file, self.span.line + raw.count("\n", 0, found), column)


class Map(dict[Any, Any]):
    """A mapping. Its keys know their own places; `spans` holds those of the values."""

    def __init__(self, span: Span) -> None:
        super().__init__()
        self.span = span
        self.spans: dict[str, Span] = {}
        # Keys whose values were faulty and have been reported and taken out.
        self.faulty: frozenset[str] = frozenset()

    def put(self, key: Text, value: Any, span: Span) -> None:
        self[key] = value
        self.spans[key] = span

    def changed(self, values: Mapping[Any, Any], without: Container[str] = ()) -> "Map":
        """A copy, with some values in place of its own or after them."""
        copy = Map(self.span)
        copy.update((key, value) for key, value in {**self, **values}.items() if key not in without)
        copy.spans, copy.faulty = dict.fromkeys(values, self.span) | self.spans, self.faulty
        return copy

    def with_faulty(self, keys: Iterable[str]) -> "Map":
        copy = self.changed({})
        copy.faulty = self.faulty.union(keys)
        return copy

    def key(self, name: str) -> Text:
        key: Text = next(key for key in self if key == name)
        return key


class Seq(list[Any]):
    def __init__(self, span: Span, values: Iterable[Any] = (), spans: Iterable[Span] = ()) -> None:
        super().__init__(values)
        self.span, self.spans = span, list(spans)

    def put(self, value: Any, span: Span) -> None:
        self.append(value)
        self.spans.append(span)


def _as_text(value: Any, span: Span) -> Text:
    """YAML has already made `true`, `3` or `[a, b]` into something else."""
    if isinstance(value, Text):
        return value
    if isinstance(value, Seq):
        return Text.at(f"[{', '.join(map(_as_text, value, value.spans))}]", span, "")
    return Text.at(as_typed(value) if isinstance(value, float) else str(value).lower(), span)


def text_at(parent: Map, key: str) -> Text:
    """A value as the text of a condition."""
    return _as_text(parent[key], parent.spans[key])


def section(parent: Map, key: str) -> Map:
    """A mapping that may have been left out."""
    value = parent.get(key)
    return value if isinstance(value, Map) else Map(parent.span)


def span_at(document: Map, path: Iterable[Any]) -> Span:
    value: Any = document
    span = document.span
    for key in path:
        span, value = value.spans[key], value[key]
    return span


def report_unsound(found: Iterable[tuple[Iterable[Any], str, str]], document: Map, code: str, report: Report) -> None:
    """Each has a path in the document, a message and a help line."""
    for path, message, help in found:
        report.add(span_at(document, path), code, message, help)


def texts_at(holder: Map, key: str) -> list[Text]:
    """A condition, or each of a list of them."""
    written = holder.get(key)
    if not isinstance(written, Seq):
        return [text_at(holder, key)] if key in holder else []
    return [*map(_as_text, written, written.spans)]
