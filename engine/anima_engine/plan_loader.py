"""Reads a plan file, trusting nothing in it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.conditions.standard_cel import to_cel
from anima_engine.plan import schemas, validation
from anima_engine.plan.format import FORMAT, VERSION, digest
from anima_engine.plan.ids import world_names

_LARGEST_BYTES = 256 * 1024 * 1024
_REMEDY = "Make it again with `anima compile -o FILE`."


def read_plan(path: Path) -> Json:
    try:
        with path.open("rb") as file:
            plan = json.loads(file.read(_LARGEST_BYTES))
    except OSError as error:
        raise AnimaError(f"Cannot read {path}: {error.strerror}. {_REMEDY}") from None
    except (ValueError, RecursionError):
        raise AnimaError(f"{path} is not a plan, or only part of one. {_REMEDY}") from None
    return checked_plan(plan, str(path))


def checked_plan(plan: Any, called: str) -> Json:
    if not isinstance(plan, dict) or plan.get("format") != FORMAT:
        raise AnimaError(f"{called} is not a plan. {_REMEDY}")
    if plan.get("version") != VERSION:
        raise AnimaError(
            f"{called} is a plan of version {str(plan.get('version'))[:20]}, and this Anima reads version {VERSION}. "
            "Upgrade Anima, or compile the content again."
        )
    try:
        fault = next(_faults(plan), None)
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        fault = "a step or a condition in it is malformed"
    if fault:
        raise AnimaError(f"{called} is damaged: {fault}. {_REMEDY}")
    return plan


def _faults(plan: Json) -> Iterator[str]:
    if plan.get("digest") != digest(plan):
        yield "it has been changed since it was compiled"
    for violation in schemas.violations("plan", plan):
        yield f"{'.'.join(map(str, violation.absolute_path)) or 'its top level'} is not as the format requires"
    names = world_names(plan["game"], plan["locations"])
    names["profession"], names["procedure"] = set(plan["professions"]), set(plan["procedures"])
    names["persona"] = set(plan["personas"])
    mentioned: list[tuple[str, str]] = []
    documents = [("game", plan["game"])]
    documents += [
        (kind, each) for kind in ("location", "persona", "population") for each in plan.get(f"{kind}s", {}).values()
    ]
    for kind, document in documents:
        if schemas.normalise(schemas.schema(kind), document, lambda *id: mentioned.append(id)) != document:
            yield f"a {kind} in it is not in canonical form"
    for part in _dictionaries([plan["professions"], plan["procedures"], plan.get("preferences")]):
        if "$source" in part and "tree" in part:
            mentioned += _ids(part["tree"])
            if to_cel(part["tree"]) != part["cel"]:
                yield "a condition's tree and its text differ"
        elif "$source" in part and "verb" in part and part["slots"].get("procedure"):
            mentioned.append(("procedure", part["slots"]["procedure"]))
    yield from (f"it has no {kind} `{name}`" for kind, name in mentioned if kind != "rule" and name not in names[kind])
    crowds = (unsound for each in plan.get("populations", {}).values() for unsound in validation.in_population(each))
    for unsound in (*crowds, *validation.in_game(plan["game"]), *validation.in_locations(plan["locations"])):
        yield f"{'.'.join(map(str, unsound.path))} is unsound"
    program = Program(plan)  # lowering refuses any tree that the checker would not have made
    for load, section in (
        (program.procedure, "procedures"),
        (program.rules, "professions"),
        (program.persona, "personas"),
        (program.preferences, "personas"),
    ):
        for id in plan[section]:
            load(id)


def _dictionaries(value: Any) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _dictionaries(each)


def _ids(tree: list[Any]) -> Iterator[tuple[str, str]]:
    if tree[0] == "id":
        yield tree[1], tree[2]
    for operand in tree[1:]:
        if isinstance(operand, list):
            yield from _ids(operand)
