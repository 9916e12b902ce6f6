"""All that one persona may do: each step that its rules can reach, with the values that are fixed for it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from anima_engine.agent.all_features import VERBS, VOCABULARY
from anima_engine.agent.core.context import Context, Setting
from anima_engine.agent.core.interpreter.verb_spec import BANK, CONTAINER, CORPSE, PERSON, VENDOR, Traits
from anima_engine.agent.program import Program
from anima_engine.conditions.tree import Call, FactRef, Tree, Variable
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.game.interactions import Interaction
from anima_engine.game.work import Recipe
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.behaviour import Expression, Rule, Step
from anima_engine.plan.people import Seasoned
from anima_lint.analysis.trees import fixed_value, names_in

_UNCHANGING_FUNCTIONS = ("makes", "tool", "recipe_for", "in_radius", "known", "plays")
_MOST_STEPS = 20_000


class ReachableStep(NamedTuple):
    rule: Rule
    step: Step
    traits: Traits
    values: dict[str, Any]  # of its blanks; None where not fixed
    guards: frozenset[str]  # the facts and functions that were asked on the way to it
    options: frozenset[str]  # those of them that a `when` or an `if` asked, so that doing without is foreseen
    certain: bool  # whether the rule gets to it with no `if`, loop or suggestion on the way

    @property
    def minds_the_radius(self) -> bool:
        asked = (name in ("knows_a", "in_radius") or name.startswith("places.") for name in self.options)
        return self.step.or_else is not None or any(asked)


class _Way(NamedTuple):
    """How a step is reached: the last three fields of a ReachableStep."""

    guards: frozenset[str] = frozenset()
    options: frozenset[str] = frozenset()
    certain: bool = False


class Reachability:
    def __init__(self, program: Program, atlas: Atlas, persona: str) -> None:
        self.persona = program.persona(persona)
        self.game = program.game
        self._program = program
        self._atlas = atlas
        self.profession = program.plan.professions[self.persona.profession]
        self.seasoned_kit = (program.plan.personas[persona].seasoned or Seasoned()).kit or {}
        self.context = self.new_context()
        self.steps: list[ReachableStep] = []
        for rule in self.profession.rules:
            for action in () if rule.when and self.value(rule.when.tree, {}) is False else rule.actions:
                self._seen: set[tuple[str, str]] = set()
                asked = frozenset(names_in(rule.when.tree) if rule.when else ())
                way = _Way(asked, asked, certain=action is rule)
                self._enter(rule, action.do, self._values(action.arguments, {}), way)

    def new_context(self) -> Context:
        return Context(Setting(self._program.plan, self.game, self._atlas, self.persona), lambda record: None)

    def value(self, tree: Tree, variables: dict[str, Any], facts: dict[str, Any] | None = None) -> Any:
        return fixed_value(tree, lambda part: self._known(part, variables, facts or {}))

    def _known(self, part: Tree, variables: dict[str, Any], facts: dict[str, Any]) -> Any:
        if isinstance(part, Variable):
            return variables.get(part.name)
        if isinstance(part, FactRef):
            family, _, word = part.name.partition(".")
            if family == "skill" and word not in self.persona.skills:
                return 0
            if family == "params":
                return self.persona.params.get(word)
            return facts.get(part.name, self.persona.home if part.name == "me.home" else None)
        if not isinstance(part, Call) or not part.operands:
            return None
        if (argument := self.value(part.operands[0], variables, facts)) is None:
            return None
        with suppress(*FAULTS):
            if part.name in _UNCHANGING_FUNCTIONS or (part.name == "craft_chance" and self._untrained(argument)):
                return VOCABULARY.functions[part.name].call(self.context, argument)
        return facts.get(f"pack.{argument}") if part.name == "count" else None

    def _untrained(self, recipe: str) -> bool:
        return self.game.crafts[self.game.recipes[recipe].craft].skill not in self.persona.skills

    def _values(self, blanks: Mapping[str, Expression], variables: dict[str, Any]) -> dict[str, Any]:
        return {name: self.value(each.tree, variables) for name, each in blanks.items()}

    def _enter(self, rule: Rule, id: str, arguments: dict[str, Any], way: _Way) -> None:
        if (entry := (id, repr(arguments))) not in self._seen and len(self.steps) < _MOST_STEPS:
            self._seen.add(entry)
            procedure = self._program.plan.procedures[id]
            needs = names_in(procedure.needs.tree) if procedure.needs else frozenset()
            self._walk(rule, procedure.steps, dict(arguments), _Way(way.guards | needs, way.options, way.certain))

    def _walk(self, rule: Rule, steps: list[Step], variables: dict[str, Any], way: _Way) -> None:
        for step in steps:
            traits, values = VERBS[step.verb].traits, self._values(step.expressions, variables)
            self.steps.append(ReachableStep(rule, step, traits, values, *way))
            if condition := step.expressions.get("condition"):  # it may end the procedure, so it guards all after it
                asked = names_in(condition.tree)
                way = _Way(way.guards | asked, way.options | asked)
            if "name" in step.words:
                variables[step.words["name"]] = values.get(traits.names_one_of)
            other = step.words.get("procedure")
            if other and step.arguments is not None:
                self._enter(rule, other, self._values(step.arguments, variables), way)
            elif other and not self._program.plan.procedures[other].takes:
                self._enter(rule, other, {}, _Way(way.guards, way.options))
            for body in step.bodies:
                self._walk(rule, body, dict(variables), _Way(way.guards, way.options))

    def naming(self, blank_of: Callable[[Traits], str]) -> list[tuple[ReachableStep, Any]]:
        """Each step whose verb has a trait, with the value of the blank that the trait names."""
        return [(each, each.values.get(blank)) for each in self.steps if (blank := blank_of(each.traits))]

    def gaining(self, *sources: str) -> list[tuple[ReachableStep, Any]]:
        return self.naming(lambda it: it.gains.goods if it.gains and it.gains.other_end in sources else "")

    def spending(self, *ends: str) -> list[tuple[ReachableStep, Any]]:
        return self.naming(lambda it: it.spends.goods if it.spends and it.spends.other_end in ends else "")

    @cached_property
    def used(self) -> list[tuple[ReachableStep, Any]]:
        return self.naming(lambda it: it.uses)

    @cached_property
    def made(self) -> list[tuple[ReachableStep, Any]]:
        return self.naming(lambda it: it.makes)

    def members(self, name: Any) -> set[str]:
        """The items that a value may stand for. One that is not fixed may be any."""
        return set(self.game.items if name is None else self.game.members.get(name, ()))

    def recipes(self) -> list[tuple[ReachableStep, Recipe]]:
        named = [*self.made, *((reached, each.id) for reached, each in self.performed if each.craft)]
        return [(reached, self.game.recipes[id]) for reached, id in named if id in self.game.recipes]

    @cached_property
    def kit(self) -> set[str]:
        skills = self.game.skills
        return {*self.game.character.kit, *(item for skill in self.persona.skills for item in skills[skill].kit)}

    @cached_property
    def performed(self) -> list[tuple[ReachableStep, Interaction]]:
        known = self.game.interactions
        return [(reached, known[id]) for reached, id in self.naming(lambda it: it.performs) if id in known]

    @cached_property
    def gathered(self) -> set[str]:
        """What comes from the world or a corpse, and what is made of that without a craft."""
        found: set[str] = set()
        if self.gaining(CORPSE):
            for creature in self.game.creatures.values():
                found.update(creature.carves or (), creature.drops or ())
        return self._with_what_comes_of(found)

    @cached_property
    def _within_its_means(self) -> list[Interaction]:
        used = {item for _, what in self.used if what for item in self.members(what)}
        by_hand = (each for each in self.game.interactions.values() if not each.craft and used & self.members(each.use))
        return [*by_hand, *(each for _, each in self.performed)]

    def _with_what_comes_of(self, items: set[str]) -> set[str]:
        while True:
            possible = (
                each for each in self._within_its_means if all(items & self.members(name) for name in each.consumes)
            )
            if (more := {item for each in possible for item in each.yields}) <= items:
                return items
            items = items | more

    @cached_property
    def obtained(self) -> set[str]:
        """What it can get more of."""
        items = {*self.gathered, *self.persona.buys}
        for _, goods in self.gaining(VENDOR, BANK, CONTAINER, PERSON):
            items |= self.members(goods)
        recipes = self.game.recipes
        resurrection = self.game.resurrection
        for _, option in self.made:
            if resurrection and option == resurrection.accept:
                continue  # any other label may be a recipe's
            items |= {recipes[option].makes} if option in recipes else {each.makes for each in recipes.values()}
        items |= {item for _, each in self.performed for item in each.yields}
        return items | (self._with_what_comes_of(items | self.kit) - self.kit)
