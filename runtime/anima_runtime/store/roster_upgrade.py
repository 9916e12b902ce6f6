"""Enrols the members of a store from before version 4, which has their memories by name, and no roster."""

from collections import Counter
from collections.abc import Mapping
from itertools import count

from msgspec.structs import replace

from anima_engine.base.json_type import Json
from anima_engine.plan.model import Plan
from anima_engine.roster import Entry, Roster, founders


def adopted(plan: Plan, id: str, prefix: str, roster: Roster, memories: Mapping[str, Json]) -> list[Entry]:
    """Nobody, if the population has a roster or has never played. A name's persona followed from its place in the
    list. If the list has been edited since, a member's skills and the rules that it remembers show its trade."""
    enrolled = {each.key for each in roster}
    unclaimed = {key: saved for key, saved in memories.items() if key not in enrolled}
    ids = {key.partition("/")[0] for key in unclaimed}
    renamed = sorted(ids - plan.populations.keys())
    if any(each.population == id for each in roster) or not (id in ids or len(renamed) == 1):
        return []
    first_id = id if id in ids else renamed[0]
    remembered = {key: saved for key, saved in sorted(unclaimed.items()) if key.startswith(f"{first_id}/")}
    by_place = {each.key: each for each in founders(plan, id, prefix, first_id)}
    trades = _Trades(plan, id)
    if all(key in by_place and trades.could_be(by_place[key].persona, saved) for key, saved in remembered.items()):
        return list(by_place.values())
    spare_numbers, entries = count(len(by_place)), []
    for key, saved in remembered.items():
        name = key.partition("/")[2]
        entry = by_place.get(key) or Entry(key, id, next(spare_numbers), name, "", prefix, f"{prefix}_{name.lower()}")
        persona = trades.likeliest(entry, saved)
        likeness = plan.personas[persona].name, plan.personas[persona].profession
        entries.append(entry if persona == entry.persona else replace(entry, persona=persona, likeness=likeness))
    room = Counter(group.persona for group in plan.populations[id].members for _ in range(group.count))
    fit = (Counter(each.persona for each in entries) & room).total()
    return entries if first_id == id or 2 * fit > len(entries) else []  # or it is another population altogether


class _Trades:
    def __init__(self, plan: Plan, id: str) -> None:
        self._plan, self._used = plan, {group.persona for group in plan.populations[id].members}
        self._rules = {id: {rule.name for rule in each.rules} for id, each in plan.professions.items()}

    def _unexplained(self, persona: str, saved: Json) -> int:
        """How much of a member does not fit a persona. A persona that is not in use starts one behind."""
        job = self._plan.personas[persona].profession
        rules = saved.get("ran", {}).keys() - self._rules[job]
        values = saved.get("values", {}).keys() - self._plan.professions[job].memory.keys()
        skills, starts = saved["skills"], self._plan.personas[persona].skills or {}
        lacked = [name for name, each in starts.items() if skills and skills.get(name, 0) < each.start / 2]
        return len(rules) + len(values) + len(lacked) + (0 if persona in self._used else 1)

    def could_be(self, persona: str, saved: Json) -> bool:
        return self._unexplained(persona, saved) <= min(self._unexplained(id, saved) for id in self._plan.personas)

    def likeliest(self, entry: Entry, saved: Json) -> str:
        def doubt(id: str) -> tuple[int, bool, int, bool, str]:
            sheet = self._plan.personas[id]
            unset = self._plan.professions[sheet.profession].memory.keys() - saved.get("values", {}).keys()
            return self._unexplained(id, saved), sheet.name != entry.name, len(unset), id != entry.persona, id

        return min(self._plan.personas, key=doubt)
