"""The trade windows that are open, and what lies on each side of them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from anima_engine.agent.core import signals
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.state import State, for_the_connection, for_the_run, on
from anima_engine.agent.features.debts import Goods
from anima_engine.agent.features.income import Income
from anima_engine.agent.features.people import People
from anima_engine.journal import records
from anima_engine.protocol import commands, events

_MOST_OPEN, _MOST_PILES = 16, 250
_GRACE_S = 4
MEMBERS_PATIENCE_MS = 25_000  # for another member's side of a trade


@dataclass(eq=False)
class Window:
    partner: int
    mine: int  # the serial of each side
    theirs: int
    since_s: int
    piles: dict[int, events.InContainer] = field(default_factory=dict)
    is_ticked: bool = False  # as far as this character has asked
    is_open: bool = True


class Present(NamedTuple):
    """What a member has handed over unasked."""

    giver: int
    goods: Goods
    serials: list[int]
    at_s: int


class TradeWindows(State):
    open: list[Window] = for_the_connection([])
    pack_listing: tuple[events.InContainer, ...] = for_the_connection(())  # the latest, as the server gave it
    are_attended: bool = for_the_run(False)  # by a step, which decides what to accept
    last_gift: Present | None = for_the_connection(None)  # a `take` may have been about to ask for it
    awaited: list[int] = for_the_run([])  # those from whom a step is waiting to take something

    def unclaimed(self) -> list[Window]:
        """Those that no step has come for, though it has had a moment in which to."""
        if self.are_attended:
            return []
        by_s = self.context.now_s() - _GRACE_S
        return [each for each in self.open if each.partner not in self.awaited and each.since_s <= by_s]

    def is_engaged(self, but_for: int) -> bool:
        """Whether someone else has a window open that a step is waiting for, or may yet come for."""
        unclaimed = self.unclaimed()
        return any(each.partner != but_for and each not in unclaimed for each in self.open)

    def with_(self, partner: int) -> Window | None:
        return next((each for each in self.open if each.partner == partner), None)

    def goods(self, window: Window, side: int, is_trusted: bool = False) -> dict[str, int]:
        """What is not known, has another colour than it should, or lies inside something else has no name."""
        goods: Counter[str] = Counter()
        for pile in window.piles.values():
            if pile.container == side or (side == window.theirs and pile.container != window.mine):
                item = self.identify(pile, is_trusted or side == window.mine) if pile.container == side else ""
                goods[item] += max(pile.amount, 1)
        return dict(goods)

    def identify(self, pile: events.InContainer, is_trusted: bool) -> str:
        """What a stranger offers must have the right colour too."""
        item = self.context.game.items.get(self.context.game.identify(pile.graphic, pile.hue))
        return item.id if item and (is_trusted or pile.hue == (item.hue or 0)) else ""

    def cancel(self, windows: list[Window]) -> None:
        """For those in which it has put nothing, so that it need not wait to see what comes back."""
        for window in windows:
            self.context[PacedClient].outbox.append(commands.CancelTrade(window.mine))
            self.close(window.mine)

    def close(self, side: int) -> None:
        for window in [each for each in self.open if side in (each.mine, each.theirs)]:
            window.is_open = False
            self.open.remove(window)
            self.context.beliefs.inventory.forget(window.mine)
            self.context.beliefs.inventory.forget(window.theirs)

    def record(self, partner: str, given: Goods, received: Goods, price: int = 0) -> None:
        context, currency = self.context, self.context.game.trade.currency
        context.record(records.Traded, partner, dict(given), dict(received), price)
        context[Income].add(received.get(currency, 0) - given.get(currency, 0), from_the_shard=False)
        context[People].meet(partner)

    @on(events.TradeCancelled)
    def _closed(self, closed: events.TradeCancelled) -> None:
        self.close(closed.window)

    @on(events.TradeOffered)
    def _offered(self, offer: events.TradeOffered) -> None:
        self.open = [*self.open[1 - _MOST_OPEN :], Window(*offer, self.context.now_s())]
        self.context.tell(signals.Happened("trade_offered", offer.partner))

    @on(events.Contents)
    def _listed(self, contents: events.Contents) -> None:
        if contents.container == self.context.beliefs.inventory.pack_serial:
            self.pack_listing = contents.items
        for pile in contents.items if self.open else ():
            self._put(pile)

    @on(events.InContainer, events.Gone)
    def _put(self, news: events.InContainer | events.Gone) -> None:
        for window in self.open:
            was = window.piles.pop(news.serial, None)
            holders = window.mine, window.theirs, *window.piles
            now = news if isinstance(news, events.InContainer) and news.container in holders else None
            if now and len(window.piles) < _MOST_PILES:
                window.piles[now.serial] = now
            if was != now:
                window.is_ticked = False
