from anima_engine.base.ticks import MINUTE_MS
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_MINUTES, _CRAWLING_MINUTES = 5, 10


class Overweight(Watchdog):
    """The character carries too much. It cannot take a step, or has been overloaded for five minutes on one spot, or
    for ten minutes in all.
    """

    code = "overweight"

    def reset(self) -> None:
        self._minutes, self._at = 0, (0, 0)
        self._heavy_minutes = 0

    def after(self, observed: ObservedOutcome) -> None:
        if observed.outcome.reason == "overweight":
            self._report(observed.outcome.rule, "cannot take a step")

    def each_minute(self) -> None:
        me = self.context.me
        heavy = me.weight > me.max_weight + self.context.game.movement.overweight_allowance
        self._minutes, self._at = self._minutes + 1 if heavy and (me.x, me.y) == self._at else 0, (me.x, me.y)
        self._heavy_minutes = self._heavy_minutes + 1 if heavy else 0
        if self._minutes >= _MINUTES:
            self._report(self.agent.doing, f"has not moved for {self._minutes} minutes")
        elif self._heavy_minutes >= _CRAWLING_MINUTES:
            self._report(self.agent.doing, f"has been crawling for {self._heavy_minutes} minutes")

    def _report(self, rule: str, trouble: str) -> None:
        me, during = self.context.me, f" under `{rule}`" if rule else ""
        load = f"Carries {me.weight} stones of at most {me.max_weight}"
        message = f"{load}, and {trouble}{during}. Add a rule that lightens the load sooner."
        self.report(filter(None, [rule]), message, max(self.context.now_ms - (self._heavy_minutes + 1) * MINUTE_MS, 0))
