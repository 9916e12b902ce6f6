"""Who in a population has goods to spare, who needs them, and the deals that have been struck."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from anima_engine.agent.core import signals
from anima_engine.agent.core.beliefs.entities import Me
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.state import State, on
from anima_engine.agent.core.temperament import temperament
from anima_engine.agent.features.debts import Debts
from anima_engine.agent.features.items import spare
from anima_engine.game.index import Game
from anima_engine.plan.people import Supply
from anima_engine.protocol import events

_USUAL_LOT, _LOTS_HELD = 50, 4  # for a line under `supplies` that does not say
_DEAL_S, _FULLEST = 600, 0.9
_markup = temperament("deal_markup", 0.5)
_within = temperament("deal_within", 80)
_least_gold = temperament("deal_least_gold", 20)
_when_below = temperament("deal_when_below", 0.5)


class Terms(NamedTuple):
    """As a character last dealt with a vendor."""

    goods: str  # the item or group that `level` counts
    level: int  # what it buys up to, or keeps when it sells
    price: float


class Notice(NamedTuple):
    """All that a buyer lets the others know of its backpack."""

    stock: Mapping[str, int] = {}  # of the goods that it asks for
    gold: int = 0
    room: float = 0  # in stones


@dataclass(eq=False)
class Trader:
    """What a member has published."""

    name: str
    persona: str
    me: Me
    notice: Callable[[], Notice]  # written when it is read, which is far less often than a backpack changes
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
        self.wanting: defaultdict[str, dict[str, Trader]] = defaultdict(dict)

    def join(self, trader: Trader) -> None:
        self.traders[trader.name.lower()] = self._of_persona[trader.persona][trader.name] = trader
        for item in trader.wants:
            self.wanting[item][trader.name] = trader

    def leave(self, trader: Trader) -> None:
        self.end(trader.deal)
        self.traders.pop(trader.name.lower(), None)
        for listed in (self._of_persona[trader.persona], *(self.wanting[item] for item in trader.wants)):
            listed.pop(trader.name, None)

    def note_want(self, trader: Trader, item: str, terms: Terms) -> None:
        trader.wants[item], self.wanting[item][trader.name] = terms, trader

    def forget(self, trader: Trader, item: str) -> None:
        trader.offers.pop(item, None)
        trader.wants.pop(item, None)
        self.wanting[item].pop(trader.name, None)

    def book(self, deal: Deal, now_s: int) -> None:
        deal.seller.deal = deal.buyer.deal = deal
        deal.until_s = now_s + _DEAL_S

    def end(self, deal: Deal | None) -> None:
        for trader in (deal.seller, deal.buyer) if deal else ():
            self.withdraw(trader, deal)

    def withdraw(self, trader: Trader, deal: Deal | None) -> None:
        if trader.deal is deal:
            trader.deal = None

    def can_come_back(self, deal: Deal) -> bool:
        """Whether the buyer supplies the seller with the same item, directly or through others."""
        reached, waiting = {deal.buyer}, [deal.buyer]
        while waiting and deal.seller not in reached:
            trader = waiting.pop()
            lines = (each for each in self.lines_from(trader) if deal.item in self.game.members.get(each.goods, ()))
            customers = [buyer for line in lines for buyer in self.buyers(line)]
            customers += self.wanting[deal.item].values() if deal.item in trader.offers else ()
            waiting += [each for each in customers if each not in reached]
            reached.update(customers)
        return deal.seller in reached

    def lines_from(self, seller: Trader) -> Iterator[Supply]:
        return (line for line in self.supplies if line.supplier.lower() in (seller.persona, seller.name.lower()))

    def buyers(self, line: Supply) -> list[Trader]:
        named = self.traders.get(line.to.lower())
        return list(self._of_persona[line.to.lower()].values()) or ([named] if named else [])

    def asked_for_by(self, buyer: Trader) -> Iterator[str]:
        for item, terms in buyer.wants.items():
            yield from (item, terms.goods)
        for line in self.supplies:
            if line.to.lower() in (buyer.persona, buyer.name.lower()):
                yield from (line.goods, *self.game.members.get(line.goods, ()))


class Trading(State):
    """One character's part in the market. It knows the others only by what they have published there."""

    def __init__(self, context: Context) -> None:
        self.trader: Trader = Trader(context.persona.name, context.persona.id, context.me, self._notice)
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

    def best_deal(self) -> Deal | None:
        """With the nearest buyer. What is owed comes first, and then what the author wrote down."""
        for deals in (self._owed(), self._written(), self._unwritten()):
            if possible := [each for each in deals if self._can_make(each)]:
                return min(possible, key=lambda each: self.context.me.distance(each.buyer.me.x, each.buyer.me.y))
        return None

    def amount(self, deal: Deal) -> int:
        """As many as it can spare, and the buyer says that it needs, can pay for and can carry."""
        context, notice = self.context, deal.buyer.notice()
        limits = [
            spare(context, deal.item),
            context.pack[deal.offer.goods] - deal.offer.level,
            deal.want.level - notice.stock.get(deal.want.goods, deal.want.level),
        ]
        if deal.price:
            limits.append(notice.gold // deal.price)
        if weight := context.game.items[deal.item].weight:
            limits.append(int(notice.room / weight))
        if min(limits) > 0 and self.market.can_come_back(deal):
            # Goods that only ever even things out cannot go round for ever.
            limits.append((context.pack[deal.item] - notice.stock.get(deal.item, 0)) // 2)
        return max(min(limits), 0)

    def _can_make(self, deal: Deal) -> bool:
        context, buyer = self.context, deal.buyer
        debts = self.context[Debts]
        if buyer is self.trader or (buyer.deal and buyer.deal.until_s >= context.now_s()):
            return False
        if not deal.paid and (debts.is_full or buyer.me.serial in debts.owed):
            return False
        places = context.places
        return places.in_radius(buyer.me.x, buyer.me.y) and buyer.me.serial not in places.ignored

    def _owed(self) -> Iterator[Deal]:
        debts = self.context[Debts]
        for debt in debts.owed.values():
            buyer = next((each for each in self.market.traders.values() if each.me.serial == debt.serial), None)
            if buyer and not (buyer.me.dead or debt.is_promise) and (goods := debts.means_to_settle(debt)):
                terms = Terms(next(iter(goods)), 0, 0)
                yield Deal(self.trader, buyer, terms.goods, 0, terms, terms, sum((debt.paid or debt.goods).values()))

    def _written(self) -> Iterator[Deal]:
        game = self.context.game
        for line in self.market.lines_from(self.trader):
            for item in game.members.get(line.goods, ()):
                lot = line.lot or (_USUAL_LOT if game.items[item].stacks else 1)
                if self.context.pack[item] < lot:
                    continue
                offer = Terms(line.goods, line.keep or 0, line.price)
                want = Terms(line.goods, line.up_to or _LOTS_HELD * lot, line.price)
                for buyer in self.market.buyers(line):
                    if self.amount(deal := Deal(self.trader, buyer, item, line.price, offer, want)) >= lot:
                        yield deal

    def _unwritten(self) -> Iterator[Deal]:
        """Where both do better than with a vendor."""
        context, pack = self.context, self.context.pack
        for item, offer in self.trader.offers.items():
            if not pack[item] or pack[offer.goods] <= offer.level:
                continue
            within, when_below = _within(context), _when_below(context)
            for buyer in self.market.wanting[item].values():
                want = buyer.wants[item]
                is_worth_it = want.price > offer.price and context.me.distance(buyer.me.x, buyer.me.y) <= within
                if is_worth_it and buyer.notice().stock.get(want.goods, 0) <= want.level * when_below:
                    price = offer.price * (1 - _markup(context)) + want.price * _markup(context)
                    deal = Deal(self.trader, buyer, item, max(round(price), 1), offer, want)
                    if self.amount(deal) * deal.price >= max(_least_gold(context), 1):
                        yield deal

    def _notice(self) -> Notice:
        pack, me = self.context.pack, self.context.me
        if me.dead:
            return Notice()
        stock = {name: pack.get(name, 0) for name in self.market.asked_for_by(self.trader)}
        return Notice(stock, pack[self.context.game.trade.currency], me.max_weight * _FULLEST - me.weight)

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
        is_the_seller = deal and deal.seller.me.serial == said.speaker
        if registry and is_the_seller and not registry.may_answer(said.name, said.text):
            self.context.tell(signals.Happened("heard", *said))
