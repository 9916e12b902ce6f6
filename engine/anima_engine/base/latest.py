"""Tables that must not grow without end."""

from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def keep_latest(table: dict[K, V], key: K, value: V, most: int) -> V:
    """Enters the value as the newest, and drops the oldest if there are then too many."""
    table.pop(key, None)
    table[key] = value
    if len(table) > most:
        del table[next(iter(table))]
    return value
