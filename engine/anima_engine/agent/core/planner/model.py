"""Rules and preferences as the planner weighs them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from anima_engine.agent.core.expression import BoundExpression, bind_optional
from anima_engine.agent.core.interpreter.model import BoundProcedure
from anima_engine.base.structs import Scalar
from anima_engine.conditions.lowering import Lowered
from anima_engine.journal.records import Preferred
from anima_engine.plan.behaviour import Preference, Source


@dataclass(slots=True, eq=False)
class RuleAction:
    """What a rule, or one answer to its question, leads to."""

    name: str
    procedure: BoundProcedure | None
    arguments: Lowered | None


@dataclass(slots=True, eq=False)
class BoundDraw:
    candidates: BoundExpression
    where: BoundExpression | None
    score: BoundExpression | None
    keep_until: BoundExpression | None
    memory: str
    best: bool
    is_of_places: bool


@dataclass(slots=True, eq=False)
class BoundQuestion:
    words: str
    tier: str
    deadline_ms: int
    facts: dict[str, BoundExpression]
    meanings: tuple[tuple[str, str], ...]
    answers: dict[str, RuleAction]
    default: RuleAction
    by_rule: list[tuple[BoundExpression, RuleAction]]  # tried in turn, before the default
    new_params: dict[str, dict[str, Scalar]]  # by answer


@dataclass(slots=True, eq=False)
class BoundRule(RuleAction):
    priority: int
    activity: str
    when: BoundExpression | None
    until: BoundExpression | None
    question: BoundQuestion | None
    draw: BoundDraw | None
    on: str
    time_limit_ms: int
    expires_ms: int
    cooldown_ms: int
    interrupt: bool
    meanwhile: bool
    backs_off: bool
    source: Source


class BoundPreference:
    def __init__(self, data: Preference) -> None:
        self.rule = data.rule
        self.choice = data.choice
        self.before = data.before
        self.when = bind_optional(data.when)
        self._because, self._source = data.because, data.source

    def cited_for(self, choice: str) -> Preferred:
        return Preferred(self._because, self._source.file, self._source.line, choice)


class Script(NamedTuple):
    """One character's share of a program."""

    rules: list[BoundRule]  # by priority, then in file order
    talk: frozenset[str]  # the rules that only answer speech
    preferences: list[BoundPreference]
    procedure: Callable[[str], BoundProcedure]
