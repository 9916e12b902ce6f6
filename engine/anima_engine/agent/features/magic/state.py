"""What it can cast, and where its runes lead. A server does not say, so it knows only those it has marked or used."""

from typing import NamedTuple

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.state import Shape, State, for_good, for_the_run
from anima_engine.navigation.links import Position

LOOSE = -1


class Rune(NamedTuple):
    thing: Thing  # the rune, or the book that it is in
    entry: int
    leads_to: Position


_RUNES = Shape(
    list[tuple[int, int, int, int, int]],
    lambda runes: [(*key, *to) for key, to in runes.items()],
    lambda saved: {each[:2]: each[2:] for each in saved},
)


class Magic(State):
    runes: dict[tuple[int, int], Position] = for_good({}, "runes", _RUNES)  # by serial and entry
    spells_lacked: set[str] = for_the_run(set())  # as the server has said
    next_spell_ms: int = for_the_run(0)

    @property
    def runes_carried(self) -> list[Rune]:
        items, carries = self.context.beliefs.inventory.items, self.context.beliefs.carries
        known = ((items.get(serial), entry, to) for (serial, entry), to in self.runes.items())
        return [Rune(thing, entry, to) for thing, entry, to in known if thing and carries(thing)]
