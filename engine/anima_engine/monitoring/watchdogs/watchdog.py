"""What every watchdog is given, and how it raises a problem."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from anima_engine.agent.agent import Agent
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.journal.summary import Tally

MINUTE_MS, HOUR_MS = 60_000, 3_600_000


class ObservedOutcome(NamedTuple):
    """One outcome, and what came of it."""

    outcome: records.Outcome
    gained: bool  # skill, more gold than ever, or goods that were not bought or fetched from the bank
    moved: bool
    spoke: bool

    @property
    def had_effect(self) -> bool:
        return self.gained or self.moved or self.spoke or bool(self.outcome.pack)


class Watchdog:
    """The docstring of each is its entry in the manual. A watchdog only looks: it never changes a run."""

    code: ClassVar[str]

    def __init__(self, agent: Agent, tally: Tally) -> None:
        self.agent, self.context, self.tally = agent, agent.context, tally
        self.rules = {each.rule.name: each.rule for each in agent.rule_states}
        self._quiet_until_ms: dict[frozenset[str], int] = {}
        self.reset()

    def reset(self) -> None:
        """Starts counting afresh."""

    def after(self, observed: ObservedOutcome) -> None:
        """Called at the end of each procedure."""

    def each_minute(self) -> None:
        """Called while the character is in the world."""

    def note(self, record: Record) -> None:
        """Called with each record that is not a decision, an outcome or a state."""

    def report(self, rules: Iterable[str], message: str) -> None:
        """The same trouble is reported once an hour."""
        names, now_ms = sorted(rules), self.context.now_ms
        if now_ms >= self._quiet_until_ms.get(frozenset(names), 0):
            self._quiet_until_ms[frozenset(names)] = now_ms + HOUR_MS
            self.context.record(records.Problem, code=self.code, message=message, rules=names)
