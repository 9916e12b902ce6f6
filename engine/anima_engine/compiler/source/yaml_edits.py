"""Changes a YAML text by splicing, so that every other byte stays. Libraries that load and dump a whole file lay it out
afresh. Lines must end as `encodings.text_of` gives them."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from operator import getitem
from os.path import commonprefix
from typing import Any, Literal

import yaml

from anima_engine.base.diagnostics import AnimaError, Mistake
from anima_engine.base.numerals import as_typed
from anima_engine.compiler.source import yaml_loader

Path = list[str | int]
Action = Literal["set", "remove", "rename", "move", "rewrite"]
_BEGINNINGS: Any = yaml.NodeEvent  # untyped, since its marks are declared as optional


class UnsafeEdit(AnimaError):
    """The text would not mean what was asked for, so it has to be changed by hand."""


@dataclass
class _Entry:
    key: str | int
    start: int  # of its key, or its dash
    key_end: int
    value: "_Node"


@dataclass
class _Node:
    start: int
    end: int
    is_flow: bool = False
    anchor: str = ""
    entries: list[_Entry] = field(default_factory=list)  # none for a scalar or an alias


def values_of(text: str) -> Any:
    """As the compiler reads them."""
    return json.loads(json.dumps(yaml_loader.load(text.encode(errors="replace"), "")))


def _node(event: Any, events: Iterator[Any], text: str) -> _Node:
    start, end = event.start_mark.index, event.end_mark.index
    anchor = "" if isinstance(event, yaml.AliasEvent) else event.anchor or ""
    node = _Node(start, start + len(text[start:end].rstrip()), anchor=anchor)
    if not isinstance(event, yaml.CollectionStartEvent):
        return node
    node.is_flow, is_list = bool(event.flow_style), isinstance(event, yaml.SequenceStartEvent)
    while isinstance(inner := next(events), _BEGINNINGS):
        at = inner.start_mark.index
        if is_list:
            dash = at if node.is_flow else text.rindex("-", 0, at)
            node.entries.append(_Entry(len(node.entries), dash, at, _node(inner, events, text)))
        else:
            node.entries.append(_Entry(inner.value, at, inner.end_mark.index, _node(next(events), events, text)))
    node.end = inner.end_mark.index if node.is_flow else node.entries[-1].value.end
    return node


def _tree(text: str) -> _Node:
    events = yaml.parse(text, Loader=yaml_loader.LOADER)
    first = next((each for each in events if isinstance(each, yaml.NodeEvent)), None)
    return _node(first, events, text) if first else _Node(len(text), len(text))


def path_at(text: str, line: int, column: int) -> Path:
    """Of the innermost entry that holds a place in the text."""
    index, path = sum(len(each) + 1 for each in text.split("\n")[: line - 1]) + column - 1, Path()
    with suppress(yaml.YAMLError, AttributeError):
        node = _tree(text)
        while entry := next((each for each in node.entries if each.start <= index <= each.value.end), None):
            path, node = [*path, entry.key], entry.value
    return path


class _Quoted(str):
    """A text that could be taken for the rest of its neighbour's sentence."""


def _in_quotes(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _in_quotes(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_in_quotes(each) for each in value]
    return _Quoted(value) if isinstance(value, str) else value


def inline(value: Any, in_flow: bool = False) -> str:
    """On one line, with quotes only where they are needed."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key, True)}: {inline(each, True)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(each, True) for each in value) + "]"
    with suppress(Mistake):
        is_bare = type(value) is str and not (in_flow and "?" in value)  # some parsers refuse that between brackets
        if is_bare and values_of(f"{{k: {value}}}" if in_flow else f"k: {value}") == {"k": value}:
            return str(value)
    if isinstance(value, str) and '"' in value and "'" not in value and value.isprintable():
        return f"'{value}'"
    if isinstance(value, float):
        return as_typed(value)
    return json.dumps(value, ensure_ascii=False)


def document(values: dict[str, Any]) -> str:
    return "".join(f"{key}: {inline(each)}\n" for key, each in values.items())


def _is_same(one: Any, other: Any) -> bool:
    """To `==`, 1 is true and 0 is false."""
    if one != other:
        return False
    if isinstance(one, dict):
        return all(_is_same(each, other[key]) for key, each in one.items())
    if isinstance(one, list):
        return all(map(_is_same, one, other))
    return isinstance(one, bool) == isinstance(other, bool)


def _changed(held: Any, action: Action, path: Path, value: Any) -> Any:
    if not path:
        return value
    key, is_list = path[0], isinstance(path[0], int)
    entries: list[tuple[Any, Any]] = list(enumerate(held or ()) if is_list else (held or {}).items())
    at = next((number for number, (each, _) in enumerate(entries) if each == key), len(entries))
    if len(path) > 1 or action == "set":
        entries[at : at + 1] = [(key, _changed(dict(entries).get(key), action, path[1:], value))]
    elif action == "rename":
        entries[at] = value, entries[at][1]
    elif action == "move":
        entries.insert(value, entries.pop(at))
    else:
        del entries[at]
    return [each for _, each in entries] if is_list else dict(entries)


class _Splicer:
    def __init__(self, text: str) -> None:
        self._text = text

    def _put(self, start: int, end: int, new: str) -> str:
        return self._text[:start] + new + self._text[end:]

    def _line_start(self, index: int) -> int:
        return self._text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        return (self._text + "\n").index("\n", index)

    def _has_own_line(self, node: _Node, entry: _Entry) -> bool:
        return not node.is_flow and not self._text[self._line_start(entry.start) : entry.start].strip()

    def replace(self, parent: _Node, entry: _Entry, value: Any) -> str:
        node = entry.value
        new = inline(value, parent.is_flow)
        if node.anchor:
            new = f"&{node.anchor} {new}"
        if isinstance(entry.key, str) and (node.start == node.end or (node.entries and not node.is_flow)):
            return self._put(entry.key_end, node.end, f": {new}")
        return self._put(node.start, node.end, new)

    def append(self, node: _Node, key: str | int, value: Any) -> str:
        last, new = node.entries[-1], inline(value, node.is_flow)
        label = f"{inline(key, node.is_flow)}: " if isinstance(key, str) else "" if node.is_flow else "- "
        if node.is_flow:
            return self._put(last.value.end, last.value.end, f", {label}{new}")
        end, indent = self._line_end(last.value.end), " " * (last.start - self._line_start(last.start))
        return self._put(end, end, f"\n{indent}{label}{new}")

    def remove(self, node: _Node, at: int) -> str:
        entry = node.entries[at]
        if self._has_own_line(node, entry):
            return self._put(self._line_start(entry.start), self._line_end(entry.value.end) + 1, "")
        if entry is node.entries[-1]:
            return self._put(node.entries[at - 1].value.end, entry.value.end, "")
        return self._put(entry.start, node.entries[at + 1].start, "")

    def rename(self, node: _Node, entry: _Entry, key: str) -> str:
        return self._put(entry.start, entry.key_end, inline(key, node.is_flow))

    def _extent(self, node: _Node, entry: _Entry) -> tuple[int, int]:
        """With the comments above it and beside it."""
        if not self._has_own_line(node, entry):
            return entry.start, entry.value.end
        start = self._line_start(entry.start)
        while start and self._text[self._line_start(start - 1) : start].lstrip().startswith("#"):
            start = self._line_start(start - 1)
        return start, self._line_end(entry.value.end)

    def move(self, node: _Node, at: int, to: int) -> str:
        extents = [self._extent(node, each) for each in node.entries]
        pieces, text = [self._text[start:end] for start, end in extents], self._text
        pieces.insert(to, pieces.pop(at))
        for (start, end), piece in reversed(list(zip(extents, pieces, strict=True))):
            text = text[:start] + piece + text[end:]
        return text

    def merge(self, top: _Node, section: _Entry, into: _Entry) -> str:
        """Both hold entries on lines of their own, and all of the one's lines go to the end of the other."""
        start, end = self._extent(top, section)
        heading = self._text[start : section.start] + self._text[section.key_end :].partition("\n")[0].lstrip(": ")
        old, new = (each.value.start - self._line_start(each.value.start) for each in (section, into))
        body = self._text[self._line_end(section.start) + 1 : end]
        lines = [*heading.splitlines(), *(re.sub(f"^ {{0,{old}}}", "", line) for line in body.split("\n"))]
        moved = "".join("\n" + (" " * new + line if line else "") for line in lines)
        at = self._line_end(into.value.end)
        if at < start:
            return self._text[:at] + moved + self._text[at:start] + self._text[end + 1 :].lstrip("\n")
        return self._text[:start] + self._text[end:at].lstrip("\n") + moved + self._text[at:]


def _spliced(text: str, action: Action, path: Path, value: Any, wanted: Any) -> str:
    splicer = _Splicer(text)
    node = _tree(text)
    holder = None
    for depth, key in enumerate(path):
        is_last = depth == len(path) - 1
        if not node.entries or (is_last and action == "remove" and len(node.entries) == 1 and holder):
            break
        entry = next((each for each in node.entries if each.key == key), None)
        if entry is None:
            return splicer.append(node, key, wanted[key])
        if is_last and action == "rename":
            return splicer.rename(node, entry, value)
        if is_last and action != "set":
            at = node.entries.index(entry)
            return splicer.remove(node, at) if action == "remove" else splicer.move(node, at, value)
        holder = (node, entry)
        node = entry.value
        wanted = wanted[key]
    if holder:
        return splicer.replace(*holder, wanted)
    head = text[: node.start]
    return head + ("" if head[-1:] in "\n" else "\n") + document(wanted)


def edited(text: str, action: Action, path: Path, value: Any = None) -> str:
    """For `rename` the value is the new key, and for `move` the new position. `rewrite` is a `set` that touches only
    the entries that differ, and loses no comment."""
    if action == "rewrite":
        return _rewritten(text, path, value)
    try:
        return _edited(text, action, path, value)
    except UnsafeEdit:
        return _edited(text, action, path, _in_quotes(value))


def _edited(text: str, action: Action, path: Path, value: Any) -> str:
    with suppress(Mistake, yaml.YAMLError, AttributeError, LookupError, TypeError, ValueError):
        before = values_of(text)
        wanted = _changed(before, action, path, value)
        if json.dumps(wanted) == json.dumps(before):
            return text
        after = _spliced(text, action, path, value, wanted)
        # A change under an anchor shows wherever that is used, so only the changed part can be compared.
        got, within = values_of(after) or {}, path if action == "set" else path[:-1]
        for key in within if "&" in text else ():
            got, wanted = got[key], wanted[key]
        if _is_same(got, wanted):
            return after
    raise UnsafeEdit(f"`{'.'.join(map(str, path))}` cannot be changed safely. Change it by hand.")


def comments_in(text: str) -> list[re.Match[str]]:
    tokens = yaml.scan(text, yaml_loader.LOADER)
    marks = (mark.index for each in tokens for mark in (each.start_mark, each.end_mark) if mark)
    ends = [0, *marks, len(text)]
    between_tokens = zip(ends[::2], ends[1::2], strict=True)
    return [found for start, end in between_tokens for found in re.compile("#.*").finditer(text, start, end)]


def _comments(text: str) -> Counter[str]:
    return Counter(found[0] for found in comments_in(text))


def _keeping_comments(before: str, after: str) -> str:
    """Those that a change took away come back, above the first line that it touched."""
    start = commonprefix([before, after]).rfind("\n") + 1  # noqa: RUF071 (these are not paths)
    indent = " " * (len(before) - start - len(before[start:].lstrip(" ")))
    lost = "".join(f"{indent}{each}\n" for each in (_comments(before) - _comments(after)).elements())
    return after[:start] + lost + after[start:]


def _differences(held: Any, wanted: Any, path: Path) -> Iterator[tuple[Action, Path, Any]]:
    """What is new comes first, so that no section is ever left empty on the way."""
    if isinstance(held, dict) and isinstance(wanted, dict):
        yield from (("set", [*path, key], each) for key, each in wanted.items() if key not in held)
        for key, each in held.items():
            if key in wanted:
                yield from _differences(each, wanted[key], [*path, key])
            else:
                yield "remove", [*path, key], None
    elif not _is_same(held, wanted):
        yield "set", path, wanted


def rewritten(text: str, values: dict[str, Any]) -> str:
    """The text with these values in all. Only the entries that differ are touched, and no comment is lost."""
    return _rewritten(text, [], values)


def _rewritten(text: str, path: Path, wanted: Any) -> str:
    wanted = json.loads(json.dumps(wanted))
    while True:
        try:
            held = reduce(getitem, path, values_of(text) or {})
        except (LookupError, TypeError):
            return edited(text, "set", path, wanted)
        if not (change := next(_differences(held, wanted, path), None)):
            return text
        text = _keeping_comments(text, edited(text, *change))


def merged(text: str, section: str, into: str) -> str:
    """Moves the entries of one top-level section to the end of another, as they are written and with their comments."""
    values, top = values_of(text), _tree(text)
    if into not in values:
        return edited(text, "rename", [section], into)
    moved, staying = values.pop(section) or {}, values[into] or {}
    for key in moved.keys() & staying.keys():
        raise UnsafeEdit(f"`{key}` is under both `{section}` and `{into}`. Rename one of the two.")
    values[into] = {**staying, **moved}
    both = [next(each for each in top.entries if each.key == key) for key in (section, into)]
    if all(each.value.entries and not each.value.is_flow and not each.value.anchor for each in both):
        with suppress(Mistake):  # an alias would come before its anchor
            return rewritten(_Splicer(text).merge(top, *both), values)
    return rewritten(text, values)
