"""Between brackets, YAML ends a value at every comma. This finds the commas that were meant as part of one."""

import re
from itertools import pairwise

from anima_engine.base.diagnostics import DECIMAL_COMMA, Edit, Mistake
from anima_engine.compiler.source.nodes import Map, Seq, Text
from anima_engine.compiler.source.yaml_mistakes import quoted, unquoted_speech

_LISTS_OF_SENTENCES = {"say", "lines", "texts"}
_SENTENCES = {"about", "because", "means", "question", "say", "voice"}
_FULL_STOP = re.compile("[.!?\u2026\u3002\uff01\uff1f][\"')*\u2019\u201d]*$")
_NAME = re.compile(r"[a-z_][a-z0-9_]*")
_LANGUAGE = re.compile("[a-z]{2}(_[A-Za-z]{2})?")
_I = re.compile(r"I\b")
_WITH_A_LEADING_ZERO = re.compile(r"[0-9](,)0[0-9]")
_CLOSER_THAN_THE_REST = re.compile(r"(?<![0-9])[1-9](,)[0-9]{3}(?![0-9])")
_LONG_PHRASE = 3  # words
_ENDS_AT_A_COMMA = "Between brackets, YAML ends a value at its first comma."


def _is_bare(value: object) -> bool:
    return isinstance(value, Text) and value.raw[:1] not in "'\"|>&"


def _unquoted_speech(value: Text) -> Mistake | None:
    line = value.ending[0]
    return None if "\n" in value.raw else unquoted_speech(value.span, line) or unquoted_speech(value.span, line, True)


def check_closed(value: object) -> None:
    """A value that opens a bracket or a quote, and is ended by a comma before it can close that."""
    if isinstance(value, Text) and _is_bare(value) and value.rest[:1] == ",":
        in_brackets = value.count("(") > value.count(")") and ")" in value.rest
        in_quotes = value.count('"') % 2 and ' "' in value and '"' in value.rest
        if in_quotes and (slip := _unquoted_speech(value)):
            raise slip
        if in_brackets or in_quotes:
            raise Mistake(value.span, "needs-quotes", _ENDS_AT_A_COMMA, "Put the whole value in quotes.", len(value))


def check_list(key: str, entries: Seq) -> None:
    is_a_phrases_lines = _LANGUAGE.fullmatch(key) and entries and _FULL_STOP.search(str(entries[-1]))
    if key not in _LISTS_OF_SENTENCES and not is_a_phrases_lines:
        return
    for first, (before, after) in enumerate(pairwise(entries)):
        if not (_is_bare(before) and _is_bare(after)) or _FULL_STOP.search(before):
            continue
        is_on_one_line = before.span.line == after.span.line
        in_a_number = before[-1].isdigit() and re.match(",[0-9]", before.rest)
        if in_a_number or (before[0].isupper() and after[0].islower()):
            raise _split(entries, first, is_sure=True)
        is_a_clause = key != "texts" and after[0].islower() and len(after.split()) >= _LONG_PHRASE
        if is_on_one_line and (_FULL_STOP.search(after) or _I.match(after) or is_a_clause):
            raise _split(entries, first, is_sure=False)


def _split(entries: Seq, first: int, is_sure: bool) -> Mistake:
    """The sentence goes on to its full stop, or for as long as its parts start with a small letter."""
    start, last = entries[first], first + 1
    while last + 1 < len(entries) and _is_bare(following := entries[last + 1]) and not _FULL_STOP.search(entries[last]):
        is_sure = is_sure and not following[0].isupper()
        last += 1
    if first and _is_bare(earlier := entries[first - 1]) and not _FULL_STOP.search(earlier):
        is_sure = False  # it may have begun sooner
    end = entries[last]
    is_sure = is_sure and bool(_FULL_STOP.search(end) or len(end.split()) >= _LONG_PHRASE)
    is_on_one_line = start.span.line == end.span.line and "\n" not in end.raw
    parts = entries[first : last + 1]
    whole = start.ending[0][start.span.column - 1 : end.ending[1]] if is_on_one_line else ", ".join(parts)
    message = f"Between `[` and `]`, a comma starts a new entry, so `{start}` would be one by itself."
    advice = f"If this is one text, write {quoted(whole)}. If not, put each in quotes: {', '.join(map(quoted, parts))}"
    fix = (Edit(start.span, len(whole), quoted(whole)),) if is_sure and is_on_one_line else ()
    return Mistake(start.span, "split-text", message, advice, len(whole if is_on_one_line else start), fix)


def check_stray_key(mapping: Map, key: Text) -> None:
    """In `{say: Well, hello}`, YAML takes `hello` for a key with no value."""
    owner, start = next(reversed(mapping.items()), ("", None))
    has_no_colon = key.rest.lstrip()[:1] in (",", "}")
    if not (has_no_colon and isinstance(start, Text) and _is_bare(start) and start.rest[:1] == ","):
        return
    is_prose = owner in _SENTENCES or not _NAME.fullmatch(key)
    if not is_prose and _NAME.fullmatch(start):
        return  # a key whose value was forgotten
    # It goes on to the closing bracket, or to the next real key.
    more = re.match(r"""(?:,(?!\s*[\w"']+\s*:\s)[^,:{}\[\]#]*?(?=\s*[,}]))+""", start.rest)
    whole = start.raw + more[0] if more and "\n" not in start.raw else ""
    advice = f"If this is one text, put it in quotes: {quoted(whole)}" if whole else "Put the whole text in quotes."
    fix = (Edit(start.span, len(whole), quoted(whole)),) if whole and is_prose else ()
    raise Mistake(start.span, "split-text", _ENDS_AT_A_COMMA, advice, len(whole or start), fix)


def check_numbers(entries: Seq, line: str) -> None:
    """`[1,000]` and `[1,500, 3,000]` are not what they look like. `[2503,552]` and `[100,200, 300,400]` are."""
    written = line[entries.span.column :].partition("]")[0]
    if re.fullmatch(r"[-0-9,\s%smh]+", written):
        found = _WITH_A_LEADING_ZERO.search(written) or (", " in written and _CLOSER_THAN_THE_REST.search(written))
        if found:
            raise Mistake(entries.span._replace(column=entries.span.column + 1 + found.start(1)), *DECIMAL_COMMA, 1)
