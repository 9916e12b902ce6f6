"""The parts that a feature can play in a decision. The core does not know which feature plays them."""

from typing import Protocol

from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.outcomes import Ended
from anima_engine.agent.core.planner.model import BoundQuestion
from anima_engine.agent.core.planner.rule_state import Choice, RuleState


class Adviser(Protocol):
    """Gets a rule's `ask` its answer."""

    settled: dict[RuleState, int]  # the rules that hold an answer

    def pose(self, rule_state: RuleState, question: BoundQuestion) -> None: ...

    def review(self) -> None: ...

    def release(self, rule_state: RuleState) -> None: ...


class Supervisor(Protocol):
    """While it is in charge, it says what to do in place of all but the most urgent rules."""

    @property
    def in_charge(self) -> bool: ...

    def cut_short(self, run: Run) -> bool: ...

    def begin(self) -> Choice | None: ...

    def conclude(self, choice: Choice, ended: Ended) -> None: ...
