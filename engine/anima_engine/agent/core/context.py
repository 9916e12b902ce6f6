"""All that a character's conditions can read, in one object."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Concatenate, NamedTuple, ParamSpec, Protocol

from anima_engine.agent.core.beliefs.beliefs import Beliefs
from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.places.choosing_places import PlaceFilter
from anima_engine.agent.core.places.shared_knowledge import SharedKnowledge
from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.agent.features.animals.state import Pets
from anima_engine.agent.features.debts.state import Debt, Goods, Ledger
from anima_engine.agent.features.income.state import Takings
from anima_engine.agent.features.language_model.conversations import Conversations
from anima_engine.agent.features.magic.state import Runes
from anima_engine.agent.features.market.state import Market, Trader
from anima_engine.agent.features.news.state import Society, Story
from anima_engine.agent.features.party.state import PartyState
from anima_engine.agent.features.routine.state import Routine
from anima_engine.agent.features.self_defence.state import AggressionTracker
from anima_engine.agent.features.surroundings.unknown_creatures import Strangers
from anima_engine.agent.features.trade_windows.state import TradeWindows
from anima_engine.agent.features.vendors.state import Prices
from anima_engine.base.diagnostics import Span
from anima_engine.base.geometry import FACET_STRIDE
from anima_engine.base.words import has_phrase, in_words
from anima_engine.conditions.lowering import Lowered
from anima_engine.conditions.operations import explain_fault
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.game.calendar import Beginning, Calendar
from anima_engine.game.index import Game
from anima_engine.journal import records
from anima_engine.journal.records import Journal, Record
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.behaviour import Source
from anima_engine.plan.persona import Persona
from anima_engine.protocol.events import MenuOpened

P = ParamSpec("P")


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


class Context:
    def __init__(
        self,
        game: Game,
        atlas: Atlas,
        persona: Persona,
        memory: Mapping[str, Any],
        journal: Journal,
        knowledge: SharedKnowledge | None = None,
        registry: PopulationRegistry | None = None,
    ) -> None:
        self.game, self.atlas, self.persona, self.memory = game, atlas, persona, memory
        self.beliefs = beliefs = Beliefs(game, atlas, persona.name)
        self.places = PlaceFilter(
            atlas, knowledge or SharedKnowledge(game, atlas.places), persona, beliefs.me, registry
        )
        self.registry = registry
        self.me, self.skill, self.inventory = beliefs.me, beliefs.skill, beliefs.inventory
        self.pack, self.bank, self.worn = self.inventory.pack, self.inventory.bank, self.inventory.worn
        self.params = dict(persona.params)
        self.changed_params: dict[str, Any] = {}  # by its ambitions
        self.now_ms = 0
        self.event = NO_TRIGGER
        self.answered: deque[tuple[int, int, str]] = deque(maxlen=8)  # the lines that a rule has taken up
        self.last_ran_ms: dict[str, int] = {}
        self._journal = journal
        self._reported: set[Span] = set()
        self._reporting = True
        self._preferences: dict[str, list[str]] = {}
        self.aggression, self.party = AggressionTracker(game, beliefs, self.now_s), PartyState(beliefs, self.now_s)
        self.strangers = Strangers(beliefs, self.aggression)
        self.conversations = Conversations()
        self.prices = Prices(game, beliefs)
        self.pets, self.runes = Pets(beliefs), Runes(beliefs)
        self.spells_lacked: set[str] = set()  # as the server has said
        self.is_done = False  # it has been told to log out
        self.windows, self.society = TradeWindows(game, beliefs), Society(registry.stories if registry else None)
        self.market = (registry and registry.market) or Market(game)
        self.ledger = Ledger(beliefs)
        self.trader = Trader(persona.name, persona.id, self.me, self.pack, self)
        self.takings = Takings()
        self.takings.cap = registry.gold_cap if registry else None
        self.set_clock(Beginning())
        self.settle_at(persona.home or "")

    def set_clock(self, beginning: Beginning) -> None:
        persona, server, home = self.persona, self.game.server, self.places.home
        at = server.facet, home.x % FACET_STRIDE if home else 0
        self.beginning = beginning
        self.calendar = Calendar(beginning, persona.time_zone, server.clock if persona.keeps_game_time else None, at)
        self.routine = Routine(persona.routine, self.calendar, self.takings)

    def settle_at(self, home: str) -> None:
        if home in self.places.all and home != self.persona.home:
            self.persona = self.persona._replace(home=home)
            self.places.move_home(self.places.all[home])
        if self.registry:
            self.registry.homes[self.persona.name] = self.persona.profession, self.persona.home or ""

    def change_params(self, values: Mapping[str, Any]) -> None:
        self.changed_params.update(values)
        self.params.update(values)

    def witness(self, kind: str, what: str = "", gold: int = 0) -> None:
        """Something has happened to it that is worth talking about."""
        if self.society.is_news(kind, self.now_s()):
            where = in_words(self.places.here() or self.places.last_reached or "wilds")
            story = Story(kind, self.persona.name, in_words(what), where, gold, self.me.x, self.me.y, self.now_s())
            self.society.stories.append(story)

    def may_part_with(self, item: str) -> bool:
        """Asked on every way out of the backpack that loses the character a thing."""
        return item not in self.persona.never_sells

    def spare(self, name: str) -> int:
        """How many in the backpack, of an item or a group, it may part with."""
        return sum(self.pack[item] for item in self.game.members[name] if self.may_part_with(item))

    def means_to_settle(self, debt: Debt) -> Goods:
        """The goods, or else the payment, or nothing if it has neither."""
        carried, is_refund = self.inventory.carried, not debt.paid
        for goods in (debt.goods, debt.paid):
            is_allowed = is_refund or goods is debt.paid or all(map(self.may_part_with, goods))
            if is_allowed and all(carried(item) >= amount for item, amount in goods.items()):
                return goods
        return {}

    def will_go_to(self, buyer: Trader) -> bool:
        return self.places.in_radius(buyer.me.x, buyer.me.y) and not self.places.ignores(buyer.me.serial, self.now_ms)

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
