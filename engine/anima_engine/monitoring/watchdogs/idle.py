from anima_engine.journal.wording import listed
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_MINUTES = 10


class Idle(Watchdog):
    """For ten minutes the character has not moved or spoken, and nothing in its backpack has changed. Time off does
    not count.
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
        if (me.x, me.y) != self._at or self.pastime:
            self.reset()
            return
        self._minutes += 1
        if self._minutes >= _MINUTES:
            ran = sorted({*self._ran, self.agent.doing} - {""})
            cause = f"only {listed(ran)} ran" if ran else "no rule was ready"
            self.report(ran, f"Stood at {self.here()} for {self._minutes} minutes and did nothing: {cause}.")
