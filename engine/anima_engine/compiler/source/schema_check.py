"""Checks a document against its schema and words each violation for an author.

Faulty values are then taken out, so that the rest of the document can still be compiled and checked.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from jsonschema import ValidationError

from anima_engine.base.diagnostics import DECIMAL_COMMA, Edit, Report, Span, closest, did_you_mean
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.nodes import Map, Seq, Text, span_at
from anima_engine.plan import schemas

_Keys = dict[int, set[str]]  # by the identity of a mapping
_TYPES = {
    "array": "a list, as in [a, b] or on lines that start with `-`",
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number",
    "object": "indented `key: value` lines",
    "string": "text",
}


def validate(kind: str, document: Map, report: Report) -> Map:
    """The document without its faulty parts."""
    removed: _Keys = defaultdict(set)
    excused: _Keys = defaultdict(set)  # their absence has been reported
    for violation in schemas.violations(kind, document):
        path, mapping = list(violation.absolute_path), id(violation.instance)
        if violation.validator == "additionalProperties":
            for key, meant in _unknown_keys(violation, report):
                removed[mapping].add(key)
                excused[mapping].add(meant)
        elif violation.validator == "required":
            excused[mapping].update(_missing_keys(document, violation, report))
        else:
            if "propertyNames" in violation.absolute_schema_path:
                name: Any = violation.instance
                report.add(name.span, "bad-name", f"`{name}` cannot be a name.", f"Write {_expected(violation)}.")
                path.append(name)
            else:
                _bad_value(document, violation, report)
            holder, key = _holder(document, path)
            removed[id(holder)].add(key)
    sound: Map = _without(document, removed, excused) if removed or excused else document
    return sound


def _without(value: Any, removed: _Keys, excused: _Keys) -> Any:
    if isinstance(value, Seq):
        return Seq(value.span, [_without(each, removed, excused) for each in value], value.spans)
    if not isinstance(value, Map):
        return value
    gone = removed.get(id(value), set())
    kept = value.changed({key: _without(each, removed, excused) for key, each in value.items()}, without=gone)
    return kept.with_faulty(gone.union(excused.get(id(value), ())))


def _holder(document: Map, path: list[Any]) -> tuple[Map, str]:
    """The last mapping on a path, and the key taken from it."""
    value: Any = document
    for key in path:
        if isinstance(value, Map):
            found = value, key
        value = value[key]
    return found


def _unknown_keys(violation: Any, report: Report) -> Iterator[tuple[str, str]]:
    """Each with the key that was meant, whose absence is the same mistake."""
    mapping, known = violation.instance, violation.schema["properties"]
    unused = [key for key in known if key not in mapping]
    for key in (each for each in mapping if each not in known):
        advice = did_you_mean(key, unused, "Or check its indentation.")
        if isinstance(mapping[key], Map) and "priority" in mapping[key] and "rules" in known:
            advice = "It looks like a rule, so indent it by two spaces under `rules:`."
        fix = (Edit(key.span, len(key), key.lower()),) if key.lower() in unused and key.raw == key else ()
        report.add(key.span, "unknown-key", f"`{key}` is not a key that belongs here.", advice, fix=fix)
        yield key, closest(key, unused) or key


def _missing_keys(document: Map, violation: Any, report: Report) -> Iterator[str]:
    mapping = violation.instance
    known = violation.schema["properties"]
    path = list(violation.absolute_path)
    misspelt = {closest(key, known) for key in mapping if key not in known}
    span = span_at(document, path)
    if path and isinstance(path[-1], Text):
        span = path[-1].span
    elif path and isinstance(path[-1], str):
        span = _holder(document, path)[0].key(path[-1]).span
    absent = [key for key in violation.schema["required"] if key not in mapping and key not in misspelt]
    for key in violation.schema["required"]:
        # An unknown key has been reported, and is the likeliest cause.
        if key in absent[:1] and (swallowed := _swallowed(key, mapping)):
            message = f"This line is indented, so `{key}` has become part of the text above it."
            report.add(swallowed, "missing-key", message, "Line it up with the other keys.")
        elif key in absent[:1] and not misspelt:
            also = f" Then add: {', '.join(absent[1:])}." if absent[1:] else ""
            report.add(span, "missing-key", f"`{key}` is missing.", f"Add `{key}:`. {known[key]['description']}{also}")
        if key not in mapping:
            yield key


def _swallowed(key: str, mapping: Map) -> Span | None:
    """Where a key stands at the start of a line of a text that runs over several."""
    for text in mapping.values():
        if isinstance(text, Text) and (found := re.search(rf"\n( *){key}:", text.raw)):
            return Span(text.span.file, text.span.line + text.raw.count("\n", 0, found.end()), len(found[1]) + 1)
    return None


def _bad_value(document: Map, violation: ValidationError, report: Report) -> None:
    path, value = list(violation.absolute_path), violation.instance
    holder, key = _holder(document, path)
    key = holder.key(key).raw.strip("\"'") or key  # as it was typed, which may be an old spelling
    if isinstance(value, str) and re.fullmatch(r"[0-9]+,[0-9]+(%|ms|s|m|h)?", value):
        report.add(span_at(document, path), *DECIMAL_COMMA)
        return
    if isinstance(value, Text) and _needs_no_quotes(value, violation):
        message = f"The quotes make `{value}` a text, which `{key}` cannot be."
        fix = (Edit(value.span, len(value.raw), str(value)),)
        report.add(value.span, "bad-value", message, f"Write it without them: {value}", fix=fix)
        return
    if value is None:
        message = f"`{key}` has no value."
    elif isinstance(value, dict | list):
        message = f"`{key}` cannot be {'this list' if isinstance(value, list) else 'these keys'}."
    else:
        message = f"`{key}` cannot be `{str(value).lower() if isinstance(value, bool) else str(value)[:60]}`."
    schema: Any = violation.schema
    advice = f"Write {_expected(violation)}."
    if "enum" in schema and "x-expected" not in schema:
        advice = did_you_mean(str(value), schema["enum"])
    report.add(span_at(document, path), "bad-value", message, advice)


def _needs_no_quotes(value: Text, violation: Any) -> bool:
    if value.raw not in (f'"{value}"', f"'{value}'"):
        return False
    types = violation.schema.get("type", ())
    is_number = re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", value) and ("integer" in types or "number" in types)
    return bool(is_number or (value in ("true", "false") and "boolean" in types))


def _expected(violation: Any) -> str:
    schema: Json = violation.schema
    if "x-expected" in schema:
        return str(schema["x-expected"])
    types = schema.get("type", "string")
    words = " or ".join(_TYPES[type] for type in ([types] if isinstance(types, str) else types))
    if types == "object" and "properties" in schema:
        return f"its keys, as in {{{(schema.get('required') or [*schema['properties']])[0]}: ...}}"
    if "minimum" in schema:
        return f"{words} from {schema['minimum']} to {schema['maximum']}"
    if violation.validator in ("minItems", "maxItems", "minProperties"):
        return f"a list of {schema['maxItems']} values" if "maxItems" in schema else "at least one entry"
    if violation.validator in ("minLength", "maxLength"):
        return f"text of 1 to {schema.get('maxLength', 4000)} characters"
    return f"the name of a {schema['x-refers']}" if "x-refers" in schema else words
