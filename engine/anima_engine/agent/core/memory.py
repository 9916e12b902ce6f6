"""What a character remembers. It is saved by content ids, so that it outlives a connection or a plan."""

from collections.abc import Collection
from typing import Any

from anima_engine.agent.core.state import State, for_the_run
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json

FORMAT, VERSION = "anima-memory", 1
_PYTHON_TYPES = {"number": (int, float), "flag": (bool,)}


class Memory(State):
    _set_aside: Json = for_the_run({})  # saved values that this plan has no use for. A later one may

    def read_plan(self) -> None:
        self.values, self._declared = self.context.memory, self.context.profession.memory
        held, self._set_aside = self.save(), {}
        self.values.clear()
        self.values.update({name: entry.value for name, entry in self._declared.items() if not entry.per})
        self.restore(held)

    def remember(self, name: str, value: Any) -> None:
        self.values[name] = value
        self._set_aside.pop(name, None)

    def forget(self, name: str) -> None:
        self.remember(name, self._declared[name].value)

    def save(self) -> Json:
        return {"format": FORMAT, "version": VERSION, "values": {**self.values, **self._set_aside}}

    def restore(self, saved: Json) -> None:
        if (saved.get("format"), saved.get("version"), type(saved.get("values"))) != (FORMAT, VERSION, dict):
            raise AnimaError(f"This is not a saved memory of version {VERSION}. Use the Anima that wrote it.")
        for name, value in saved["values"].items():
            (self.values if name in self.values and self.fits(name, value) else self._set_aside)[name] = value

    def fits(self, name: str, value: Any) -> bool:
        """Whether a saved value is one that a declared memory can hold."""
        kind = self._declared[name].type
        if type(value) not in _PYTHON_TYPES.get(kind, (str,)):
            return False
        if kind == "place":
            return not value or value in self.context.places.knowledge.ids
        ids: dict[str, Collection[str]] = {"item": self.context.game.members, "recipe": self.context.game.recipes}
        return kind not in ids or not value or value in ids[kind]
