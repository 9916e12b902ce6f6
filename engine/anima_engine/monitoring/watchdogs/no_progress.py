from collections import Counter

from anima_engine.base.units import format_duration
from anima_engine.journal.wording import listed
from anima_engine.monitoring.watchdogs.watchdog import MINUTE_MS, ObservedOutcome, Watchdog

_PATIENCE_MS = 30 * MINUTE_MS


class NoProgress(Watchdog):
    """Half an hour of work that brought no goods, no skill and no new wealth. A procedure that lingers or speaks, and
    ends well, is a pastime and not work."""

    code = "no-progress"

    def reset(self) -> None:
        self._busy_ms: dict[str, int] = {}

    def after(self, observed: ObservedOutcome) -> None:
        outcome = observed.outcome
        if observed.gained:
            self._busy_ms.clear()
        elif outcome.result != "succeeded" or not (observed.spoke or outcome.lingering_ms):
            self._busy_ms[outcome.rule] = self._busy_ms.get(outcome.rule, 0) + outcome.took_ms

    def each_minute(self) -> None:
        if (total_ms := sum(self._busy_ms.values())) >= _PATIENCE_MS:
            busiest = [rule for rule, _ in Counter(self._busy_ms).most_common(3)]
            self.report(
                busiest, f"Was busy with {listed(busiest)} for {format_duration(total_ms)}, and gained nothing."
            )
            self.reset()
