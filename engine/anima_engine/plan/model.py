"""The whole plan, decoded."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import field
from msgspec.structs import replace

from anima_engine.base.structs import Data, ParamValue, Scalar
from anima_engine.game.model import GameFacts
from anima_engine.plan.behaviour import Expression, Preference, Procedure, Profession, Rule, Scene
from anima_engine.plan.people import PersonaSheet, PopulationSheet
from anima_engine.plan.places import Location


class Plan(Data, frozen=True):
    game: GameFacts
    locations: dict[str, Location]
    personas: dict[str, PersonaSheet]
    professions: dict[str, Profession]
    procedures: dict[str, Procedure]
    populations: dict[str, PopulationSheet] = field(default_factory=lambda: {})  # noqa: PIE807 (`dict` would be left out of the JSON)
    preferences: dict[str, list[Preference]] = field(default_factory=dict)
    traits: dict[str, dict[str, Scalar]] = field(default_factory=dict)
    scenes: dict[str, Scene] = field(default_factory=dict)
    # Until it is sealed, it has none of these.
    format: str = ""
    version: int = 0
    digest: str = ""

    def profession_of(self, persona: str) -> Profession:
        return self.professions[self.personas[persona].profession]

    def procedures_under(self, rules: Iterable[Rule]) -> list[str]:
        """All that some rules can lead to, by calls and suggestions."""
        used = list(dict.fromkeys(action.do for rule in rules for action in rule.actions))
        for id in used:  # grows as it goes
            used += [other for other in dict.fromkeys(self.procedures[id].procedures_named()) if other not in used]
        return used

    def part_for(self, name: str) -> "Plan":
        """Without the people and the work that a persona or a population has nothing to do with."""
        populations = {id: each for id, each in self.populations.items() if id == name}
        ids = {name, *(group.persona for each in populations.values() for group in each.members)}
        personas = {id: each for id, each in self.personas.items() if id in ids}
        professions = {each.profession: self.professions[each.profession] for each in personas.values()}
        used = self.procedures_under(rule for each in professions.values() for rule in each.rules)
        preferences = {id: each for id, each in self.preferences.items() if id in ids}
        procedures = {id: self.procedures[id] for id in used}
        scenes = {id: each for id, each in self.scenes.items() if not ids.isdisjoint(each.cast)}
        people = personas, professions, procedures, populations, preferences
        return Plan(self.game, self.locations, *people, self.traits, scenes)

    def with_params(self, persona: str, values: Mapping[str, ParamValue]) -> "Plan":
        sheet = self.personas[persona]
        return replace(self, personas={**self.personas, persona: replace(sheet, params={**sheet.params, **values})})

    def all_expressions(self) -> Iterator[Expression]:
        for rule in (rule for profession in self.professions.values() for rule in profession.rules):
            yield from rule.all_expressions()
        for procedure in self.procedures.values():
            yield from procedure.all_expressions()
        yield from (each.when for preferences in self.preferences.values() for each in preferences if each.when)
