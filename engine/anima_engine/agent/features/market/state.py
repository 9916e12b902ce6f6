"""Who in a population has goods to spare, who needs them, and the deals that have been struck."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from anima_engine.agent.core import signals
from anima_engine.agent.core.beliefs.entities import Me
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.state import (
    State,
    on,
)
from anima_engine.agent.features.debts.state import Debts
from anima_engine.agent.features.items.facts import spare
from anima_engine.game.index import Game
from anima_engine.plan.people import Supply
from anima_engine.protocol import events

_USUAL_LOT, _LOTS_HELD = 50, 4
_NEIGHBOURLY_TILES, _LEAST_GOLD = 80, 20  # for a deal that nobody wrote down
_DEAL_S, _FULLEST = 600, 0.9


class Terms(NamedTuple):
    """As a character last dealt with a vendor."""

    goods: str  # the item or group that `level` counts
    level: int  # what it buys up to, or keeps when it sells
    price: float


class Seller(Protocol):
    """What a character has to say about its own goods."""

    ledger: Debts

    def will_go_to(self, buyer: "Trader") -> bool: ...

    def spare(self, name: str) -> int: ...


@dataclass(eq=False)
class Trader:
    name: str
    persona: str
    me: Me
    pack: Mapping[str, int]
    mind: Seller
    offers: dict[str, Terms] = field(default_factory=dict)  # by single item
    wants: dict[str, Terms] = field(default_factory=dict)
    deal: "Deal | None" = None
    is_paying: bool = False


@dataclass(eq=False)
class Deal:
    seller: Trader
    buyer: Trader
    item: str
    price: int
    offer: Terms
    want: Terms
    paid: int = 0  # at an earlier meeting, for goods that are still owed
    until_s: int = 0
    is_announced: bool = False  # the seller has called out
    is_attended: bool = False  # the buyer stands waiting
    goods: dict[str, int] = field(default_factory=dict)  # these two are fixed once they stand together
    gold: int = 0

    @property
    def is_on(self) -> bool:
        return self.seller.deal is self and self.buyer.deal is self


class Market:
    def __init__(self, game: Game, supplies: Sequence[Supply] = ()) -> None:
        self.game, self.supplies = game, supplies
        self.traders: dict[str, Trader] = {}  # those online, by name in lower case
        self._of_persona: defaultdict[str, dict[str, Trader]] = defaultdict(dict)
        self._wanting: defaultdict[str, dict[str, Trader]] = defaultdict(dict)

    def join(self, trader: Trader) -> None:
        self.traders[trader.name.lower()] = self._of_persona[trader.persona][trader.name] = trader
        for item in trader.wants:
            self._wanting[item][trader.name] = trader

    def leave(self, trader: Trader) -> None:
        self.end(trader.deal)
        self.traders.pop(trader.name.lower(), None)
        for listed in (self._of_persona[trader.persona], *(self._wanting[item] for item in trader.wants)):
            listed.pop(trader.name, None)

    def note_want(self, trader: Trader, item: str, terms: Terms) -> None:
        trader.wants[item], self._wanting[item][trader.name] = terms, trader

    def forget(self, trader: Trader, item: str) -> None:
        trader.offers.pop(item, None)
        trader.wants.pop(item, None)
        self._wanting[item].pop(trader.name, None)

    def book(self, deal: Deal, now_s: int) -> None:
        deal.seller.deal = deal.buyer.deal = deal
        deal.until_s = now_s + _DEAL_S

    def end(self, deal: Deal | None) -> None:
        for trader in (deal.seller, deal.buyer) if deal else ():
            self.withdraw(trader, deal)

    def withdraw(self, trader: Trader, deal: Deal | None) -> None:
        if trader.deal is deal:
            trader.deal = None

    def best_deal(self, seller: Trader, now_s: int) -> Deal | None:
        """With the nearest buyer. What is owed comes first, and then what the author wrote down."""
        ledger = seller.mind.ledger
        for deals in (self._owed(seller), self._written(seller), self._unwritten(seller)):
            free = (each for each in deals if not each.buyer.deal or each.buyer.deal.until_s < now_s)
            possible = [each for each in free if each.buyer is not seller and seller.mind.will_go_to(each.buyer)]
            if ledger.owed:
                possible = [
                    each
                    for each in possible
                    if each.paid or not (ledger.is_full or each.buyer.me.serial in ledger.owed)
                ]
            if possible:
                return min(possible, key=lambda each: seller.me.distance(each.buyer.me.x, each.buyer.me.y))
        return None

    def amount(self, deal: Deal) -> int:
        """As many as the one can spare, and the other needs, can pay for and can carry."""
        seller, buyer, weight = deal.seller, deal.buyer, self.game.items[deal.item].weight
        spare = min(seller.mind.spare(deal.item), seller.pack[deal.offer.goods] - deal.offer.level)
        limits = [spare, 0 if buyer.me.dead else deal.want.level - buyer.pack[deal.want.goods]]
        limits += [buyer.pack[self.game.trade.currency] // deal.price] if deal.price else []
        limits += [int((buyer.me.max_weight * _FULLEST - buyer.me.weight) / weight)] if weight else []
        if min(limits) > 0 and self._can_come_back(deal):
            # Goods that only ever even things out cannot go round for ever.
            limits.append((seller.pack[deal.item] - buyer.pack[deal.item]) // 2)
        return max(min(limits), 0)

    def _can_come_back(self, deal: Deal) -> bool:
        """Whether the buyer supplies the seller with the same item, directly or through others."""
        reached, waiting = {deal.buyer}, [deal.buyer]
        while waiting and deal.seller not in reached:
            trader = waiting.pop()
            lines = (each for each in self._lines_from(trader) if deal.item in self.game.members[each.goods])
            customers = [buyer for line in lines for buyer in self._buyers(line)]
            customers += self._wanting[deal.item].values() if deal.item in trader.offers else ()
            waiting += [each for each in customers if each not in reached]
            reached.update(customers)
        return deal.seller in reached

    def _lines_from(self, seller: Trader) -> Iterator[Supply]:
        return (line for line in self.supplies if line.supplier.lower() in (seller.persona, seller.name.lower()))

    def _buyers(self, line: Supply) -> list[Trader]:
        named = self.traders.get(line.to.lower())
        return list(self._of_persona[line.to.lower()].values()) or ([named] if named else [])

    def _owed(self, seller: Trader) -> Iterator[Deal]:
        for debt in seller.mind.ledger.owed.values():
            buyer = next((each for each in self.traders.values() if each.me.serial == debt.serial), None)
            if buyer and not buyer.me.dead and (goods := seller.mind.ledger.means_to_settle(debt)):
                terms = Terms(next(iter(goods)), 0, 0)
                yield Deal(seller, buyer, terms.goods, 0, terms, terms, sum((debt.paid or debt.goods).values()))

    def _written(self, seller: Trader) -> Iterator[Deal]:
        for line in self._lines_from(seller):
            for item in self.game.members[line.goods]:
                lot = line.lot or (_USUAL_LOT if self.game.items[item].stacks else 1)
                if seller.pack[item] < lot:
                    continue
                offer = Terms(line.goods, line.keep or 0, line.price)
                want = Terms(line.goods, line.up_to or _LOTS_HELD * lot, line.price)
                for buyer in self._buyers(line):
                    if self.amount(deal := Deal(seller, buyer, item, line.price, offer, want)) >= lot:
                        yield deal

    def _unwritten(self, seller: Trader) -> Iterator[Deal]:
        """Both do better than with a vendor, and they split the difference."""
        for item, offer in seller.offers.items():
            if not seller.pack[item] or seller.pack[offer.goods] <= offer.level:
                continue
            for buyer in self._wanting[item].values():
                want, is_near = buyer.wants[item], seller.me.distance(buyer.me.x, buyer.me.y) <= _NEIGHBOURLY_TILES
                if is_near and want.price > offer.price and 2 * buyer.pack[want.goods] <= want.level:
                    deal = Deal(seller, buyer, item, max(round((want.price + offer.price) / 2), 1), offer, want)
                    if self.amount(deal) * deal.price >= _LEAST_GOLD:
                        yield deal


class Trading(State):
    """One character's part in the market. It is the `Seller` of its own `trader`."""

    def __init__(self, context: Context) -> None:
        self.trader: Trader = Trader(context.persona.name, context.persona.id, context.me, context.pack, self)
        self.ledger = context[Debts]
        super().__init__(context)

    def read_plan(self) -> None:
        game, trader = self.context.game, self.trader
        self.market: Market = self.context.shared.setdefault(Market, Market(game))
        self.market.game = game
        if trader.persona != self.context.persona.id:
            self.market.leave(trader)
            trader.persona = self.context.persona.id
            if self.context.beliefs.in_world:
                self.market.join(trader)
        for terms in (trader.offers, trader.wants):
            for item in [item for item, each in terms.items() if not {item, each.goods} <= game.members.keys()]:
                self.market.forget(trader, item)

    def will_go_to(self, buyer: Trader) -> bool:
        places = self.context.places
        return places.in_radius(buyer.me.x, buyer.me.y) and not places.ignores(buyer.me.serial, self.context.now_ms)

    def spare(self, name: str) -> int:
        return spare(self.context, name)

    @on(signals.Arrived)
    def _join(self, signal: signals.Arrived) -> None:
        self.market.join(self.trader)

    @on(signals.Abandoned)
    def _leave(self, signal: signals.Abandoned) -> None:
        self.market.leave(self.trader)

    @on(events.Speech)
    def _hailed(self, said: events.Speech) -> None:
        """A seller's call is not for the others to answer, but it is for its buyer."""
        registry, deal = self.context.registry, self.trader.deal
        if (
            registry
            and deal
            and deal.seller.me.serial == said.speaker
            and not registry.may_answer(said.name, said.text)
        ):
            self.context.tell(signals.Happened("heard", *said))
