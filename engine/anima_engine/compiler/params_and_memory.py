"""Params and memory: their types and values."""

import re
from typing import Any

from anima_engine.base import units
from anima_engine.base.diagnostics import DECIMAL_COMMA, AlreadyReported, Mistake, Report, Span
from anima_engine.base.json_type import Json
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.source.nodes import Map, Text, section, source_of
from anima_engine.conditions.vocabulary import BROKEN, FLAG, NUMBER, TEXT, describe

FAMILIES = ("params", "memory")
_EMPTY = {NUMBER: 0.0, FLAG: False}
_EXAMPLES = {NUMBER: "a number, such as 3, 85% or 5m", FLAG: "true or false"}


def _read(written: Any) -> tuple[str, Any]:
    if isinstance(written, bool):
        return FLAG, written
    if not isinstance(written, str):
        return NUMBER, float(written)
    if units.PERCENTAGE.fullmatch(written.removeprefix("-")):
        return NUMBER, units.share(written)
    if units.DURATION.fullmatch(written):
        return NUMBER, units.duration_ms(written) / 1000
    return TEXT, str(written)


def typed_value(written: Any, span: Span, type: str, catalogue: Catalogue) -> Any:
    if type == BROKEN:
        raise AlreadyReported
    if type not in _EMPTY and isinstance(written, Text):
        if type != TEXT:
            catalogue.require(type, written)
        return str(written)
    found, value = _read(written)
    if found != type and re.fullmatch(r"[0-9]+,[0-9]+%?", str(written)):
        raise Mistake(span, *DECIMAL_COMMA)
    if found != type:
        is_quoted = isinstance(written, Text) and written.raw[:1] in ("'", '"')
        advice = f"Write {_EXAMPLES.get(type, describe(type))}{', with no quotes' if is_quoted else ''}."
        raise Mistake(span, "wrong-type", f"`{written}` is {describe(found)}, not {describe(type)}.", advice)
    return value


def declare(document: Map, family: str, inherited: Json, catalogue: Catalogue, report: Report) -> Json:
    """One document's params or memory. A param that is inherited keeps its type, and its range unless given one."""
    entries = section(document, family)
    declared = {name: {"type": BROKEN, "$source": source_of(entries.span)} for name in entries.faulty}
    for name, entry in entries.items():
        if not isinstance(entry, Map):
            entry = Map(name.span)
            entry.put(Text("value"), entries[name], entries.spans[name])
        declared[name] = {"type": BROKEN, "$source": source_of(name.span)}
        if family == "memory" and name in inherited:
            message = f"The memory `{name}` is already declared in {inherited[name]['$source']['file']}."
            report.add(name.span, "repeated-name", message, "Rename or remove one of the two.")
        elif not entry.faulty & {"value", "type"}:
            with report.catching():
                declared[name] = {
                    **_declaration(entry, inherited.get(name, {}), catalogue),
                    "$source": source_of(name.span),
                }
    return declared


def _declaration(entry: Map, inherited: Json, catalogue: Catalogue) -> Json:
    key = "value" if "value" in entry else "start"
    bounds = entry.get("range")
    type = inherited.get("type") or str(entry.get("type") or (NUMBER if bounds else _read(entry[key])[0]))
    value = typed_value(entry[key], entry.spans[key], type, catalogue) if key in entry else _EMPTY.get(type, "")
    declaration = {**inherited, "type": type, "value": value}
    if bounds:
        declaration["range"] = [
            typed_value(*bound, NUMBER, catalogue) for bound in zip(bounds, bounds.spans, strict=True)
        ]
    return declaration
