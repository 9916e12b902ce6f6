"""A long run day by day, so that a decline can be seen. A day is 24 hours, counted from the start of the run."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from statistics import fmean
from typing import Final, Literal

from anima_engine.base.ticks import DAY_MS, HOUR_MS
from anima_engine.journal.summary_format import Day

Figure = Literal["gold_earned", "gold_spent", "gained", "deaths", "problems"]
Totals = dict[Figure, int]
Entry = tuple[int, Figure, int]  # a day, and what to add to one of its figures
FIGURES: Final[tuple[Figure, ...]] = ("gold_earned", "gold_spent", "gained", "deaths", "problems")
_MOST_DAYS = 366  # the latest, since a run on a server may have no end


def day_of(t_ms: float) -> int:
    """From 1. The stroke of the 24th hour belongs to the day that it ends."""
    return max(-int(-t_ms // DAY_MS), 1)


class DayBook:
    """One character's. `totals` gives them for the whole run so far."""

    def __init__(self, totals: Callable[[], Totals]) -> None:
        self._totals = totals
        self._at_daybreak: Totals = {}
        self._past: deque[list[Entry]] = deque(maxlen=_MOST_DAYS)
        self.day_ends_ms = DAY_MS

    def _today(self) -> list[Entry]:
        day = day_of(self.day_ends_ms)
        return [(day, figure, now - self._at_daybreak.get(figure, 0)) for figure, now in self._totals().items()]

    def turn_to(self, now_ms: int) -> None:
        self._past.append(self._today())
        self._at_daybreak, self.day_ends_ms = self._totals(), day_of(now_ms) * DAY_MS

    def entries(self) -> Iterator[Entry]:
        return chain(*self._past, self._today())


def days_of(duration_ms: int, characters: Sequence[tuple[str, Iterable[Entry]]]) -> list[Day]:
    """Each character is given as its persona and its entries."""
    last, personas = day_of(duration_ms), sorted({persona for persona, _ in characters})
    days: dict[int, Day] = {}
    for number in range(max(last - _MOST_DAYS, 0) + 1, last + 1):
        hours = min(duration_ms - (number - 1) * DAY_MS, DAY_MS) / HOUR_MS
        days[number] = {
            "day": number,
            "hours": int(hours) if hours.is_integer() else round(hours, 6),
            "whole": number * DAY_MS <= duration_ms,
            "gold_earned": dict.fromkeys(personas, 0),
            "gold_spent": dict.fromkeys(personas, 0),
            "gained": dict.fromkeys(personas, 0),
            "deaths": dict.fromkeys(personas, 0),
            "problems": dict.fromkeys(personas, 0),
        }
    for persona, entries in characters:
        for number, figure, amount in entries:
            if day := days.get(number):
                day[figure][persona] += amount
    return [*days.values()]


def mean_days(runs: Sequence[Sequence[Day]]) -> list[Day]:
    """Over runs of one length, with the same personas."""
    means = []
    for alike in zip(*runs, strict=True):
        mean = alike[0].copy()
        for figure in FIGURES:
            mean[figure] = {id: round(fmean(day[figure][id] for day in alike), 3) for id in mean[figure]}
        means.append(mean)
    return means
