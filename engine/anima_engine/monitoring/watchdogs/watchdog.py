"""What every watchdog is given, and how it raises a problem."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from msgspec import Struct

from anima_engine.agent.agent import Agent
from anima_engine.agent.core.planner.model import BoundRule
from anima_engine.journal import records, wording
from anima_engine.journal.problems import Finding
from anima_engine.journal.records import Record
from anima_engine.journal.summary import Tally
from anima_engine.monitoring.gains import Gains
from anima_engine.monitoring.purpose import Purpose
from anima_engine.monitoring.timesheet import Timesheet


class ObservedOutcome(Struct, frozen=True):
    """One outcome, and what came of it."""

    outcome: records.Outcome
    gained: bool
    moved: bool
    spoke: bool
    worn: records.Goods  # put on (1) and taken off (-1)

    @property
    def had_effect(self) -> bool:
        return self.gained or self.moved or self.spoke or bool(self.outcome.pack)


class Evidence(NamedTuple):
    """What is gathered once, for all the watchdogs."""

    purpose: Purpose
    gains: Gains
    timesheet: Timesheet
    rules: dict[str, BoundRule]  # by name


class Watchdog:
    """The docstring of each is its entry in the manual. A watchdog only looks: it never changes a run."""

    code: ClassVar[str]
    relies_on_answers: ClassVar[bool] = True  # so it starts afresh once the server is found to have been silent

    def __init__(self, agent: Agent, tally: Tally, evidence: Evidence) -> None:
        self.agent = agent
        self.context = agent.context
        self.tally = tally
        self.go_by(evidence)

    def go_by(self, evidence: Evidence) -> None:
        """At the start, and under each new plan."""
        self.purpose, self.gains, self.timesheet, self.rules = evidence
        self.pastimes = self.purpose.pastimes
        self.reset()

    def reset(self) -> None:
        """Starts counting afresh."""

    def after(self, observed: ObservedOutcome) -> None:
        """Called at the end of each procedure."""

    def each_minute(self) -> None:
        """Called while the character is in the world."""

    def note(self, record: Record) -> None:
        """Called with each record that is not a decision, an outcome or a state."""

    def at_the_end(self) -> None:
        """A short run is judged on the evidence that there is."""

    def here(self) -> str:
        return wording.spot(self.context.places.here(), (self.context.me.x, self.context.me.y))

    def report(
        self,
        rules: Iterable[str],
        message: str,
        since_ms: int,
        until_ms: int | None = None,
        cause: str = "",
        gist: str = "",
    ) -> None:
        """Report trouble as often as it is seen: the tally makes one problem of it."""
        now_ms = self.context.now_ms
        until_ms = now_ms if until_ms is None else until_ms
        self.tally.report(Finding(self.code, message, sorted(rules), now_ms, since_ms, until_ms, cause, gist))
