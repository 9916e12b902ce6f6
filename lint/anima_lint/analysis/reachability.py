"""All that one persona may do: each step that its rules can reach, with the values that are fixed for it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from anima_engine.agent.facts import VOCABULARY
from anima_engine.agent.program import Program
from anima_engine.agent.state.context import Context
from anima_engine.agent.state.memory import Memory
from anima_engine.base.json_type import Json
from anima_engine.conditions.vocabulary import FAULTS, Tree
from anima_engine.game.model import Recipe
from anima_engine.navigation.atlas import Atlas
from anima_lint.analysis.trees import actions_of, bodies_of, fixed_value, names_in

_UNCHANGING_FUNCTIONS = ("makes", "tool", "recipe_for", "in_radius")
_MOST_STEPS = 20_000


class ReachableStep(NamedTuple):
    rule: Json
    step: Json
    values: dict[str, Any]  # of its blanks; None where not fixed
    guards: frozenset[str]  # the facts and functions that were asked on the way to it
    options: frozenset[str]  # those of them that a `when` or an `if` asked, so that doing without is foreseen
    certain: bool  # whether the rule gets to it with no `if`, loop or suggestion on the way

    @property
    def minds_the_radius(self) -> bool:
        asked = (name in ("knows_a", "in_radius") or name.startswith("places.") for name in self.options)
        return "or_else" in self.step or any(asked)


class _Way(NamedTuple):
    """How a step is reached: the last three fields of a Deed."""

    guards: frozenset[str] = frozenset()
    options: frozenset[str] = frozenset()
    certain: bool = False


class Reachability:
    def __init__(self, program: Program, atlas: Atlas, persona: str) -> None:
        self.persona, self.game, self._program, self._atlas = program.persona(persona), program.game, program, atlas
        self.profession = program.plan["professions"][self.persona.profession]
        self.context = self.new_context()
        self.steps: list[ReachableStep] = []
        self._places_by_verb: dict[str, list[int]] = {}
        for rule in self.profession["rules"]:
            for reached in () if rule["when"] and self.value(rule["when"]["tree"], {}) is False else actions_of(rule):
                self._seen: set[tuple[str, str]] = set()
                asked = frozenset(names_in(rule["when"]["tree"]) if rule["when"] else ())
                self._enter(
                    rule, reached["do"], self._values(reached["with"], {}), _Way(asked, asked, certain=reached is rule)
                )

    def new_context(self) -> Context:
        memory = Memory(self.profession["memory"], {})
        return Context(self.game, self._atlas, self.persona, memory.values, lambda record: None)

    def value(self, tree: Tree, variables: dict[str, Any], facts: dict[str, Any] | None = None) -> Any:
        if tree[0] in ("number", "text", "flag", "id"):
            return tree[-1]
        if tree[0] == "variable":
            return variables.get(tree[1])
        return fixed_value(tree, lambda part: self._known(part, variables, facts or {}))

    def _known(self, part: Tree, variables: dict[str, Any], facts: dict[str, Any]) -> Any:
        if part[0] == "variable":
            return variables.get(part[1])
        if part[0] == "fact":
            family, _, word = part[1].partition(".")
            if family == "skill" and word not in self.persona.skills:
                return 0
            if family == "params":
                return self.persona.params.get(word)
            return facts.get(part[1], self.persona.home if part[1] == "me.home" else None)
        if part[0] == "call" and (argument := self.value(part[2], variables, facts)) is not None:
            try:
                if part[1] in _UNCHANGING_FUNCTIONS or (part[1] == "craft_chance" and self._untrained(argument)):
                    return VOCABULARY.functions[part[1]].call(self.context, argument)
            except FAULTS:
                return None
            return facts.get(f"pack.{argument}") if part[1] == "count" else None
        return None

    def _untrained(self, recipe: str) -> bool:
        return self.game.crafts[self.game.recipes[recipe].craft].skill not in self.persona.skills

    def _values(self, blanks: Json, variables: dict[str, Any]) -> dict[str, Any]:
        return {
            name: self.value(each["tree"], variables)
            for name, each in blanks.items()
            if isinstance(each, dict) and "$source" in each
        }

    def _enter(self, rule: Json, id: str, arguments: dict[str, Any], way: _Way) -> None:
        if (entry := (id, repr(arguments))) not in self._seen and len(self.steps) < _MOST_STEPS:
            self._seen.add(entry)
            procedure = self._program.plan["procedures"][id]
            needs = names_in(procedure["needs"]["tree"]) if procedure["needs"] else set()
            self._walk(rule, procedure["steps"], dict(arguments), _Way(way.guards | needs, way.options, way.certain))

    def _walk(self, rule: Json, steps: list[Json], variables: dict[str, Any], way: _Way) -> None:
        for step in steps:
            slots, values = step["slots"], self._values(step["slots"], variables)
            self._places_by_verb.setdefault(step["verb"], []).append(len(self.steps))
            self.steps.append(ReachableStep(rule, step, values, *way))
            if "condition" in slots:  # it may also end the procedure, so it guards all that follows
                asked = names_in(slots["condition"]["tree"])
                way = _Way(way.guards | asked, way.options | asked)
            if "name" in slots:
                variables[slots["name"]] = values.get("kind" if step["verb"] == "find" else "things")
            if step["verb"] == "do":
                self._enter(rule, slots["procedure"], self._values(slots["values"], variables), way)
            elif slots.get("procedure") and not self._program.plan["procedures"][slots["procedure"]]["takes"]:
                self._enter(rule, slots["procedure"], {}, _Way(way.guards, way.options))
            for body in bodies_of(step):
                self._walk(rule, body, dict(variables), _Way(way.guards, way.options))

    def doing(self, *verbs: str) -> list[ReachableStep]:
        places = sorted(place for verb in verbs for place in self._places_by_verb.get(verb, ()))
        return [self.steps[place] for place in places]

    def members(self, name: Any) -> set[str]:
        """The items that a value may stand for. One that is not fixed may be any."""
        return set(self.game.items if name is None else self.game.members.get(name, ()))

    def recipes(self) -> Iterator[tuple[ReachableStep, Recipe]]:
        for reached in self.doing("choose"):
            if reached.values["option"] in self.game.recipes:
                yield reached, self.game.recipes[reached.values["option"]]

    @cached_property
    def kit(self) -> set[str]:
        skills = self.game.skills
        return {*self.game.character.kit, *(item for skill in self.persona.skills for item in skills[skill].kit)}

    @cached_property
    def gathered(self) -> set[str]:
        """What comes from the ground or a corpse, and what is refined from it."""
        game = self.game
        used = {
            item
            for reached in self.doing("use")
            if reached.values["what"]
            for item in self.members(reached.values["what"])
        }
        resources = [each for each in game.resources.values() if used & self.members(each.tool)]
        found = {item for resource in resources for vein in resource.veins for item in vein["gives"]}
        materials = (material for way in game.refining.values() for material in way.materials.values())
        found |= {material["gives"] for material in materials if used.intersection(material["piles"])}
        if self.doing("loot"):
            for creature in game.creatures.values():
                found.update(creature.carves or (), creature.drops or ())
        return found | self._cut_from(found)

    def _cut_from(self, items: set[str]) -> set[str]:
        used = {item for reached in self.doing("use") for item in self.members(reached.values["what"])}
        ways = (way for way in self.game.cutting.values() if used & self.members(way.tool))
        return {made for way in ways for item in items & way.turns.keys() for made in way.turns[item]}

    @cached_property
    def obtained(self) -> set[str]:
        """What it can get more of."""
        items = set(self.gathered)
        for reached in self.doing("buy", "restock"):
            items |= self.members(reached.values["goods"])
        for reached in self.doing("move"):
            items |= self.members(reached.values["what"])
        for reached in self.doing("choose"):
            recipes, option = self.game.recipes, reached.values["option"]
            items |= {recipes[option].makes} if option in recipes else {each.makes for each in recipes.values()}
        return items | self._cut_from(items | self.kit)
