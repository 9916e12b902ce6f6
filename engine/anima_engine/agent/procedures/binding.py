"""Binds the plan's steps to their verbs, and their blanks to the facts."""

from collections.abc import Iterable
from typing import Any

from anima_engine.agent.facts.expression import BoundExpression, bind_arguments, bind_optional
from anima_engine.agent.procedures.model import BoundProcedure, BoundStep
from anima_engine.agent.procedures.verb_spec import Slot
from anima_engine.agent.procedures.verbs import VERBS
from anima_engine.base.json_type import Json
from anima_engine.conditions.lowering import Lowered

_LONGEST_MS = 10**12


def bind_procedure(id: str, data: Json) -> BoundProcedure:
    return BoundProcedure(id, bind_optional(data["needs"]), bind_optional(data["progress"]), _steps(data["steps"]))


def _steps(steps: Iterable[Json]) -> list[BoundStep]:
    return [_step(step) for step in steps]


def _step(data: Json) -> BoundStep:
    spec = VERBS[data["verb"]]
    slots = [_slot(slot, data["slots"].get(slot.name)) for slot in spec.slots]
    # Most blanks hold a plain name or number, whose value need be worked out only once.
    plain = all(_is_plain(slot, data["slots"].get(slot.name)) for slot in spec.slots)
    return BoundStep(
        spec,
        data["$source"],
        slots,
        fixed=[slot(None, {}) for slot in slots] if plain else None,
        steps=_steps(data.get("steps", ())),
        otherwise=_steps(data.get("otherwise", ())),
        or_else=_steps(data["or_else"]) if "or_else" in data else None,
        outcomes={outcome["message"]: _steps(outcome["steps"]) for outcome in data.get("outcomes", ())},
    )


def _is_plain(slot: Slot, data: Any) -> bool:
    if data is None or slot.is_word:
        return True
    return slot.kind not in ("arguments", "speech", "condition") and data["tree"][0] in ("id", "number", "text")


def _slot(slot: Slot, data: Any) -> Lowered:
    """A function that gives the value which the verb receives for one of its blanks."""
    if data is None or slot.is_word:
        if data is None and not slot.optional:
            raise ValueError(f"a step has no {slot.name}")
        return lambda context, variables: data
    if slot.kind == "arguments":
        return bind_arguments(data)
    if slot.kind == "speech":
        lines = [[part if isinstance(part, str) else BoundExpression(part).evaluate for part in line] for line in data]
        return lambda context, variables: [
            [part if isinstance(part, str) else part(context, variables) for part in line] for line in lines
        ]
    expression = BoundExpression(data)
    if slot.kind == "condition":
        return lambda context, variables: lambda: context.holds(expression, variables)
    evaluate = expression.evaluate
    if slot.kind == "duration":
        return lambda context, variables: round(min(max(evaluate(context, variables) * 1000, 0), _LONGEST_MS))
    if slot.kind == "amount":
        return lambda context, variables: max(int(evaluate(context, variables)), 0)
    return evaluate
