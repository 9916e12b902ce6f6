"""The time of day and the weekday, by the real clock or the game's."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from anima_engine.game.model import GameClock

DAY_MINUTES, DAY_S = 1_440, 86_400
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
A_MONDAY_S = 1_767_571_200  # the midnight of 2026-01-05
_FIRST_WEEKDAY = 3  # of 1970
_CATCH_UP_S = 7_200
TIME_OF_DAY = re.compile(r"(?:[01]?[0-9]|2[0-3]):[0-5][0-9]|24:00")
_OFFSET = re.compile(r"(?:UTC?|GMT)? ?([-+\u2212\u2013]) ?(0?[0-9]|1[0-4])(?::?([0-5][0-9]))?", re.IGNORECASE)


class Beginning(NamedTuple):
    """When a run began. `wall_s` is what clocks then showed, counted from 1970 as if every day were as long."""

    epoch_s: int | None = None
    wall_s: int = A_MONDAY_S + DAY_S // 2  # used only if there is no `epoch_s`


def minute_of(time: str) -> int:
    hours, minutes = time.split(":")
    return 60 * int(hours) + int(minutes)


def is_within(minute: int, first: int, last: int) -> bool:
    return (minute - first) % DAY_MINUTES < ((last - first) % DAY_MINUTES or DAY_MINUTES)


@lru_cache(maxsize=64)
def zone_named(name: str) -> tzinfo:
    """`Europe/London`, or a fixed offset such as `UTC+2`, which is two hours ahead of UTC."""
    if not (found := _OFFSET.fullmatch(name)):
        return ZoneInfo(name)
    offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
    return timezone(offset if found[1] == "+" else -offset)


def _offset_s(zone: str, epoch_s: int) -> int:
    offset = datetime.fromtimestamp(epoch_s, zone_named(zone)).utcoffset()
    return int(offset.total_seconds()) if offset else 0


@lru_cache(maxsize=64)
def _change_before(zone: str, minute: int) -> tuple[int, int, int]:
    """The offset of two hours ago and of now, and when the one gave way to the other."""
    now_s = 60 * minute
    before, after = _offset_s(zone, now_s - _CATCH_UP_S), _offset_s(zone, now_s)
    moments = range(now_s - _CATCH_UP_S, now_s + 1, 60) if before != after else ()
    return before, after, next((each for each in moments if _offset_s(zone, each) == after), now_s)


class Calendar:
    """When the clocks change, this one runs fast or slow for two hours, so that every minute comes just once."""

    def __init__(
        self, beginning: Beginning, zone: str, game: GameClock | None = None, at: tuple[int, int] = (0, 0)
    ) -> None:
        """`at` is the facet and the x of the place whose game time it tells."""
        wall = datetime.fromtimestamp(beginning.wall_s, UTC).replace(tzinfo=zone_named(zone))
        self._zone, self._game = zone, game
        self._ahead_s = 0
        self._epoch_s = int(wall.timestamp()) if beginning.epoch_s is None else beginning.epoch_s
        if game and beginning.epoch_s is None:
            self._ahead_s = beginning.wall_s - self.seconds(0)
        elif game:
            self._ahead_s = 60 * (at[0] * game.minutes_a_facet + at[1] // game.tiles_a_minute)

    def seconds(self, now_ms: int) -> int:
        now_s = self._epoch_s + now_ms // 1000
        if game := self._game:
            return (now_s - game.began) * 60_000 // max(game.minute_ms, 1) + self._ahead_s
        before, after, changed_s = _change_before(self._zone, now_s // 60)
        return now_s + before + (after - before) * (now_s - changed_s) // _CATCH_UP_S

    def minute(self, now_ms: int) -> int:
        return self.seconds(now_ms) // 60 % DAY_MINUTES

    def weekday(self, now_ms: int, since_minute: int = 0) -> str:
        """With `since_minute`, the day lasts from that time until it comes round again."""
        return WEEKDAYS[((self.seconds(now_ms) - 60 * since_minute) // DAY_S + _FIRST_WEEKDAY) % 7]


def beginning_at(start_minute: int | None) -> Beginning:
    """For a simulation. Minutes count from the midnight of A_MONDAY_S, so they can give any date."""
    return Beginning() if start_minute is None else Beginning(None, A_MONDAY_S + 60 * start_minute)


def beginning_now(epoch_s: int, start_minute: int | None) -> Beginning:
    """For a live run. A bare time of day is today's."""
    if start_minute is None:
        return Beginning(epoch_s)
    is_bare = 0 <= start_minute <= DAY_MINUTES
    return Beginning(None, epoch_s - epoch_s % DAY_S + 60 * start_minute) if is_bare else beginning_at(start_minute)
