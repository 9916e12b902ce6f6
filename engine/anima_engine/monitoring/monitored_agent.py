"""An agent with its summary and its watchdogs, as both the simulator and the runtime run it."""

from anima_engine.agent.agent import Agent
from anima_engine.agent.core import signals
from anima_engine.agent.core.planner.planner import ERRAND
from anima_engine.agent.features.orders import Orders
from anima_engine.agent.program import Role
from anima_engine.base.rng import Rng
from anima_engine.base.ticks import MINUTE_MS
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.journal.summary import Tally
from anima_engine.monitoring.bookkeeper import Bookkeeper
from anima_engine.monitoring.gains import Gains
from anima_engine.monitoring.purpose import purpose_of
from anima_engine.monitoring.timesheet import Timesheet
from anima_engine.monitoring.watchdogs import WATCHDOGS
from anima_engine.monitoring.watchdogs.connection import Connection
from anima_engine.monitoring.watchdogs.watchdog import Evidence, ObservedOutcome, Watchdog


class MonitoredAgent:
    """An agent whose records are summed up and watched."""

    def __init__(self, role: Role, rng: Rng, tally: Tally, explain: bool, skip_ticks: bool = True) -> None:
        self.tally = tally
        self.agent = Agent(role, rng, self._add, explain, skip_ticks)
        self.tally.unready_ms = self.agent.planner.strategy.mix.unready_ms
        self.tally.targets = self.agent.planner.strategy.mix.targets
        self._gains = Gains(self.agent.context)
        self._bookkeeper = Bookkeeper(self.agent, self.tally.earnings)
        evidence = self._new_evidence()
        # Causes are looked for first, so that their effects are not announced as news.
        self._watchdogs = [kind(self.agent, self.tally, evidence) for kind in reversed(WATCHDOGS)]
        next(each for each in self._watchdogs if isinstance(each, Connection)).on_silence = self._start_afresh
        self._for_outcomes = [
            watchdog.after for watchdog in self._watchdogs if type(watchdog).after is not Watchdog.after
        ]
        self.agent.context.beliefs.subscribe(signals.Reloaded, self._reloaded)
        self._at = 0, 0
        self._moved = False
        self._spoke = False
        self._gained = False

    def _new_evidence(self) -> Evidence:
        purpose = purpose_of(self.agent.program, self.agent.context.persona)
        self._timesheet = Timesheet(self.agent, self.tally, purpose)
        rules = {each.rule.name: each.rule for each in self.agent.rule_states}
        return Evidence(purpose, self._gains, self._timesheet, rules)

    def _reloaded(self, signal: signals.Reloaded) -> None:
        """What the old rules did is not held against the new ones."""
        self._bookkeeper.read_plan()
        evidence = self._new_evidence()
        for watchdog in self._watchdogs:
            watchdog.go_by(evidence)

    def _add(self, record: Record) -> None:
        self.tally.add(record)
        if isinstance(record, records.Outcome):
            observed = self._observe(record)
            self._timesheet.after(record)
            for after in self._for_outcomes if record.rule != ERRAND else ():
                after(observed)
        elif isinstance(record, records.State):
            self._moved = self._moved or (record.at[0], record.at[1]) != self._at  # a round ends where it began
            if record.t_ms % MINUTE_MS == self.agent.reporter.minute_at_ms:
                self._each_minute()
        elif not isinstance(record, (records.Decision, records.Problem)):
            self._gains.note(record)
            self._bookkeeper.note(record)
            self._spoke |= isinstance(record, records.Said)
            if isinstance(record, records.Entered):
                self._at = record.at[0], record.at[1]
            for watchdog in self._watchdogs:
                watchdog.note(record)
                if isinstance(record, records.Stopped):
                    watchdog.at_the_end()

    def _each_minute(self) -> None:
        self._bookkeeper.look()
        if not self.agent.context[Orders].in_charge:
            self._gained |= self._gains.look(self.agent.context.inventory.pack_changes)
            self._timesheet.each_minute()
            for watchdog in self._watchdogs:
                watchdog.each_minute()

    def _start_afresh(self) -> None:
        for watchdog in self._watchdogs:
            if watchdog.relies_on_answers:
                watchdog.reset()

    def _observe(self, outcome: records.Outcome) -> ObservedOutcome:
        gained = self._gains.look(outcome.pack) or self._gained
        moved = self._moved or outcome.at != self._at
        observed = ObservedOutcome(outcome, gained, moved, self._spoke, self._gains.close(outcome.pack))
        self._at = outcome.at
        self._moved = False
        self._spoke = False
        self._gained = False
        return observed
