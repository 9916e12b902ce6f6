from anima_engine.agent.core.planner.explain import Explainer
from anima_engine.base.ticks import MINUTE_MS
from anima_engine.journal import records, wording
from anima_engine.monitoring import reasons
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_MINUTES, _WITH_NO_WAY_BACK = 10, 2


class Ghost(Watchdog):
    """The character has stayed dead for ten minutes, or for two if the rule that should bring it back cannot run."""

    code = "ghost"
    relies_on_answers = False

    def reset(self) -> None:
        self._since_ms = self.context.now_ms if self.context.me.dead else None
        self._failure: records.Failure | None = None

    def note(self, record: records.Record) -> None:
        if isinstance(record, records.Resurrected):
            self.reset()
        elif isinstance(record, records.Died | records.Entered) and self.context.me.dead and self._since_ms is None:
            self._since_ms = record.t_ms

    def after(self, observed: ObservedOutcome) -> None:
        outcome = observed.outcome
        if self._since_ms is not None and outcome.t_ms - outcome.took_ms >= self._since_ms:
            self._failure = self._failure or outcome.failure

    def each_minute(self) -> None:
        if self._since_ms is None or not self.context.me.dead:
            return
        minutes = (self.context.now_ms - self._since_ms) // MINUTE_MS
        urgent = (each for each in self.agent.rule_states if each.rule.interrupt and each.rule.when)
        obstacles = [self.agent.context[Explainer].obstacle(each, unless=("when",)) for each in urgent]
        barred = next((each for each in obstacles if each.reason == "needs"), None)
        if minutes < (_WITH_NO_WAY_BACK if barred else _MINUTES):
            return
        rule = barred.rule if barred else self.agent.doing
        if barred:
            cause = f"`{rule}` cannot run: {reasons.obstacle_in_words(self.context, barred)}."
        elif self._failure:
            cause = wording.failure_in_words(self._failure)
        else:
            cause = f"`{rule}` has not brought it back." if rule else "No rule is ready to bring it back."
        message = f"Still a ghost after {minutes} minutes, at {self.here()}. {cause}"
        self.report(filter(None, [rule]), message, self._since_ms)
