"""What the planner asks of the layers above it, which it does not import."""

from typing import Any, Protocol

from anima_engine.agent.core.planner.model import BoundQuestion
from anima_engine.agent.core.planner.rule_state import RuleState
from anima_engine.journal.records import Preferred


class TieBreaker(Protocol):
    """Settles what the priorities leave open."""

    def forget_last_decision(self) -> None: ...

    def rule(self, first: RuleState, level: list[RuleState]) -> RuleState:
        """One of the rules of one priority. `first` is the first that is ready, in file order."""

    def candidate(self, rule: str, memory: str, candidates: list[Any]) -> Any:
        """One of a `choose`'s candidates, or None if lots are to be drawn."""

    def reason_against(self, loser: RuleState, winner: RuleState) -> str:
        """Why `rule` has just passed over one that was ready."""

    def preferences_followed(self) -> list[Preferred]:
        """Those behind the decision that has just been made, and behind the draws that stand."""


class Adviser(Protocol):
    """Gets a rule's `ask` its answer."""

    settled: dict[RuleState, int]  # the rules that hold an answer

    def pose(self, rule_state: RuleState, question: BoundQuestion) -> None: ...

    def review(self) -> None: ...

    def release(self, rule_state: RuleState) -> None: ...
