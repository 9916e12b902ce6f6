"""What a character remembers. It is saved by content ids, so that it outlives a connection or a plan."""

import re
from collections.abc import Callable, Collection
from typing import Any

from anima_engine.agent.core.beliefs.entities import NOBODY, Thing
from anima_engine.agent.core.state import State, for_the_run
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.base.latest import keep_latest
from anima_engine.conditions.vocabulary import PERSON

FORMAT, VERSION = "anima-memory", 1
_PYTHON_TYPES = {"number": (int, float), "flag": (bool,)}
_A_PERSON = re.compile(r"person ([0-9]{1,10}) (.*)", re.DOTALL)  # as one is saved: the serial, and the name
_PEOPLE_IN_MIND = 256


class _WithPeople(dict[str, Any]):
    """A person is looked up afresh each time that they are read, since they may have come or gone."""

    def __init__(self, values: dict[str, Any], look_up: Callable[[str], Thing]) -> None:
        super().__init__(values)
        self._look_up = look_up

    def __missing__(self, name: str) -> Thing:
        return self._look_up(name)


class Memory(State):
    _people: dict[str, str] = for_the_run({})  # the memories that hold a person, as they are saved
    _in_mind: dict[int, Thing] = for_the_run({})  # as last seen, so that one who is away is still equal to themselves
    _set_aside: Json = for_the_run({})  # saved values that this plan has no use for. A later one may

    def read_plan(self) -> None:
        self.values, self._declared = self.context.memory, self.context.profession.memory
        held, self._set_aside = self.save(), {}
        single = {name: entry for name, entry in self._declared.items() if not entry.per}
        self._people = {name: "" for name, entry in single.items() if entry.type == PERSON}
        self.values = {name: entry.value for name, entry in single.items() if entry.type != PERSON}
        if self._people:
            self.values = _WithPeople(self.values, lambda name: self.person(self._people[name]))
        self.context.memory = self.values
        self.restore(held)

    def as_saved(self, value: Any) -> Any:
        if not isinstance(value, Thing):
            return value
        keep_latest(self._in_mind, value.serial, value, _PEOPLE_IN_MIND)
        return f"person {value.serial} {value.name}" if value.serial else ""

    def person(self, saved: str) -> Thing:
        if not (found := _A_PERSON.fullmatch(saved)):
            return NOBODY
        serial, me = int(found[1]), self.context.me
        known = me if serial == me.serial else self.context.beliefs.mobiles.get(serial) or self._in_mind.get(serial)
        return keep_latest(self._in_mind, serial, known or Thing(serial, "", 0, name=found[2]), _PEOPLE_IN_MIND)

    def _table_of(self, name: str) -> dict[str, Any]:
        return self._people if name in self._people else self.values

    def remember(self, name: str, value: Any) -> None:
        self._table_of(name)[name] = self.as_saved(value)
        self._set_aside.pop(name, None)

    def forget(self, name: str) -> None:
        self.remember(name, self._declared[name].value)

    def save(self) -> Json:
        return {"format": FORMAT, "version": VERSION, "values": {**self.values, **self._people, **self._set_aside}}

    def restore(self, saved: Json) -> None:
        if (saved.get("format"), saved.get("version"), type(saved.get("values"))) != (FORMAT, VERSION, dict):
            raise AnimaError(f"This is not a saved memory of version {VERSION}. Use the Anima that wrote it.")
        for name, value in saved["values"].items():
            table = self._table_of(name)
            (table if name in table and self.fits(name, value) else self._set_aside)[name] = value

    def fits(self, name: str, value: Any) -> bool:
        """Whether a saved value is one that a declared memory can hold."""
        kind = self._declared[name].type
        if type(value) not in _PYTHON_TYPES.get(kind, (str,)):
            return False
        if kind == PERSON:
            return not value or bool(_A_PERSON.fullmatch(value))
        if kind == "place":
            return not value or value in self.context.places.knowledge.ids
        ids: dict[str, Collection[str]] = {"item": self.context.game.members, "recipe": self.context.game.recipes}
        return kind not in ids or not value or value in ids[kind]
