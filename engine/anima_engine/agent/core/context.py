"""What every part of a character shares: the plan, the time, its beliefs, and the way to each other part."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar, cast

from anima_engine.agent.core.beliefs.beliefs import Beliefs
from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.places.choosing_places import PlaceFilter
from anima_engine.agent.core.places.shared_knowledge import SharedKnowledge
from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.base.diagnostics import Span
from anima_engine.base.ticks import NEVER
from anima_engine.base.words import has_phrase
from anima_engine.conditions.lowering import Lowered
from anima_engine.conditions.operations import explain_fault
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.game.calendar import Beginning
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


class Role(NamedTuple):
    """All that a character is made from. Edited content gives it a new one."""

    plan: Plan
    game: Game
    atlas: Atlas
    persona: Persona
    knowledge: SharedKnowledge | None = None  # if it shares any


class Context:
    """Conditions read `me`, `skill`, `pack`, `bank`, `worn`, `params`, `memory` and `event` by those names."""

    def __init__(self, role: Role, journal: Journal, registry: PopulationRegistry | None = None) -> None:
        self.parts: dict[type, Any] = {}
        self.shared: dict[type, Any] = registry.shared if registry else {}  # with the rest of its population
        self.registry = registry
        self.beliefs = beliefs = Beliefs(role.game, role.atlas, role.persona.name)
        self.places = PlaceFilter(beliefs.me, registry)
        self.me, self.skill = beliefs.me, beliefs.skill
        self.inventory = inventory = beliefs.inventory
        self.pack, self.bank = inventory.pack, inventory.bank
        self.worn = inventory.worn
        self.memory = {name: each.value for name, each in role.plan.professions[role.persona.profession].memory.items()}
        self.now_ms = 0
        self.beginning = Beginning()
        self.event = NO_TRIGGER
        self.is_done = False  # it has been told to log out
        self.alarm_ms = NEVER
        self._alarms: dict[Callable[[], None], int] = {}
        self._journal = journal
        self._reporting = True
        self.take_up(role)

    def take_up(self, role: Role) -> None:
        self.plan, self.game = role.plan, role.game
        self.atlas, self.persona = role.atlas, role.persona
        self.params = dict(role.persona.params)
        self._reported: set[Span] = set()
        self._preferences: dict[str, list[str]] = {}
        self.beliefs.read_plan(role.game, role.atlas)
        self.places.read_plan(role.atlas, role.persona, role.knowledge)
        self.set_clock(self.beginning)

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

    def set_clock(self, beginning: Beginning) -> None:
        self.beginning, self.calendar = beginning, self.persona.calendar(beginning, self.game, self.plan.locations)

    def tell(self, signal: NamedTuple) -> None:
        self.beliefs.apply(signal)

    def set_alarm(self, call: Callable[[], None], at_ms: int) -> None:
        """Has it called then, after that moment's events. This replaces any earlier alarm for the same function."""
        self._alarms[call] = at_ms
        self.alarm_ms = min(self._alarms.values())

    def ring_alarms(self) -> None:
        for call in [call for call, at_ms in self._alarms.items() if at_ms <= self.now_ms]:
            self.set_alarm(call, NEVER)
            call()

    def now_s(self) -> int:
        return self.now_ms // 1000

    def load(self) -> float:
        return round(self.me.weight / max(self.me.max_weight, 1), 2)

    def skill_in_checks(self, name: str) -> float:
        return max(self.skill[name], self.game.character.skill_floor)

    def can_gain(self, skill: str) -> bool:
        return self.beliefs.locks[skill] == "up" and self.skill[skill] < self.game.character.skill_cap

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
        if self._reporting and source.span not in self._reported:
            self._reported.add(source.span)
            message = f"{source.file}:{source.line}: `{source.text}` has no value: {explain_fault(fault)}."
            self.record(records.Problem, code="condition-failed", message=message)

    @contextmanager
    def unreported(self) -> Iterator[None]:
        """For looking at conditions that the character itself did not ask about."""
        self._reporting = False
        try:
            yield
        finally:
            self._reporting = True

    def by_preference(self, name: str) -> list[str]:
        """The items that a name stands for, the persona's gear first."""
        if name not in self._preferences:
            gear, names_of = self.persona.gear, self.game.names_of

            def rank(item: str) -> int:
                return next((place for place, liked in enumerate(gear) if liked in names_of[item]), len(gear))

            self._preferences[name] = sorted(self.game.members[name], key=rank)
        return self._preferences[name]
