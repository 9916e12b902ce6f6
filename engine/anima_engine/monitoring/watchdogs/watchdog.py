"""What every watchdog is given, and how it raises a problem."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from anima_engine.agent.agent import Agent
from anima_engine.journal import records, wording
from anima_engine.journal.records import Record
from anima_engine.journal.summary import Tally
from anima_engine.monitoring.gains import Gains

MINUTE_MS, HOUR_MS = 60_000, 3_600_000


class ObservedOutcome(NamedTuple):
    """One outcome, and what came of it."""

    outcome: records.Outcome
    gained: bool
    moved: bool
    spoke: bool
    worn: records.Goods  # put on (1) and taken off (-1)

    @property
    def had_effect(self) -> bool:
        return self.gained or self.moved or self.spoke or bool(self.outcome.pack)


class Watchdog:
    """The docstring of each is its entry in the manual. A watchdog only looks: it never changes a run."""

    code: ClassVar[str]

    def __init__(self, agent: Agent, tally: Tally, gains: Gains) -> None:
        self.agent, self.context, self.tally, self.gains = agent, agent.context, tally, gains
        profession, self.shares = self.context.persona.profession, agent.strategy.mix.shares
        self.pastimes, self.work = (
            agent.program.plan.professions[profession].pastimes,
            agent.program.work_of(profession),
        )
        self.is_a_worker = bool(self.shares.keys() - self.pastimes if self.shares else self.work)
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

    def at_the_end(self) -> None:
        """A short run is judged on the evidence that there is."""

    @property
    def pastime(self) -> str:
        """The one under way, if any."""
        rule = self.rules.get(self.agent.doing)
        return rule.activity if rule and rule.activity in self.pastimes else ""

    @property
    def is_off_duty(self) -> bool:
        entry = self.context.routine.entry(self.context.now_ms)
        return bool(entry and entry.activity in self.pastimes)

    def ready_work(self) -> list[str]:
        states = (each for each in self.agent.rule_states if each.rule.name in self.work)
        return [each.rule.name for each in states if self.agent.explainer.is_ready(each)]

    def is_past_its_share(self, activity: str) -> bool:
        """By more than the mix's stretches explain."""
        target, total_ms = self.agent.strategy.mix.targets().get(activity, 0), self.tally.played_ms()
        allowed_ms = (1 + target) / 2 * total_ms + self.context.persona.stretch_ms if target else 0
        return self.tally.shares().get(activity, 0) * total_ms > allowed_ms

    def here(self) -> str:
        return wording.spot(self.context.places.here(), (self.context.me.x, self.context.me.y))

    def report(self, rules: Iterable[str], message: str, quiet_ms: int = HOUR_MS) -> None:
        """The same trouble is reported once an hour."""
        names, now_ms = sorted(rules), self.context.now_ms
        if now_ms >= self._quiet_until_ms.get(frozenset(names), 0):
            self._quiet_until_ms[frozenset(names)] = now_ms + quiet_ms
            self.context.record(records.Problem, code=self.code, message=message, rules=names)
