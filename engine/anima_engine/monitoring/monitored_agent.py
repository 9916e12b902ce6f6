"""An agent with its summary and its watchdogs, as both the simulator and the runtime run it."""

from collections.abc import Callable

from anima_engine.agent.agent import Agent
from anima_engine.agent.program import Program
from anima_engine.agent.state.population_registry import PopulationRegistry
from anima_engine.agent.state.shared_knowledge import SharedKnowledge
from anima_engine.base.rng import Rng
from anima_engine.journal import records
from anima_engine.journal.records import Journal, Record
from anima_engine.journal.summary import Tally
from anima_engine.monitoring.watchdogs import WATCHDOGS
from anima_engine.monitoring.watchdogs.watchdog import MINUTE_MS, ObservedOutcome, Watchdog
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.persona import Persona
from anima_engine.protocol import events


class MonitoredAgent:
    """An agent whose records are summed up and watched. `replay` gives the command that shows a moment again."""

    def __init__(
        self,
        program: Program,
        persona: str | Persona,
        atlas: Atlas,
        rng: Rng,
        journal: Journal | None,
        replay: Callable[[int], str],
        skip_ticks: bool = True,
        knowledge: SharedKnowledge | None = None,
        registry: PopulationRegistry | None = None,
        tally: Tally | None = None,
    ) -> None:
        persona = program.persona(persona) if isinstance(persona, str) else persona
        self.tally = tally or Tally(persona, program.game.trade.currency, journal, replay)
        self.agent = Agent(
            program,
            persona,
            atlas,
            rng,
            self._add,
            explain=bool(journal),
            skip_ticks=skip_ticks,
            knowledge=knowledge,
            registry=registry,
        )
        self._watchdogs = [kind(self.agent, self.tally) for kind in WATCHDOGS]
        self._for_outcomes = [
            watchdog.after for watchdog in self._watchdogs if type(watchdog).after is not Watchdog.after
        ]
        self._at, self._richest = (0, 0), 0
        self._since_last_outcome: set[str] = set()  # kinds of record
        self.agent.context.beliefs.subscribe(events.Skills, self._skills_changed)

    def _skills_changed(self, skills: events.Skills) -> None:
        if not skills.complete:
            self._since_last_outcome.add("learnt")

    def _add(self, record: Record) -> None:
        self.tally.add(record)
        if isinstance(record, records.Outcome):
            observed = self._observe(record)
            for after in self._for_outcomes:
                after(observed)
        elif isinstance(record, records.State):
            if record.t_ms % MINUTE_MS == 0:
                for watchdog in self._watchdogs:
                    watchdog.each_minute()
        elif not isinstance(record, records.Decision | records.Problem):
            self._since_last_outcome.add(record.kind)
            if isinstance(record, records.Entered):
                self._at, self._richest = (record.at[0], record.at[1]), max(self._richest, record.gold + record.banked)
            for watchdog in self._watchdogs:
                watchdog.note(record)

    def _observe(self, outcome: records.Outcome) -> ObservedOutcome:
        context, seen, changes = self.agent.context, self._since_last_outcome, outcome.pack
        currency = context.game.trade.currency
        wealth = context.pack[currency] + context.bank[currency]
        gained = "learnt" in seen or wealth > self._richest
        if changes and not gained and "bought" not in seen and "restocked" not in seen:
            gained = any(change > 0 and item != currency for item, change in changes.items())
        observed = ObservedOutcome(outcome, gained, outcome.at != self._at, "said" in seen)
        self._at, self._richest = outcome.at, max(self._richest, wealth)
        seen.clear()
        return observed
