"""The plan's bytes and its digest."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from anima_engine.base.json_type import Json
from anima_engine.base.structs import from_json, to_json
from anima_engine.plan.model import Plan

FORMAT, VERSION = "anima-plan", 7
_WITHOUT_SOURCES = ("game", "locations")


def canonical(value: Any) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), allow_nan=False).encode() + b"\n"


def digest(plan: Json) -> str:
    """Of what the plan means: where things were written is left out."""
    meaning = {key: each if key in _WITHOUT_SOURCES else _meaning(each) for key, each in plan.items()}
    return hashlib.sha256(canonical({**meaning, "digest": ""})).hexdigest()


def _meaning(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _meaning(each) for key, each in value.items() if key != "$source"}
    return [_meaning(each) for each in value] if isinstance(value, list) else value


class Part(NamedTuple):
    """A value of the plan as canonical JSON, so that one which has not changed need not be written out again."""

    written: bytes
    meant: bytes  # without where things were written

    @classmethod
    def of(cls, value: Any, has_sources: bool = True) -> "Part":
        written = canonical(value)[:-1]
        return cls(written, canonical(_meaning(value))[:-1] if has_sources else written)

    @classmethod
    def holding(cls, parts: Mapping[str, "Part"]) -> "Part":
        entries = [(json.dumps(key).encode() + b":", parts[key]) for key in sorted(parts)]
        written = b"{%b}" % b",".join(key + each.written for key, each in entries)
        return cls(written, b"{%b}" % b",".join(key + each.meant for key, each in entries))


def seal_parts(parts: Mapping[str, Part]) -> bytes:
    plan = {**parts, "format": Part.of(FORMAT), "version": Part.of(VERSION)}
    meant = Part.holding({**plan, "digest": Part.of("")}).meant + b"\n"
    return Part.holding({**plan, "digest": Part.of(hashlib.sha256(meant).hexdigest())}).written + b"\n"


def seal(content: Json) -> bytes:
    return seal_parts({key: Part.of(each, key not in _WITHOUT_SOURCES) for key, each in content.items()})


def decode(sealed: bytes) -> Plan:
    """For what the compiler has just made. A file is read by `plan_loader`, which trusts nothing."""
    return from_json(json.loads(sealed), Plan)


def encode(plan: Plan) -> bytes:
    return seal(to_json(plan))
