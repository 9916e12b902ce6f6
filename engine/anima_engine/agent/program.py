"""A plan made ready to play: conditions lowered and verbs looked up. Characters share one."""

import json
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from anima_engine.agent.facts import VOCABULARY
from anima_engine.agent.procedures.verb_spec import Slot
from anima_engine.agent.procedures.verbs import VERBS
from anima_engine.base.json_type import Json
from anima_engine.conditions.lowering import Lowered, lower
from anima_engine.game.index import Game
from anima_engine.plan.persona import Persona

_LONGEST_MS = 10**12


@lru_cache(maxsize=8192)
def _lowered(tree: str) -> Lowered:
    return lower(json.loads(tree), VOCABULARY)


class Expression:
    def __init__(self, data: Json) -> None:
        self.tree, self.source = data["tree"], data["$source"]
        self.evaluate = _lowered(json.dumps(self.tree))


def _optional(data: Json | None) -> Expression | None:
    return None if data is None else Expression(data)


def _arguments(data: Mapping[str, Json]) -> Lowered:
    lowered = {name: Expression(value).evaluate for name, value in data.items()}
    return lambda context, variables: {name: value(context, variables) for name, value in lowered.items()}


class Step:
    def __init__(self, data: Json) -> None:
        self.spec = VERBS[data["verb"]]
        self.source: Json = data["$source"]
        self.slots = [_slot(slot, data["slots"].get(slot.name)) for slot in self.spec.slots]
        # Most blanks hold a plain name or number, whose value need be worked out only once.
        plain = all(_is_plain(slot, data["slots"].get(slot.name)) for slot in self.spec.slots)
        self.fixed = [slot(None, {}) for slot in self.slots] if plain else None
        self.steps, self.otherwise = _steps(data.get("steps", ())), _steps(data.get("otherwise", ()))
        self.or_else = _steps(data["or_else"]) if "or_else" in data else None
        self.outcomes = [(outcome["message"], _steps(outcome["steps"])) for outcome in data.get("outcomes", ())]
        self.awaited = frozenset(message for message, _ in self.outcomes)


def _steps(data: Any) -> list[Step]:
    return [Step(step) for step in data]


def _is_plain(slot: Slot, data: Any) -> bool:
    if data is None or slot.is_word:
        return True
    return slot.kind not in ("arguments", "speech", "condition") and data["tree"][0] in ("id", "number", "text")


def _slot(slot: Slot, data: Any) -> Lowered:
    """A function that gives the value which the verb receives for one of its blanks."""
    if data is None or slot.is_word:
        if data is None and not slot.optional:
            raise ValueError(f"a step has no {slot.name}")
        return lambda context, variables: data
    if slot.kind == "arguments":
        return _arguments(data)
    if slot.kind == "speech":
        lines = [[part if isinstance(part, str) else Expression(part).evaluate for part in line] for line in data]
        return lambda context, variables: [
            [part if isinstance(part, str) else part(context, variables) for part in line] for line in lines
        ]
    expression = Expression(data)
    if slot.kind == "condition":
        return lambda context, variables: lambda: context.holds(expression, variables)
    evaluate = expression.evaluate
    if slot.kind == "duration":
        return lambda context, variables: round(min(max(evaluate(context, variables) * 1000, 0), _LONGEST_MS))
    if slot.kind == "amount":
        return lambda context, variables: max(int(evaluate(context, variables)), 0)
    return evaluate


class Procedure:
    def __init__(self, id: str, data: Json) -> None:
        self.id = id
        self.needs, self.progress = _optional(data["needs"]), _optional(data["progress"])
        self.steps = _steps(data["steps"])


class Draw:
    def __init__(self, data: Json) -> None:
        self.candidates = Expression(data["from"])
        self.where, self.score = _optional(data["where"]), _optional(data["score"])
        self.keep_until = _optional(data["keep_until"])
        self.memory: str = data["remember"]
        self.best: bool = data.get("best", False)


class RuleAction:
    """What a rule, or one answer to its question, leads to."""

    def __init__(self, data: Json, procedure: Callable[[str], Procedure]) -> None:
        self.name: str = data["name"]
        self.procedure = procedure(data["do"]) if data["do"] else None
        self.arguments = _arguments(data["with"]) if data["with"] else None


class Question:
    def __init__(self, data: Json, procedure: Callable[[str], Procedure]) -> None:
        self.words: str = data["question"]
        self.tier: str = data["tier"]
        self.deadline_ms: int = data["deadline_ms"]
        self.facts = {each["name"]: Expression(each["value"]) for each in data["facts"]}
        self.meanings = tuple((each["name"], each["means"]) for each in data["answers"])
        self.answers = {each["name"]: RuleAction(each, procedure) for each in data["answers"]}
        self.default = self.answers[data["default"]]


class Rule(RuleAction):
    def __init__(self, data: Json, procedure: Callable[[str], Procedure]) -> None:
        super().__init__(data, procedure)
        self.priority: int = data["priority"]
        self.activity: str = data["activity"]
        self.when, self.until = _optional(data["when"]), _optional(data["until"])
        self.question = Question(data["ask"], procedure) if "ask" in data else None
        self.draw = Draw(data["choose"]) if data["choose"] else None
        self.on: str = data["on"]
        self.time_limit_ms: int = data["time_limit_ms"]
        self.expires_ms: int = data["expires_ms"]
        self.cooldown_ms: int = data["cooldown_ms"]
        self.interrupt: bool = data["interrupt"]
        self.meanwhile: bool = data["meanwhile"]
        self.backs_off: bool = data["back_off"]
        self.source: Json = data["$source"]


class Preference:
    def __init__(self, data: Json) -> None:
        self.rule: str = data["rule"]
        self.choice: str = data["choice"]
        self.before: str = data["before"]
        self.when = _optional(data["when"])
        self.cited: Json = {"because": data["because"], **{key: data["$source"][key] for key in ("file", "line")}}


class Program:
    def __init__(self, plan: Json) -> None:
        self.plan = plan
        self._procedures: dict[str, Procedure] = {}
        self._rules: dict[str, list[Rule]] = {}

    @cached_property
    def game(self) -> Game:
        return Game(self.plan["game"])

    def persona(self, id: str) -> Persona:
        return Persona.read(id, self.plan["personas"][id], self.game)

    def preferences(self, persona: str) -> list[Preference]:
        return [Preference(each) for each in self.plan.get("preferences", {}).get(persona, ())]

    def procedure(self, id: str) -> Procedure:
        if id not in self._procedures:
            self._procedures[id] = Procedure(id, self.plan["procedures"][id])
        return self._procedures[id]

    def rules(self, profession: str) -> list[Rule]:
        """By priority, then in file order."""
        if profession not in self._rules:
            rules = [Rule(rule, self.procedure) for rule in self.plan["professions"][profession]["rules"]]
            self._rules[profession] = sorted(rules, key=lambda rule: rule.priority)
        return self._rules[profession]
