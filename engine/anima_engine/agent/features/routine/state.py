"""Where a character's day says that it should be, and what it should be doing."""

from collections.abc import Sequence

from anima_engine.agent.features.income.state import Takings
from anima_engine.game.calendar import Calendar, is_within, minute_of
from anima_engine.plan.people import RoutineEntry

_CAPPED = RoutineEntry(["0:00", "0:00"], "resting")


class Routine:
    def __init__(self, entries: Sequence[RoutineEntry], calendar: Calendar, takings: Takings) -> None:
        self.calendar, self._takings = calendar, takings
        self._entries = [(minute_of(each.hours[0]), minute_of(each.hours[1]), each) for each in entries]
        self._looked_s, self._entry = -1, self._find(0)

    def entry(self, now_ms: int) -> RoutineEntry | None:
        """While the cap on gold is reached, there is nothing to work for."""
        if self._entries and self._looked_s != now_ms // 1000:
            self._looked_s, self._entry = now_ms // 1000, self._find(now_ms)
        is_off = self._entry and self._entry.activity in self._takings.pastimes
        return _CAPPED if self._takings.cap and not is_off and self._takings.is_capped(now_ms) else self._entry

    def _find(self, now_ms: int) -> RoutineEntry | None:
        for first, last, entry in self._entries:
            is_the_day = not entry.days or self.calendar.weekday(now_ms, first) in entry.days
            if is_the_day and is_within(self.calendar.minute(now_ms), first, last):
                return entry
        return None
