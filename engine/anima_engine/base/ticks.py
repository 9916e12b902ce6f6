"""Time is whole milliseconds. Decisions fall on ticks; whatever expires does so on a whole second.

That is why idle ticks can be skipped: between events, nothing changes inside a second.
"""

TICK_MS = 250
MINUTE_MS, HOUR_MS = 60_000, 3_600_000
DAY_MS = 24 * HOUR_MS
NEVER = 2**62


def tick_from(ms: int) -> int:
    return -(-ms // TICK_MS) * TICK_MS


def second_from(ms: int) -> int:
    return -(-ms // 1000) * 1000
