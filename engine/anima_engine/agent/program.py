"""A plan made ready to play: conditions lowered and verbs looked up. Characters share one."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from anima_engine.agent.all_features import VERBS
from anima_engine.agent.core.context import Setting
from anima_engine.agent.core.interpreter.model import BoundProcedure, bind_procedure
from anima_engine.agent.core.places.shared_knowledge import SharedKnowledge
from anima_engine.agent.core.planner.model import BoundPreference, BoundRule, Script
from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.game.index import Game
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.behaviour import Rule, Step, every_step
from anima_engine.plan.model import Plan
from anima_engine.plan.persona import Persona


class Program:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._procedures: dict[str, BoundProcedure] = {}
        self._rules: dict[str, list[BoundRule]] = {}
        self._work: dict[str, frozenset[str]] = {}
        self._talk: dict[str, frozenset[str]] = {}

    @cached_property
    def game(self) -> Game:
        return Game(self.plan.game)

    def persona(self, id: str) -> Persona:
        return Persona.read(id, self.plan.personas[id], self.game)

    def preferences(self, persona: str) -> list[BoundPreference]:
        return [BoundPreference(each) for each in self.plan.preferences.get(persona, ())]

    def script(self, persona: Persona) -> Script:
        job = persona.profession
        return Script(self.rules(job), self.talk_of(job), self.preferences(persona.id), self.procedure)

    def procedure(self, id: str) -> BoundProcedure:
        if id not in self._procedures:
            self._procedures[id] = bind_procedure(id, self.plan.procedures[id])
        return self._procedures[id]

    def rules(self, profession: str) -> list[BoundRule]:
        """By priority, then in file order."""
        if profession not in self._rules:
            rules = [self._bound(rule) for rule in self.plan.professions[profession].rules]
            self._rules[profession] = sorted(rules, key=lambda rule: rule.priority)
        return self._rules[profession]

    def _bound(self, rule: Rule) -> BoundRule:
        steps = list(self.steps_under(rule))
        attends = any(VERBS[step.verb].traits.attends for step in steps)
        remembers_people = any({"memory", "person"} <= step.slots.keys() for step in steps)
        return BoundRule(rule, self.procedure, attends, is_personal=bool(rule.on) and (attends or remembers_people))

    def work_of(self, profession: str) -> frozenset[str]:
        """The rules that are meant to bring something in: no pastimes, no reflexes, and more than waiting or talk."""
        if profession not in self._work:
            written = self.plan.professions[profession]
            self._work[profession] = frozenset(
                rule.name
                for rule in written.rules
                if not (rule.activity in written.pastimes or rule.interrupt or rule.meanwhile or rule.on)
                and any(VERBS[step.verb].traits.is_work for step in self.steps_under(rule))
            )
        return self._work[profession]

    def talk_of(self, profession: str) -> frozenset[str]:
        """The rules that answer speech, and do nothing that could disturb the work in hand."""
        if profession not in self._talk:
            self._talk[profession] = frozenset(
                rule.name
                for rule in self.plan.professions[profession].rules
                if rule.on == "heard"
                and rule.meanwhile
                and not rule.ask
                and all(VERBS[step.verb].traits.is_quiet for step in self.steps_under(rule))
            )
        return self._talk[profession]

    def steps_under(self, rule: Rule) -> Iterator[Step]:
        used = self.plan.procedures_under([rule])
        return every_step(step for id in used for step in self.plan.procedures[id].steps)

    def role(self, persona: str, atlas: Atlas) -> "Role":
        """For one who plays alone."""
        return Role(self, self.persona(persona), atlas)


class Role(NamedTuple):
    """All that a character is made from. Edited content gives it a new one."""

    program: Program
    persona: Persona
    atlas: Atlas
    knowledge: SharedKnowledge | None = None  # if it shares any
    registry: PopulationRegistry | None = None

    @property
    def setting(self) -> Setting:
        return Setting(self.program.plan, self.program.game, self.atlas, self.persona, self.knowledge)
