"""Comparing each rule with every other takes the square of their number, so checks compare it with a few."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from operator import itemgetter
from typing import Generic, TypeVar

Entry = TypeVar("Entry")
_FEW = 6
_NUMBER = itemgetter(0)


class Shortlist(Generic[Entry]):
    """Entries that are alike but for a number."""

    def __init__(self) -> None:
        self._entries: list[tuple[float, Entry]] = []

    def add(self, number: float, entry: Entry) -> None:
        insort(self._entries, (number, entry), key=_NUMBER)

    def likeliest(self, numbers: Iterable[float]) -> list[Entry]:
        """All of a few. Of many: the lowest, the highest, and the nearest on either side of each number."""
        count = len(self._entries)
        places = set(range(count)) if count <= _FEW else {0, count - 1}
        for number in numbers:
            place = bisect_left(self._entries, number, key=_NUMBER)
            places |= {max(place - 1, 0), place}
        return [self._entries[place][1] for place in sorted(places) if place < count]
