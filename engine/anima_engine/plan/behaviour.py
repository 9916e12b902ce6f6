"""Professions, rules, procedures, preferences and scenes, as the plan holds them."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any

from msgspec import field, json

from anima_engine.base.diagnostics import Span
from anima_engine.base.structs import Data, Number, ParamValue, Scalar, from_json
from anima_engine.conditions.phrases import Unit
from anima_engine.conditions.tree import Tree, from_lists
from anima_engine.conditions.vocabulary import memory_type_of


class Source(Data, frozen=True):
    """Where something is written."""

    file: str
    line: int
    column: int
    length: int | None = None
    text: str | None = None
    clauses: list[str] | None = None

    @classmethod
    def at(cls, span: Span, text: str | None = None) -> "Source":
        return cls(span.file, span.line, span.column, text=text)

    @property
    def span(self) -> Span:
        return Span(self.file, self.line, self.column)


@lru_cache(maxsize=8192)
def _tree(written: bytes) -> Tree:
    """Professions share most of their conditions, and an editor compiles after every keystroke."""
    return from_lists(json.decode(written))


class Expression(Data, frozen=True, dict=True):
    cel: str
    lists: list[Any] = field(name="tree")
    type: str
    source: Source = field(name="$source")

    @cached_property
    def tree(self) -> Tree:
        return _tree(json.encode(self.lists))


OTHERWISE, ANSWER = "otherwise", "answer"  # under `ask`: the branch for any other answer, and the name for its words
ANSWER_AS_TYPED = "answer_as_typed"  # with its capitals


class Outcome(Data, frozen=True):
    """A message to wait for, or the words of an answer with commas between."""

    message: str
    steps: list["Step"]


class Step(Data, frozen=True, dict=True):
    """What a blank holds depends on its kind, so `slots` is read through the four properties below."""

    verb: str
    slots: dict[str, Any]
    source: Source = field(name="$source")
    steps: list["Step"] | None = None
    otherwise: list["Step"] | None = None
    or_else: list["Step"] | None = None
    outcomes: list[Outcome] | None = None
    languages: list[str] | None = None  # if it says a phrase: that of each line

    @cached_property
    def words(self) -> dict[str, str]:
        return {name: each for name, each in self.slots.items() if isinstance(each, str)}

    @cached_property
    def expressions(self) -> dict[str, Expression]:
        written = {name: each for name, each in self.slots.items() if isinstance(each, dict) and "$source" in each}
        return from_json(written, dict[str, Expression])

    @cached_property
    def arguments(self) -> dict[str, Expression] | None:
        """For the procedure that it calls. None if it calls none."""
        written = next((each for each in self.slots.values() if isinstance(each, dict) and "$source" not in each), None)
        return None if written is None else from_json(written, dict[str, Expression])

    @cached_property
    def speech(self) -> list[list[str | Expression]]:
        """The variants of a line, each a list of parts."""
        written = next((each for each in self.slots.values() if isinstance(each, list)), [])
        return from_json(written, list[list[str | Expression]])

    @property
    def bodies(self) -> list[list["Step"]]:
        """Each list of steps that stands under it."""
        plain = (each for each in (self.steps, self.otherwise, self.or_else) if each is not None)
        return [*plain, *(outcome.steps for outcome in self.outcomes or ())]

    def all_expressions(self) -> Iterator[Expression]:
        yield from self.expressions.values()
        yield from (self.arguments or {}).values()
        yield from (part for line in self.speech for part in line if isinstance(part, Expression))


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        for body in step.bodies:
            yield from every_step(body)


class Procedure(Data, frozen=True):
    takes: dict[str, str]
    needs: Expression | None
    progress: Expression | None
    steps: list[Step]
    source: Source = field(name="$source")

    def all_expressions(self) -> Iterator[Expression]:
        yield from filter(None, (self.needs, self.progress))
        for step in every_step(self.steps):
            yield from step.all_expressions()

    def procedures_named(self) -> list[str]:
        """Those that it calls or suggests."""
        return [step.words["procedure"] for step in every_step(self.steps) if "procedure" in step.words]


class Draw(Data, frozen=True):
    candidates: Expression = field(name="from")
    where: Expression | None
    score: Expression | None
    keep_until: Expression | None
    remember: str
    best: bool = False


class Answer(Data, frozen=True):
    name: str
    means: str
    do: str
    arguments: dict[str, Expression] = field(name="with")
    when: Expression | None = None
    params: dict[str, Scalar] | None = None


class ShownFact(Data, frozen=True):
    name: str
    value: Expression


class Question(Data, frozen=True):
    question: str
    tier: str
    facts: list[ShownFact]
    answers: list[Answer]
    default: str
    deadline_ms: int


class Rule(Data, frozen=True):
    name: str
    priority: int
    activity: str
    when: Expression | None
    until: Expression | None
    do: str
    arguments: dict[str, Expression] = field(name="with")
    choose: Draw | None
    on: str
    time_limit_ms: int
    expires_ms: int
    cooldown_ms: int
    interrupt: bool
    meanwhile: bool
    back_off: bool
    source: Source = field(name="$source")
    ask: Question | None = None

    @property
    def actions(self) -> list["Rule | Answer"]:
        """The rule itself or, if it asks, its answers: whichever have a procedure to do."""
        return [each for each in self.ask.answers if each.do] if self.ask else [self] if self.do else []

    def all_expressions(self) -> Iterator[Expression]:
        yield from filter(None, (self.when, self.until))
        for action in self.actions:
            yield from action.arguments.values()
        if draw := self.choose:
            yield from filter(None, (draw.candidates, draw.where, draw.score, draw.keep_until))
        if self.ask:
            yield from (fact.value for fact in self.ask.facts)
            yield from (answer.when for answer in self.ask.answers if answer.when)


class Declaration(Data, frozen=True):
    """Of a param or a memory."""

    type: str
    value: ParamValue
    source: Source = field(name="$source")
    range: list[Number] | None = None
    unit: Unit = ""
    per: str = ""

    @property
    def whole_type(self) -> str:
        return memory_type_of(self.type, self.per)


class Reward(Data, frozen=True):
    chain: list[str]
    death: int


class Profession(Data, frozen=True):
    params: dict[str, Declaration]
    memory: dict[str, Declaration]
    rules: list[Rule]
    pastimes: list[str]
    retired: list[str]
    reward: Reward | None = None
    earns: int = 0

    def units(self) -> dict[str, Unit]:
        """Of the params and memories that have one, by their names in a condition."""
        families = ("params", self.params), ("memory", self.memory)
        return {f"{family}.{name}": each.unit for family, held in families for name, each in held.items() if each.unit}


class Preference(Data, frozen=True):
    rule: str
    choice: str
    before: str
    when: Expression | None
    because: str
    source: Source = field(name="$source")


class Scene(Data, frozen=True):
    """Who, where and when. What they do is in ordinary rules and procedures."""

    cast: list[str]
    at: str
    hours: list[str]
    source: Source = field(name="$source")
    days: list[str] = field(default_factory=list)


def scene_rule(scene: str, persona: str = "") -> str:
    """The name of the rule that calls a scene's cast, or of one persona's part. Its procedure has the same."""
    return f"scene_{scene}_{persona}" if persona else f"scene_{scene}"
