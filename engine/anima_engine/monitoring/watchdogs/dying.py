from collections import deque

from anima_engine.base.ticks import HOUR_MS
from anima_engine.base.units import format_duration
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.journal.wording import listed
from anima_engine.monitoring.watchdogs.watchdog import Watchdog

_DEATHS = 3


class Dying(Watchdog):
    """The character died three times within an hour."""

    code = "dying"
    relies_on_answers = False

    def reset(self) -> None:
        self._deaths: deque[tuple[int, str]] = deque(maxlen=_DEATHS)

    def note(self, record: Record) -> None:
        if not isinstance(record, records.Died):
            return
        self._deaths.append((record.t_ms, self.agent.doing))
        if len(self._deaths) == _DEATHS and (span_ms := record.t_ms - self._deaths[0][0]) <= HOUR_MS:
            rules = sorted({rule for _, rule in self._deaths if rule})
            during = f", under {listed(rules)}" if rules else ""
            self.report(rules, f"Died {_DEATHS} times in {format_duration(span_ms)}{during}.", self._deaths[0][0])
