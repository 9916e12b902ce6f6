from anima_engine.base.ticks import MINUTE_MS
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_MINUTES, _FROM_THE_START = 15, 5


class NoProgress(Watchdog):
    """A worker has gained no goods, skill or gold for fifteen minutes, or for five if it gained none in the whole run.
    Time in a party does not count. Nor does time off, unless it is taken only because the work cannot be done.
    """

    code = "no-progress"

    def reset(self) -> None:
        self._minutes = 0

    def after(self, observed: ObservedOutcome) -> None:
        if observed.gained:
            self._minutes = 0

    def each_minute(self) -> None:
        last_ms, minute = self.gains.last_ms, self.timesheet.latest
        if last_ms is not None and self.context.now_ms - last_ms < MINUTE_MS:
            self._minutes = 0
        elif minute and not minute.excuse:
            self._minutes += 1
        if self._minutes >= _MINUTES:
            self._report()

    def at_the_end(self) -> None:
        if self.gains.last_ms is None and self._minutes >= _FROM_THE_START:
            self._report()

    def _report(self) -> None:
        since_ms = self.timesheet.since(self._minutes)
        sentences, rules = self.timesheet.account(since_ms)
        activity = self.rules[self.purpose.chief].activity if self.purpose.chief in rules else ""
        if activity and len(sentences) == 1:
            sentences.append(f"If `{activity}` is not meant to earn, list it under `pastimes` in the profession.")
        self.report(rules, " ".join([f"Has gained nothing for {self._minutes} minutes.", *sentences]), since_ms)
        self.reset()
