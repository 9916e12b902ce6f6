"""Steps and procedures as the interpreter runs them: bound to their verbs, and their blanks to the facts."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from anima_engine.agent.core.expression import BoundExpression, bind_arguments, bind_optional
from anima_engine.agent.core.interpreter.speech import bind_speech
from anima_engine.agent.core.interpreter.verb_spec import VERBS, Slot, VerbSpec
from anima_engine.conditions.lowering import Lowered
from anima_engine.conditions.tree import Constant, Id
from anima_engine.conditions.vocabulary import THING
from anima_engine.plan.behaviour import Procedure, Source, Step

_LONGEST_MS = 10**12


@dataclass(slots=True, eq=False)
class BoundStep:
    spec: VerbSpec
    source: Source
    slots: list[Lowered]  # each gives the value of one blank
    fixed: list[Any] | None  # those values, where they never change
    steps: list["BoundStep"]
    otherwise: list["BoundStep"]
    or_else: list["BoundStep"] | None
    outcomes: dict[str, list["BoundStep"]]  # by message, in the order written


@dataclass(slots=True, eq=False)
class BoundProcedure:
    id: str
    needs: BoundExpression | None
    progress: BoundExpression | None
    steps: list[BoundStep]


def bind_procedure(id: str, data: Procedure) -> BoundProcedure:
    return BoundProcedure(id, bind_optional(data.needs), bind_optional(data.progress), _steps(data.steps))


def _steps(steps: Iterable[Step] | None) -> list[BoundStep]:
    return [_step(step) for step in steps or ()]


def _step(step: Step) -> BoundStep:
    spec = VERBS[step.verb]
    slots = [_slot(slot, step) for slot in spec.slots]
    # Most blanks hold a plain name or number, whose value need be worked out only once.
    plain = all(_is_plain(slot, step) for slot in spec.slots)
    return BoundStep(
        spec,
        step.source,
        slots,
        fixed=[slot(None, {}) for slot in slots] if plain else None,
        steps=_steps(step.steps),
        otherwise=_steps(step.otherwise),
        or_else=None if step.or_else is None else _steps(step.or_else),
        outcomes={outcome.message: _steps(outcome.steps) for outcome in step.outcomes or ()},
    )


def _is_plain(slot: Slot, step: Step) -> bool:
    if slot.name not in step.slots or slot.is_word:
        return True
    if slot.kind in ("arguments", "speech", "condition"):
        return False
    return isinstance(step.expressions[slot.name].tree, Id | Constant)


def _slot(slot: Slot, step: Step) -> Lowered:
    """A function that gives the value which the verb receives for one of its blanks."""
    if slot.name not in step.slots:
        if not slot.optional:
            raise ValueError(f"a step has no {slot.name}")
        return lambda context, variables: None
    if slot.is_word:
        word = step.words[slot.name]
        return lambda context, variables: word
    if slot.kind == "arguments":
        return bind_arguments(step.arguments or {})
    if slot.kind == "speech":
        others = VERBS[step.verb].slots
        return bind_speech(step, [_slot(each, step) for each in others if each.kind == THING])
    expression = BoundExpression(step.expressions[slot.name])
    if slot.kind == "condition":
        return lambda context, variables: lambda: context.holds(expression, variables)
    evaluate = expression.evaluate
    if slot.kind == "duration":
        return lambda context, variables: round(min(max(evaluate(context, variables) * 1000, 0), _LONGEST_MS))
    if slot.kind == "amount":
        return lambda context, variables: max(int(evaluate(context, variables)), 0)
    return evaluate
