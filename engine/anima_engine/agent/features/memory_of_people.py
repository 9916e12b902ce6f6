"""What a character remembers of each person: the memories that are declared with `per: person`."""

from collections import Counter
from typing import Any

from msgspec import Struct

from anima_engine.agent.core.facts import AGES_S, VOCABULARY, Context, Thing, function
from anima_engine.agent.core.memory import Memory
from anima_engine.agent.core.state import Moment, State, for_good
from anima_engine.agent.features.debts import Debts
from anima_engine.base import limits
from anima_engine.base.structs import Scalar
from anima_engine.conditions.vocabulary import ENTRY, NUMBER

_BATCH = limits.PEOPLE_IN_A_MEMORY // 10


class Entry(Struct, frozen=True, array_like=True):
    value: Scalar
    set_s: Moment | None = None
    changes: int = 0


class MemoryOfPeople(State):
    # By memory, then by serial. One that the plan lacks is kept, since a later plan may have it again.
    entries: dict[str, dict[int, Entry]] = for_good({}, "people")

    def entry(self, name: str, person: Thing) -> Entry:
        held = self.entries.get(name, {}).get(person.serial)
        if held and self.context[Memory].fits(name, held.value):
            return held
        start: Any = self.context.profession.memory[name].value
        return Entry(start)

    def remember(self, name: str, person: Thing, value: Any) -> None:
        old, table = self.entry(name, person), self.entries.setdefault(name, {})
        changes = old.changes if value == old.value else old.changes + 1
        table[person.serial] = Entry(value, Moment(self.context.now_s()), changes)
        if len(table) > limits.PEOPLE_IN_A_MEMORY:
            _make_room(table)
        self.context[Debts].must_save = True

    def forget(self, name: str, person: Thing) -> None:
        if self.entries.get(name, {}).pop(person.serial, None):
            self.context[Debts].must_save = True


def _make_room(table: dict[int, Entry]) -> None:
    """Drops those who got least far, so that no crowd of passers-by can push out one who has finished a quest.
    The latest are spared, since they may be in the middle of it."""
    alike = Counter(each.value for each in table.values())
    earlier = sorted(table, key=lambda serial: (table[serial].set_s or 0, serial))[:-_BATCH]
    earlier.sort(key=lambda serial: (table[serial].changes, -alike[table[serial].value]))
    for serial in earlier[:_BATCH]:
        del table[serial]


def _entry(context: Context, name: str, person: Thing) -> Entry:
    return context[MemoryOfPeople].entry(name, person)


VOCABULARY.read_entry = _entry


@function(ENTRY, gives=NUMBER, says="the time since {0} was set", unit="seconds")
def since_set(context: Context, entry: Entry) -> int:
    """How long ago something was last remembered of a person, as in `since_set(memory.gift[guest]) > 24h`. If it never
    was, it is a very long time.
    """
    return AGES_S if entry.set_s is None else context.now_s() - entry.set_s
