"""Params and memory: their types and values."""

import re
from collections.abc import Mapping
from typing import Any

from anima_engine.base import units
from anima_engine.base.diagnostics import DECIMAL_COMMA, AlreadyReported, Mistake, Report, Span
from anima_engine.base.structs import Number, Scalar
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.source.nodes import Map, Text, section
from anima_engine.conditions.phrases import unit_as_written
from anima_engine.conditions.vocabulary import BROKEN, FLAG, NUMBER, PERSON, TEXT, describe, list_of
from anima_engine.plan.behaviour import Declaration, Profession, Source

FAMILIES = ("params", "memory")
Declared = dict[str, dict[str, Declaration]]  # by family, then by name
_PLACES = list_of("place")
_EMPTY: dict[str, Scalar] = {NUMBER: 0.0, FLAG: False}
_EXAMPLES = {NUMBER: "a number, such as 3, 85% or 5m", FLAG: "true or false", _PLACES: "them in square brackets"}


def _read(written: Any) -> tuple[str, Any]:
    if isinstance(written, bool):
        return FLAG, written
    if isinstance(written, list):
        return _PLACES, [*map(str, written)]  # its schema has looked up each name
    if not isinstance(written, str):
        return NUMBER, float(written)
    if units.PERCENTAGE.fullmatch(written.removeprefix("-")):
        return NUMBER, units.share(written)
    if units.DURATION.fullmatch(written):
        return NUMBER, units.duration_ms(written) / 1000
    return TEXT, str(written)


def type_as_written(written: Any) -> str:
    return _read(written)[0] if isinstance(written, str | int | float | list) else TEXT


def typed_value(written: Any, span: Span, type: str, catalogue: Catalogue) -> Any:
    if type == BROKEN:
        raise AlreadyReported
    if type == PERSON:
        raise Mistake(span, "wrong-type", "A memory of a person starts with nobody in it.", "Remove `start`.")
    if type not in (*_EMPTY, _PLACES) and isinstance(written, Text):
        if type != TEXT:
            catalogue.require(type, written)
        return str(written)
    found, value = _read(written)
    if found != type and re.fullmatch(r"[0-9]+,[0-9]+%?", str(written)):
        raise Mistake(span, *DECIMAL_COMMA)
    if found != type:
        what = "This" if found == _PLACES else f"`{written}`"
        is_quoted = isinstance(written, Text) and written.raw[:1] in ("'", '"')
        advice = f"Write {_EXAMPLES.get(type, describe(type))}{', with no quotes' if is_quoted else ''}."
        raise Mistake(span, "wrong-type", f"{what} is {describe(found)}, not {describe(type)}.", advice)
    return value


def declared_by(profession: Profession) -> Declared:
    return {"params": profession.params, "memory": profession.memory}


def types_in(declared: Declared) -> dict[str, dict[str, str]]:
    return {family: {name: each.whole_type for name, each in held.items()} for family, held in declared.items()}


def declare(
    document: Map, family: str, inherited: Mapping[str, Declaration], catalogue: Catalogue, report: Report
) -> dict[str, Declaration]:
    """One document's params or memory. A param that is inherited keeps its type, and its range unless given one."""
    entries = section(document, family)
    declared = {str(name): Declaration(BROKEN, "", Source.at(entries.span)) for name in entries.faulty}
    for name, entry in entries.items():
        if not isinstance(entry, Map):
            entry = Map(entries.spans[name]).changed({"value": entry})
        declared[str(name)] = Declaration(BROKEN, "", Source.at(name.span))
        if family == "memory" and name in inherited:
            message = f"The memory `{name}` is already declared in {inherited[name].source.file}."
            report.add(name.span, "repeated-name", message, "Rename or remove one of the two.")
        elif not entry.faulty & {"value", "type", "per"}:
            with report.catching():
                declared[str(name)] = _declaration(name, entry, inherited.get(name), catalogue)
    return declared


def _declaration(name: Text, entry: Map, inherited: Declaration | None, catalogue: Catalogue) -> Declaration:
    key = "value" if "value" in entry else "start"
    bounds = entry.get("range")
    type = inherited.type if inherited else str(entry.get("type") or (NUMBER if bounds else _read(entry[key])[0]))
    value = typed_value(entry[key], entry.spans[key], type, catalogue) if key in entry else _EMPTY.get(type, "")
    range: list[Number] | None = inherited.range if inherited else None
    if bounds:
        range = [typed_value(*bound, NUMBER, catalogue) for bound in zip(bounds, bounds.spans, strict=True)]
    unit = unit_as_written(entry.get(key), str(entry.get("about", ""))) if type == NUMBER else ""
    unit = (inherited and inherited.unit) or unit
    return Declaration(type, value, Source.at(name.span), range, unit, str(entry.get("per", "")))
