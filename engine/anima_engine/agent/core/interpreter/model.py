"""Steps and procedures as the interpreter runs them."""

from dataclasses import dataclass
from typing import Any

from anima_engine.agent.core.expression import BoundExpression
from anima_engine.agent.core.interpreter.verb_spec import VerbSpec
from anima_engine.conditions.lowering import Lowered
from anima_engine.plan.behaviour import Source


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
