"""The time of day, and the persona's routine."""

from anima_engine.agent.core import signals
from anima_engine.agent.core.clock import Clock
from anima_engine.agent.core.facts import Context, fact, function
from anima_engine.agent.core.planner.planner import Planner
from anima_engine.agent.core.reporter import Reporter
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.features.income import Income
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, ConditionError
from anima_engine.game.calendar import TIME_OF_DAY, is_within, minute_of
from anima_engine.plan.people import RoutineEntry

_CAPPED = RoutineEntry(["0:00", "0:00"], "resting")
_FOR_THE_CAP = "The limit on gold a day is reached, so it sells nothing, and rests unless something is more urgent."


class Routine(State):
    _followed: RoutineEntry | None = for_the_run(None)

    def read_plan(self) -> None:
        self._entries = [
            (minute_of(each.hours[0]), minute_of(each.hours[1]), each) for each in self.context.persona.routine
        ]
        self._looked_s, self._income = -1, self.context[Income]
        self._entry: RoutineEntry | None = None

    def entry(self, now_ms: int) -> RoutineEntry | None:
        """While the cap on gold is reached, there is nothing to work for."""
        if self._entries and self._looked_s != now_ms // 1000:
            self._looked_s, self._entry = now_ms // 1000, self._find(now_ms)
        if self._entry and self._entry.activity in self.context.profession.pastimes:
            return self._entry
        return _CAPPED if self._income.is_capped else self._entry

    @on(signals.Deciding)
    def _follow(self, signal: signals.Deciding) -> None:
        context = self.context
        if (entry := self.entry(context.now_ms)) != self._followed:
            self._followed, context.places.favoured = entry, (entry and entry.at) or ""
            context[Reporter].constraint = _FOR_THE_CAP if entry is _CAPPED else ""
            context[Planner].strategy.keep_to(entry.activity if entry else "")

    def _find(self, now_ms: int) -> RoutineEntry | None:
        for first, last, entry in self._entries:
            is_the_day = not entry.days or self.context[Clock].calendar.weekday(now_ms, first) in entry.days
            if is_the_day and is_within(self.context[Clock].calendar.minute(now_ms), first, last):
                return entry
        return None


def _minute(time: str) -> int:
    if not TIME_OF_DAY.fullmatch(time):
        raise ConditionError(f"'{time[:20]}' is not a time of day, such as '18:30'")
    return minute_of(time)


@fact("time.hour", NUMBER, says="the hour of the day", unit="plain")
def hour(context: Context) -> int:
    """The time of day as an hour, from 0 to 23. It tells morning, noon, evening and night apart."""
    return context[Clock].calendar.minute(context.now_ms) // 60


@fact("time.minute", NUMBER, says="the minute of the hour", unit="plain")
def minute(context: Context) -> int:
    """The minutes past the hour, from 0 to 59."""
    return context[Clock].calendar.minute(context.now_ms) % 60


@fact("time.weekday", TEXT, says="the day of the week")
def weekday(context: Context) -> str:
    """The day of the week, from 'monday' to 'sunday'."""
    return context[Clock].calendar.weekday(context.now_ms)


@function(TEXT, gives=TEXT, says="the day of the week, counting days from {0}")
def weekday_from(context: Context, time: str) -> str:
    """The day of the week, if each day started at the given time instead of midnight. At 02:00 on a Saturday,
    `weekday_from('06:00')` is still 'friday'.
    """
    return context[Clock].calendar.weekday(context.now_ms, _minute(time))


@function(TEXT, TEXT, gives=FLAG, says="the time of day [is|is not] between {0} and {1}")
def time_is_between(context: Context, first: str, last: str) -> bool:
    """Whether the time of day is between two times, as in `time_is_between('22:00', '06:00')`."""
    return is_within(context[Clock].calendar.minute(context.now_ms), _minute(first), _minute(last))


@fact(
    "routine.activity",
    TEXT,
    says="the activity in its routine",
    if_any="its routine has [an|no] activity for this hour",
)
def activity(context: Context) -> str:
    """The activity that the persona's `routine` gives for this time of day. It is empty if there is none, and
    'resting' while the limit `gold_a_day` is reached.
    """
    entry = context[Routine].entry(context.now_ms)
    return entry.activity if entry else ""


@fact(
    "routine.place",
    "place",
    says="the place where its routine says to be",
    if_any="its routine gives it [somewhere|nowhere] to be",
)
def place(context: Context) -> str:
    """Where the persona's `routine` says to be. If it names a kind of place, this is the nearest one. If it names no
    place, this is home.
    """
    entry, places = context[Routine].entry(context.now_ms), context.places
    if entry and entry.at in places.all:
        return str(entry.at)
    fitting = places.tagged((entry.at,)) if entry and entry.at else []
    here = [each for each in fitting if places.is_still_at(each)]
    return (here or fitting)[0].id if fitting else context.persona.home or ""
