"""What every part of a character shares: the plan, the time, its beliefs, and the way to each other part."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar, cast

from anima_engine.agent.core.beliefs.beliefs import Beliefs
from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.places.choosing_places import Places
from anima_engine.agent.core.places.shared_knowledge import SharedKnowledge
from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.base.diagnostics import Span
from anima_engine.base.words import has_phrase
from anima_engine.conditions.lowering import Lowered
from anima_engine.conditions.operations import explain_fault
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.game.index import Game
from anima_engine.journal import records
from anima_engine.journal.records import Journal, Record
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.behaviour import Profession, Source
from anima_engine.plan.model import Plan
from anima_engine.plan.persona import Persona
from anima_engine.protocol.events import MenuOpened

P = ParamSpec("P")
T = TypeVar("T")


class Trigger(NamedTuple):
    """What an `on:` rule answers."""

    source: Thing
    name: str = ""
    text: str = ""  # in lower case
    words: str = ""  # as they were said
    menu: MenuOpened | None = None
    at_ms: int = 0

    @property
    def key(self) -> tuple[int, int, str]:
        return self.source.serial, self.at_ms, self.text

    def names(self, name: str) -> bool:
        return has_phrase(self.text, name)


NO_TRIGGER = Trigger(Thing(0, "", 0))


class Evaluable(Protocol):
    evaluate: Lowered
    source: Source


class Setting(NamedTuple):
    """The part of a role that the core goes by."""

    plan: Plan
    game: Game
    atlas: Atlas
    persona: Persona
    knowledge: SharedKnowledge | None = None  # if it shares any


class Context:
    """Whatever belongs to one subject is a state of its own, and not an attribute here."""

    def __init__(self, setting: Setting, journal: Journal, registry: PopulationRegistry | None = None) -> None:
        self.parts: dict[type, Any] = {}
        self.shared: dict[type, Any] = registry.shared if registry else {}  # with the rest of its population
        self.registry, self._journal = registry, journal
        self.now_ms, self.event = 0, NO_TRIGGER
        self.beliefs = Beliefs(setting.game, setting.atlas, setting.persona.name)
        self.me, self.inventory = self.beliefs.me, self.beliefs.inventory
        self.places = Places(self, self.me, registry)
        # Conditions read these two more than anything else.
        self.pack = self.inventory.pack
        declared = setting.plan.professions[setting.persona.profession].memory
        self.memory: dict[str, Any] = {name: each.value for name, each in declared.items() if not each.per}
        self.take_up(setting)

    def take_up(self, setting: Setting) -> None:
        self.plan, self.game, self.atlas, self.persona, knowledge = setting
        self._reported: set[Span] | None = set()  # None while nothing is to be reported
        self.beliefs.read_plan(setting.game, setting.atlas)
        self.places.read_plan(setting.atlas, setting.persona, knowledge)

    def __getitem__(self, kind: type[T]) -> T:
        """This character's own state of that kind, which is made when it is first asked for."""
        try:
            part: T = self.parts[kind]
        except KeyError:
            part = cast(Callable[[Context], T], kind)(self)
        return part

    @property
    def profession(self) -> Profession:
        return self.plan.professions[self.persona.profession]

    def tell(self, signal: NamedTuple) -> None:
        self.beliefs.apply(signal)

    def now_s(self) -> int:
        return self.now_ms // 1000

    def record(self, kind: Callable[Concatenate[int, str, P], Record], /, *details: P.args, **named: P.kwargs) -> None:
        self._journal(kind(self.now_ms, self.persona.name, *details, **named))

    def holds(self, condition: Evaluable | None, variables: Mapping[str, Any]) -> bool:
        """A missing condition is true. One that fails is false, and is reported."""
        if condition is None:
            return True
        try:
            return bool(condition.evaluate(self, variables))
        except FAULTS as fault:
            self.report(condition.source, fault)
            return False

    def value(self, expression: Evaluable, variables: Mapping[str, Any], fallback: Any) -> Any:
        try:
            return expression.evaluate(self, variables)
        except FAULTS as fault:
            self.report(expression.source, fault)
            return fallback

    def report(self, source: Source, fault: Exception) -> None:
        if self._reported is not None and source.span not in self._reported:
            self._reported.add(source.span)
            message = f"{source.file}:{source.line}: `{source.text}` has no value: {explain_fault(fault)}."
            self.record(records.Problem, code="condition-failed", message=message)

    @contextmanager
    def unreported(self) -> Iterator[None]:
        """For looking at conditions that the character itself did not ask about."""
        reported, self._reported = self._reported, None
        try:
            yield
        finally:
            self._reported = reported
