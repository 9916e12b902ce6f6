"""What each trade has earned and spent, day by day. A run keeps one book, as a note in the store."""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_runtime.agents.run_agents import Start
from anima_runtime.agents.wire_agent import WireAgent

_NOTE, _VERSION = "takings ", 1
_DAYS_KEPT = 90


def books_in(notes: Mapping[str, Json]) -> dict[str, Json]:
    books = {name: each for name, each in notes.items() if name.startswith(_NOTE)}
    if any(each["version"] > _VERSION for each in books.values()):
        raise AnimaError("The earnings in the store were written by a later Anima. Upgrade Anima.")
    return books


class Takings:
    """It goes on from the book in `notes`. `save` writes a note, if the run has a store."""

    def __init__(self, start: Start, notes: Mapping[str, Json], save: Callable[[str, Json], None] | None) -> None:
        self._save, self._name = save, start.name
        self.note = _NOTE + (start.key or f"{start.name} {start.only or start.node[0]}") if save else ""
        self.days: Json = deepcopy(books_in(notes).get(self.note, {}).get("days", {}))  # date, job: [earned, spent]
        self._counted: dict[str, tuple[int, int]] = {}

    def count(self, agents: Iterable[WireAgent], date: str) -> None:
        """All that has changed hands since the last count goes under this date."""
        has_changed = False
        for each in agents:
            now = each.tally.gold_earned, each.tally.gold_spent
            if now != (before := self._counted.get(each.persona.name, (0, 0))):
                sums = self.days.setdefault(date, {}).setdefault(each.persona.profession, [0, 0])
                sums[0] += now[0] - before[0]
                sums[1] += now[1] - before[1]
                self._counted[each.persona.name] = now
                has_changed = True
        if has_changed:
            self.days = dict(sorted(self.days.items())[-_DAYS_KEPT:])
            if self._save:
                self._save(self.note, {"version": _VERSION, "name": self._name, "days": deepcopy(self.days)})
