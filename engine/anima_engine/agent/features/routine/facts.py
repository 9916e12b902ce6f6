"""The clock, and where the routine says to be."""

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import fact, function
from anima_engine.agent.features.routine.state import Routine
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, ConditionError
from anima_engine.game.calendar import TIME_OF_DAY, is_within, minute_of


def _minute(time: str) -> int:
    if not TIME_OF_DAY.fullmatch(time):
        raise ConditionError(f"'{time[:20]}' is not a time of day, such as '18:30'")
    return minute_of(time)


@fact("time.hour", NUMBER)
def hour(context: Context) -> int:
    """The hour of the day, from 0 to 23."""
    return context.calendar.minute(context.now_ms) // 60


@fact("time.minute", NUMBER)
def minute(context: Context) -> int:
    """The minutes past the hour, from 0 to 59."""
    return context.calendar.minute(context.now_ms) % 60


@fact("time.weekday", TEXT)
def weekday(context: Context) -> str:
    """The day of the week, from 'monday' to 'sunday'."""
    return context.calendar.weekday(context.now_ms)


@function(TEXT, gives=TEXT)
def weekday_from(context: Context, time: str) -> str:
    """The day of the week, if each day started at the given time instead of midnight. At 02:00 on a Saturday,
    `weekday_from('06:00')` is still 'friday'.
    """
    return context.calendar.weekday(context.now_ms, _minute(time))


@function(TEXT, TEXT, gives=FLAG)
def time_is_between(context: Context, first: str, last: str) -> bool:
    """Whether the time of day is between two times, as in `time_is_between('22:00', '06:00')`."""
    return is_within(context.calendar.minute(context.now_ms), _minute(first), _minute(last))


@fact("routine.activity", TEXT)
def activity(context: Context) -> str:
    """The activity that the persona's `routine` gives for this time of day. It is empty if there is none, and
    'resting' while the limit `gold_a_day` is reached.
    """
    entry = context[Routine].entry(context.now_ms)
    return entry.activity if entry else ""


@fact("routine.place", "place")
def place(context: Context) -> str:
    """Where the persona's `routine` says to be. If it names a kind of place, this is the nearest one. If it names no
    place, this is home.
    """
    entry, places = context[Routine].entry(context.now_ms), context.places
    if entry and entry.at in places.all:
        return str(entry.at)
    fitting = places.tagged((entry.at,), context.now_ms) if entry and entry.at else []
    here = [each for each in fitting if places.is_still_at(each)]
    return (here or fitting)[0].id if fitting else context.persona.home or ""
