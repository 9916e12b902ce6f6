"""Durations and percentages as authors write them."""

import re
from functools import lru_cache

_NUMBER = r"(?:[0-9]{1,12}(?:\.[0-9]{1,12})?|\.[0-9]{1,12})"
_UNIT_MS = {"ms": 1, "s": 1000, "m": 60_000, "h": 3_600_000}
_PART = re.compile(rf"({_NUMBER})(ms|s|m|h)")
DURATION = re.compile(rf"(?:{_NUMBER}(?:ms|s|m|h)){{1,4}}")
PERCENTAGE = re.compile(rf"{_NUMBER}%")
SPACED = re.compile(rf"{_NUMBER}\s+(?:%|ms|s|m|h)")  # a slip, such as `60 %`


@lru_cache(maxsize=1_000)
def duration_ms(text: str) -> int:
    """`1h12m` in whole milliseconds. The text must match DURATION."""
    return sum(round(float(number) * _UNIT_MS[unit]) for number, unit in _PART.findall(text))


def share(value: str | float) -> float:
    """`85%` or 0.85 as exactly the same number."""
    return float(f"{value[:-1]}e-2") if isinstance(value, str) else float(value)


def exact_duration(ms: float) -> str:
    """As it can be typed, and rounded up to a second, so that whatever happened at `ms` has happened by then."""
    hours, seconds = divmod(int(-(-ms // 1000)), 3600)
    parts = zip((hours, *divmod(seconds, 60)), "hms", strict=True)
    return "".join(f"{number}{unit}" for number, unit in parts if number) or "0s"


def format_duration(ms: int) -> str:
    hours, seconds = divmod(round(ms / 1000), 3600)
    minutes, seconds = divmod(seconds, 60)
    if hours:
        return f"{hours}h{minutes:02}m" if minutes else f"{hours}h"
    if minutes:
        return f"{minutes}m{seconds:02}s" if seconds else f"{minutes}m"
    return f"{seconds}s"
