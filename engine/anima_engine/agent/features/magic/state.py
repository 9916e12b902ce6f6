"""Where the character's runes lead. A server does not say, so it knows only those that it has marked or used."""

from typing import NamedTuple

from anima_engine.agent.core.beliefs.beliefs import Beliefs
from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.navigation.links import Position

LOOSE = -1


class Rune(NamedTuple):
    thing: Thing  # the rune, or the book that it is in
    entry: int
    leads_to: Position


class Runes:
    def __init__(self, beliefs: Beliefs) -> None:
        self._beliefs = beliefs
        self.lead_to: dict[tuple[int, int], Position] = {}  # by serial and entry

    @property
    def carried(self) -> list[Rune]:
        items, carries = self._beliefs.inventory.items, self._beliefs.carries
        known = ((items.get(serial), entry, to) for (serial, entry), to in self.lead_to.items())
        return [Rune(thing, entry, to) for thing, entry, to in known if thing and carries(thing)]

    def save(self) -> list[list[int]]:
        return [[*key, *to] for key, to in self.lead_to.items()]

    def restore(self, saved: list[list[int]]) -> None:
        self.lead_to.update({(serial, entry): (x, y, z) for serial, entry, x, y, z in saved})
