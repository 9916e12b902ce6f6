"""Reads a plan file, trusting nothing in it."""

import gzip
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import unpacking
from anima_engine.base.json_type import Json
from anima_engine.base.structs import from_json
from anima_engine.conditions.standard_cel import to_cel
from anima_engine.conditions.tree import Id, subtrees
from anima_engine.plan import schemas, validation
from anima_engine.plan.format import FORMAT, VERSION, digest
from anima_engine.plan.ids import world_names
from anima_engine.plan.model import Plan
from anima_engine.plan.upgrades import READABLE_VERSIONS, upgraded

_LARGEST_BYTES = 256 * 1024 * 1024
_REMEDY = "Make it again with `anima compile -o FILE`."


def read_plan(path: Path) -> Plan:
    try:
        with unpacking(path) as file:
            plan = json.loads(file.read(_LARGEST_BYTES))
    except (ValueError, RecursionError, EOFError, gzip.BadGzipFile, zlib.error):
        raise AnimaError(f"{path} is not a plan, or only part of one. {_REMEDY}") from None
    except OSError as error:
        raise AnimaError(f"Cannot read {path}: {error.strerror}. {_REMEDY}") from None
    return checked_plan(plan, str(path))


def checked_plan(plan: Any, called: str) -> Plan:
    if not isinstance(plan, dict) or plan.get("format") != FORMAT:
        raise AnimaError(f"{called} is not a plan. {_REMEDY}")
    if plan.get("version") not in READABLE_VERSIONS:
        raise AnimaError(
            f"{called} is a plan of version {str(plan.get('version'))[:20]}, and this Anima reads up to "
            f"version {VERSION}. Upgrade Anima, or compile the content again."
        )
    try:
        if plan.get("digest") != digest(plan):
            raise AnimaError(f"{called} is damaged: it has been changed since it was compiled. {_REMEDY}")
        plan = upgraded(plan)
        if not (fault := next(_faults_of_form(plan), None)):
            decoded = from_json(plan, Plan)
            if not (fault := next(_faults_of_meaning(decoded, plan), None)):
                return decoded
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        fault = "a step or a condition in it is malformed"
    raise AnimaError(f"{called} is damaged: {fault}. {_REMEDY}")


def _faults_of_form(written: Json) -> Iterator[str]:
    for violation in schemas.violations("plan", written):
        yield f"{'.'.join(map(str, violation.absolute_path)) or 'its top level'} is not as the format requires"


def _faults_of_meaning(plan: Plan, written: Json) -> Iterator[str]:
    names = world_names(written["game"], written["locations"])
    names.update(profession=set(plan.professions), procedure=set(plan.procedures), persona=set(plan.personas))
    names["trait"] = set(plan.traits)
    mentioned: list[tuple[str, str]] = []
    documents = [("game", written["game"])]
    documents += [
        (kind, each) for kind in ("location", "persona", "population") for each in written.get(f"{kind}s", {}).values()
    ]
    for kind, document in documents:
        if schemas.normalise(schemas.schema(kind), document, lambda *id: mentioned.append(id)) != document:
            yield f"a {kind} in it is not written the way Anima writes it"
    for expression in plan.all_expressions():
        mentioned += ((each.kind, each.value) for each in subtrees(expression.tree) if isinstance(each, Id))
        if to_cel(expression.tree) != expression.cel:
            yield "the two copies of a condition in it do not match"
    mentioned += (("procedure", id) for each in plan.procedures.values() for id in each.procedures_named())
    mentioned += (("persona", id) for each in plan.scenes.values() for id in each.cast)
    yield from (f"it has no {kind} `{name}`" for kind, name in mentioned if kind != "rule" and name not in names[kind])
    crowds = (each for crowd in written.get("populations", {}).values() for each in validation.in_population(crowd))
    for unsound in (*crowds, *validation.in_game(written["game"]), *validation.in_locations(written["locations"])):
        yield f"{'.'.join(map(str, unsound.path))} is unsound"
    program = Program(plan)  # lowering refuses any tree that the checker would not have made
    for id in plan.procedures:
        program.procedure(id)
    for id in plan.professions:
        program.rules(id)
    for id in plan.personas:
        program.persona(id)
        program.preferences(id)
