"""The plan's bytes and its digest."""

import hashlib
import json
from typing import Any

from anima_engine.base.json_type import Json
from anima_engine.base.structs import from_json, to_json
from anima_engine.plan.model import Plan

FORMAT, VERSION = "anima-plan", 5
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


def seal(content: Json) -> bytes:
    plan = {**content, "format": FORMAT, "version": VERSION}
    return canonical({**plan, "digest": digest(plan)})


def decode(sealed: bytes) -> Plan:
    """For what the compiler has just made. A file is read by `plan_loader`, which trusts nothing."""
    return from_json(json.loads(sealed), Plan)


def encode(plan: Plan) -> bytes:
    return seal(to_json(plan))
