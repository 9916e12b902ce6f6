"""Where a character's day says that it should be, and what it should be doing."""

from anima_engine.agent.core import signals
from anima_engine.agent.core.planner.planner import Planner
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.features.income.state import Income
from anima_engine.game.calendar import is_within, minute_of
from anima_engine.plan.people import RoutineEntry

_CAPPED = RoutineEntry(["0:00", "0:00"], "resting")


class Routine(State):
    _followed: RoutineEntry | None = for_the_run(None)

    def read_plan(self) -> None:
        self._entries = [
            (minute_of(each.hours[0]), minute_of(each.hours[1]), each) for each in self.context.persona.routine
        ]
        self._looked_s = -1
        self._entry: RoutineEntry | None = None

    def entry(self, now_ms: int) -> RoutineEntry | None:
        """While the cap on gold is reached, there is nothing to work for."""
        if self._entries and self._looked_s != now_ms // 1000:
            self._looked_s, self._entry = now_ms // 1000, self._find(now_ms)
        if self._entry and self._entry.activity in self.context.profession.pastimes:
            return self._entry
        return _CAPPED if self.context[Income].is_capped else self._entry

    @on(signals.Deciding)
    def _follow(self, signal: signals.Deciding) -> None:
        context = self.context
        if (entry := self.entry(context.now_ms)) != self._followed:
            self._followed, context.places.favoured = entry, (entry and entry.at) or ""
            context[Planner].strategy.keep_to(entry.activity if entry else "")

    def _find(self, now_ms: int) -> RoutineEntry | None:
        for first, last, entry in self._entries:
            is_the_day = not entry.days or self.context.calendar.weekday(now_ms, first) in entry.days
            if is_the_day and is_within(self.context.calendar.minute(now_ms), first, last):
                return entry
        return None
