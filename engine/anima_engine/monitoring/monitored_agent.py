"""An agent with its summary and its watchdogs, as both the simulator and the runtime run it."""

from collections.abc import Callable

from anima_engine.agent.agent import Agent
from anima_engine.agent.orders import ERRAND
from anima_engine.agent.program import Program
from anima_engine.agent.state.population_registry import PopulationRegistry
from anima_engine.agent.state.shared_knowledge import SharedKnowledge
from anima_engine.base.rng import Rng
from anima_engine.journal import records
from anima_engine.journal.records import Journal, Record
from anima_engine.journal.summary import Tally
from anima_engine.monitoring.gains import Gains
from anima_engine.monitoring.watchdogs import WATCHDOGS
from anima_engine.monitoring.watchdogs.watchdog import MINUTE_MS, ObservedOutcome, Watchdog
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.persona import Persona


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
        self.tally.unready_ms = self.agent.strategy.mix.unready_ms
        self.tally.targets = self.agent.strategy.mix.targets
        self._gains = Gains(self.agent.context)
        self._watchdogs = [kind(self.agent, self.tally, self._gains) for kind in WATCHDOGS]
        self._for_outcomes = [
            watchdog.after for watchdog in self._watchdogs if type(watchdog).after is not Watchdog.after
        ]
        self._at, self._spoke, self._gained = (0, 0), False, False

    def _add(self, record: Record) -> None:
        self.tally.add(record)
        if isinstance(record, records.Outcome):
            observed = self._observe(record)
            for after in self._for_outcomes if record.rule != ERRAND else ():
                after(observed)
        elif isinstance(record, records.State):
            if record.t_ms % MINUTE_MS == 0 and not self.agent.orders.in_charge:
                self._gained |= self._gains.look(self.agent.context.inventory.pack_changes)
                for watchdog in self._watchdogs:
                    watchdog.each_minute()
        elif not isinstance(record, records.Decision | records.Problem):
            self._gains.note(record)
            self._spoke |= isinstance(record, records.Said)
            if isinstance(record, records.Entered):
                self._at = record.at[0], record.at[1]
            for watchdog in self._watchdogs:
                watchdog.note(record)
                if isinstance(record, records.Stopped):
                    watchdog.at_the_end()

    def _observe(self, outcome: records.Outcome) -> ObservedOutcome:
        gained = self._gains.look(outcome.pack) or self._gained
        observed = ObservedOutcome(
            outcome, gained, outcome.at != self._at, self._spoke, self._gains.close(outcome.pack)
        )
        self._at, self._spoke, self._gained = outcome.at, False, False
        return observed
