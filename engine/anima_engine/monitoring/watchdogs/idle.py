from anima_engine.agent.core.planner.explain import Explainer
from anima_engine.base.ticks import MINUTE_MS
from anima_engine.journal.wording import listed
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_MINUTES = 10


class Idle(Watchdog):
    """For ten minutes the character has not moved or spoken, and nothing in its backpack has changed. Time off does
    not count. Nor does standing at a post, for one who is not there to earn, such as a guard or an innkeeper.
    """

    code = "idle"

    def reset(self) -> None:
        self._minutes, self._at = 0, (self.context.me.x, self.context.me.y)
        self._ran: set[str] = set()

    def after(self, observed: ObservedOutcome) -> None:
        if not observed.had_effect:
            self._ran.add(observed.outcome.rule)
        elif self._minutes or self._ran:
            self.reset()

    def each_minute(self) -> None:
        me = self.context.me
        if (me.x, me.y) != self._at or self.timesheet.pastime or self.timesheet.is_off_duty or self._is_at_its_post():
            self.reset()
            return
        self._minutes += 1
        if self._minutes >= _MINUTES:
            ran = sorted({*self._ran, self.agent.doing} - {""})
            cause = f"only {listed(ran)} ran" if ran else "no rule was ready"
            message = f"Stood at {self.here()} for {self._minutes} minutes and did nothing: {cause}."
            self.report(ran, message, self.context.now_ms - self._minutes * MINUTE_MS)

    def _is_at_its_post(self) -> bool:
        """Not if all that it does is wait, in place of what its persona or its profession has for it to do."""
        rule = self.rules.get(self.agent.doing)
        if self.purpose.is_a_worker or rule is None:
            return False
        if rule.activity or rule.name in self.purpose.own:
            return True
        duties = (each for each in self.agent.rule_states if each.rule.name in self.purpose.own and each.rule.activity)
        return not self.context.persona.activities and not any(map(self.agent.context[Explainer].is_ready, duties))
