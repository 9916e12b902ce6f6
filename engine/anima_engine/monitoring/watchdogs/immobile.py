from anima_engine.monitoring.watchdogs.watchdog import MINUTE_MS, ObservedOutcome, Watchdog

_STALLED_MS, _WALKS = 60_000, 3
_NEARBY_TILES = 12


class Immobile(Watchdog):
    """It wants to move, and gets nowhere. With nothing gained, and within a dozen tiles, its steps have been refused
    for a minute in all, or it has given up three walks."""

    code = "immobile"

    def reset(self) -> None:
        me, walker = self.context.me, self.agent.walker
        self._at, self._since_ms = (me.x, me.y), self.context.now_ms
        self._stalled_ms, self._walks_failed = walker.stalled_ms, walker.walks_failed
        self._rule = ""

    def after(self, observed: ObservedOutcome) -> None:
        outcome = observed.outcome
        if outcome.stalled_ms or outcome.reason == "blocked":
            self._rule = self._rule or outcome.rule

    def each_minute(self) -> None:
        walker, me = self.agent.walker, self.context.me
        if me.distance(*self._at) > _NEARBY_TILES or (self.gains.last_ms or 0) > self._since_ms:
            self.reset()
        elif walker.stalled_ms - self._stalled_ms >= _STALLED_MS or walker.walks_failed - self._walks_failed >= _WALKS:
            rule, minutes = self._rule or self.agent.doing, max((self.context.now_ms - self._since_ms) // MINUTE_MS, 1)
            tried = f"Has tried to leave {self.here()} for {minutes} minute{'s' * (minutes > 1)}"
            self.report(filter(None, [rule]), f"{tried}{f', under `{rule}`' * bool(rule)}: {walker.trouble}.")
            self.reset()

    at_the_end = each_minute
