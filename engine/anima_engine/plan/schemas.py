"""Loads the JSON Schemas, and walks a document beside its schema."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from anima_engine.base import units
from anima_engine.base.files import SCHEMAS
from anima_engine.base.json_type import Json


@cache
def _read(file: str) -> Json:
    written: Json = json.loads((SCHEMAS / file).read_bytes())
    del written["$schema"]
    return written


@cache
def schema(kind: str) -> Json:
    """With references to other files written out, which makes validation several times quicker."""
    inlined: Json = _inline(_read(f"{kind}.schema.json"))
    return inlined


def _inline(part: Any) -> Any:
    if isinstance(part, list):
        return [_inline(each) for each in part]
    if not isinstance(part, dict):
        return part
    inlined = {key: _inline(each) for key, each in part.items()}
    file, _, name = part.get("$ref", "").partition("#/$defs/")
    if not file:
        return inlined
    del inlined["$ref"]
    return {**_inline(_read(file)["$defs"][name] if name else _read(file)), "x-name": name, **inlined}


def violations(kind: str, document: Any) -> Iterator[ValidationError]:
    return Draft202012Validator(schema(kind)).iter_errors(document)


def normalise(part: Json, value: Any, refers: Callable[[str, Any], None]) -> Any:
    """A valid value in its one canonical spelling, with defaults filled in and notes left out.

    `refers` is called with the kind and the name of each id that the value mentions.
    """
    may_be_an_id = "x-refers" in part and not isinstance(value, dict | int | list)
    if may_be_an_id and not (part.get("x-or-words") and " " in value):
        refers(part["x-refers"], value)
    if part.get("x-name") == "share":
        return _plain(units.share(value))
    if part.get("x-name") == "duration":
        return f"{units.duration_ms(value)}ms"
    if isinstance(value, list):
        return [normalise(part.get("items", {}), each, refers) for each in value]
    if not isinstance(value, dict):
        return _plain(value)
    if "properties" not in part:
        for key in value:
            normalise(part.get("propertyNames", {}), key, refers)
        return {str(key): normalise(part.get("additionalProperties", {}), each, refers) for key, each in value.items()}
    return {
        key: normalise(inner, value.get(key, inner.get("default")), refers)
        for key, inner in part["properties"].items()
        if key != "about" and (key in value or "default" in inner)
    }


def _plain(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return str(value) if isinstance(value, str) else value
