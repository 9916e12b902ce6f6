"""What the characters of one population have in common, beside their knowledge: who is where, and what was said."""

from collections import Counter, deque
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

_STALE_S, _MOMENT_S = 600, 5
_LONGEST_EXCHANGE = 24  # lines
FOR_NOBODY = "for_nobody"  # such as a line in a scene


class _Line(NamedTuple):
    said_s: int
    x: int
    y: int
    is_reply: bool
    by: int  # a serial, as is the next
    to: int
    exchange: list[str]  # every line so far, from the one that answered no member


class PopulationRegistry:
    def __init__(self, names: Collection[str], cap: int | None, caps: Mapping[str, int], earshot: int) -> None:
        self.names, self._earshot = frozenset(names), earshot
        self.names_by_serial: dict[int, str] = {}  # spares asking the server
        self.shared: dict[type, Any] = {}  # what a feature keeps for them all, by its class
        self.homes: dict[str, tuple[str, str]] = {}  # by character: its profession and its home
        self._engaged_until_s: dict[str, int] = {}
        self._cap, self._caps = cap, caps
        self._claims: dict[str, str] = {}  # by character: the place that it is at, or making for
        self.crowds: Counter[str] = Counter()
        self.largest_crowds: Counter[str] = Counter()
        self.full: set[str] = set()
        self._lines: dict[str, deque[_Line]] = {}
        self._swept_s = 0
        self._answered_s: dict[int, int] = {}

    def engage(self, name: str, until_s: int) -> None:
        self._engaged_until_s[name] = until_s

    def engaged(self, now_s: int) -> set[str]:
        """Those whom a player relies on, and who must not be sent offline for the hour's sake."""
        return {name for name, until_s in self._engaged_until_s.items() if until_s > now_s}

    def is_member(self, serial: int, name: str) -> bool:
        """A player can take a member's name. Only one whom another node plays has to be known by name alone."""
        return serial in self.names_by_serial or (name in self.names and name not in self.names_by_serial.values())

    def cap(self, place: str) -> int | None:
        return self._caps.get(place, self._cap)

    def set_caps(self, cap: int | None, caps: Mapping[str, int]) -> None:
        self._cap, self._caps = cap, caps
        for place in list(self.crowds):
            self._count(place, 0)

    def has_room(self, place: str, name: str) -> bool:
        return place not in self.full or self._claims.get(name) == place

    def others_at(self, place: str, name: str) -> int:
        return self.crowds.get(place, 0) - (self._claims.get(name) == place)

    def colleagues_at(self, profession: str, home: str) -> int:
        return sum(each == (profession, home) for each in self.homes.values())

    def claim(self, place: str, name: str) -> bool:
        if not self.has_room(place, name):
            return False
        self.release(name)
        self._claims[name] = place
        self._count(place, 1)
        return True

    def release(self, name: str) -> None:
        if place := self._claims.pop(name, None):
            self._count(place, -1)

    def _count(self, place: str, change: int) -> None:
        self.crowds[place] += change
        self.largest_crowds[place] = max(self.largest_crowds[place], self.crowds[place])
        cap = self.cap(place)
        (self.full.add if cap is not None and self.crowds[place] >= cap else self.full.discard)(place)

    def is_fresh(self, line: str, x: int, y: int, now_s: int) -> bool:
        """Whether nobody who would hear it now can have heard it lately."""
        reach = 2 * self._earshot
        heard = self._lines.get(line, ())
        return not any(
            now_s - each.said_s < _STALE_S and abs(each.x - x) <= reach and abs(each.y - y) <= reach for each in heard
        )

    def is_chorus(self, line: str, by: int, to: int, now_s: int) -> bool:
        """Whether another member has this moment given someone the same answer."""
        said = self._lines.get(line, ())
        return any(each.to == to and each.by != by and now_s - each.said_s < _MOMENT_S for each in said)

    def exchange_of(self, line: str) -> list[str]:
        """The one to which a member's line belongs."""
        return self._lines[line][-1].exchange if line in self._lines else []

    def said(
        self, line: str, x: int, y: int, now_s: int, is_reply: bool, by: int = 0, to: int = 0, after: str = ""
    ) -> None:
        """`after` is the member's line that it answers, if any."""
        exchange = self.exchange_of(after)
        exchange.append(line)
        if now_s - self._swept_s > _STALE_S:
            self._swept_s = now_s
            kept = {
                text: deque(each for each in said if now_s - each.said_s < _STALE_S)
                for text, said in self._lines.items()
            }
            self._lines = {text: said for text, said in kept.items() if said}
        self._lines.setdefault(line, deque()).append(_Line(now_s, x, y, is_reply, by, to, exchange))

    def is_first_to_answer(self, speaker: int, now_s: int) -> bool:
        """Of all who have just heard one player."""
        self._answered_s = {serial: at_s for serial, at_s in self._answered_s.items() if now_s - at_s < _MOMENT_S}
        is_first = speaker not in self._answered_s
        self._answered_s.setdefault(speaker, now_s)
        return is_first

    def may_answer(self, speaker: str, line: str) -> bool:
        """Whether a line is for anyone who hears it. A member's reply is not, nor a line from another node's member."""
        return speaker not in self.names or (line in self._lines and not self._lines[line][-1].is_reply)

    def bar_to_answering(self, speaker: str, line: str, listener: int) -> str:
        """Empty if there is none. Every exchange between members is bounded, so that none can go on for ever."""
        if self.may_answer(speaker, line):
            return ""
        if line not in self._lines:
            return "unknown_line"
        said = self._lines[line][-1]
        if not said.to:
            return FOR_NOBODY
        if len(said.exchange) >= _LONGEST_EXCHANGE:
            return "long_exchange"
        return "reply" if said.to == listener else "overheard"
