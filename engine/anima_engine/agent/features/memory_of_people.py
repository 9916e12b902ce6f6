"""The memories that are declared with `per`: what a character remembers of each person, or under each text."""

from collections import Counter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from anima_engine.agent.core.beliefs.entities import bare_name
from anima_engine.agent.core.facts import AGES_S, VOCABULARY, Context, Thing, function
from anima_engine.agent.core.memory import Memory
from anima_engine.agent.core.state import Moment, State, for_good
from anima_engine.agent.features.debts import Debts
from anima_engine.base import limits
from anima_engine.base.structs import Scalar
from anima_engine.conditions.vocabulary import ENTRY, NUMBER, PERSON

_BATCH = limits.PEOPLE_IN_A_MEMORY // 10
_LONGEST_KEY = 64


class Entry(Struct, frozen=True, array_like=True):
    value: Scalar
    set_s: Moment | None = None
    changes: int = 0


class MemoryOfPeople(State):
    # By memory, then by serial. One that the plan lacks is kept, since a later plan may have it again.
    entries: dict[str, dict[int, Entry]] = for_good({}, "people")
    filed: dict[str, dict[str, Entry]] = for_good({}, "filed")  # the same, by text

    def _tables(self, whose: Thing | str) -> dict[str, dict[Any, Entry]]:
        return self.entries if isinstance(whose, Thing) else self.filed

    def entry(self, name: str, whose: Thing | str) -> Entry:
        held = self._tables(whose).get(name, {}).get(key_for(whose))
        if held and self.context[Memory].fits(name, held.value):
            return held
        start: Any = self.context.profession.memory[name].value
        return Entry(start)

    def remember(self, name: str, whose: Thing | str, value: Any) -> None:
        old, table = self.entry(name, whose), self._tables(whose).setdefault(name, {})
        value = self.context[Memory].as_saved(value)
        changes = old.changes if value == old.value else old.changes + 1
        table[key_for(whose)] = Entry(value, Moment(self.context.now_s()), changes)
        if len(table) > limits.PEOPLE_IN_A_MEMORY:
            _make_room(table)
        self.context[Debts].must_save = True

    def forget(self, name: str, whose: Thing | str) -> None:
        if self._tables(whose).get(name, {}).pop(key_for(whose), None):
            self.context[Debts].must_save = True


def key_for(whose: Thing | str) -> int | str:
    """Capitals and spaces make no other text, nor does a full stop at the end. It is false for nobody."""
    if isinstance(whose, Thing):
        return whose.serial
    return " ".join(bare_name(whose).casefold().split()).rstrip(".!? ")[:_LONGEST_KEY]


def _make_room(table: dict[Any, Entry]) -> None:
    """Drops those who got least far, so that no crowd of passers-by can push out one who has finished a quest.
    The latest are spared, since they may be in the middle of it."""
    alike = Counter(each.value for each in table.values())
    earlier = sorted(table, key=lambda key: (table[key].set_s or 0, key))[:-_BATCH]
    earlier.sort(key=lambda key: (table[key].changes, -alike[table[key].value]))
    for key in earlier[:_BATCH]:
        del table[key]


def _entry(context: Context, name: str, whose: Thing | str) -> Entry:
    entry = context[MemoryOfPeople].entry(name, whose)
    if context.profession.memory[name].type == PERSON:
        return replace(entry, value=context[Memory].person(str(entry.value)))
    return entry


VOCABULARY.read_entry = _entry


@function(ENTRY, gives=NUMBER, says="the time since {0} was set", unit="seconds")
def since_set(context: Context, entry: Entry) -> int:
    """How long ago something was last remembered of a person, as in `since_set(memory.gift[guest]) > 24h`. If it never
    was, it is a very long time.
    """
    return AGES_S if entry.set_s is None else context.now_s() - entry.set_s
