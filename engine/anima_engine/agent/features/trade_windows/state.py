"""The trade windows that are open, and what lies on each side of them."""

from collections import Counter
from dataclasses import dataclass, field

from anima_engine.agent.core.beliefs.beliefs import Beliefs
from anima_engine.game.index import Game
from anima_engine.protocol import events

_MOST_OPEN, _MOST_PILES = 16, 250


@dataclass(eq=False)
class Window:
    partner: int
    mine: int  # the serial of each side
    theirs: int
    piles: dict[int, events.InContainer] = field(default_factory=dict)
    is_ticked: bool = False  # as far as this character has asked
    is_open: bool = True


class TradeWindows:
    def __init__(self, game: Game, beliefs: Beliefs) -> None:
        self._game, self._beliefs = game, beliefs
        self.open: list[Window] = []
        self.are_attended = False  # by a step, which decides what to accept
        self.pack_listing: tuple[events.InContainer, ...] = ()  # the latest, as the server gave it
        beliefs.subscribe(events.TradeOffered, self._offered)
        beliefs.subscribe(events.TradeCancelled, lambda closed: self.close(closed.window))
        beliefs.subscribe(events.Entered, self._entered)
        beliefs.subscribe(events.InContainer, self._put)
        beliefs.subscribe(events.Gone, self._put)
        beliefs.subscribe(events.Contents, self._listed)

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
        item = self._game.items.get(self._game.identify(pile.graphic, pile.hue))
        return item.id if item and (is_trusted or pile.hue == (item.hue or 0)) else ""

    def close(self, side: int | None = None) -> None:
        for window in [each for each in self.open if side in (None, each.mine, each.theirs)]:
            window.is_open = False
            self.open.remove(window)
            self._beliefs.inventory.forget(window.mine)
            self._beliefs.inventory.forget(window.theirs)

    def _entered(self, entered: events.Entered) -> None:
        self.close()
        self.pack_listing = ()

    def _offered(self, offer: events.TradeOffered) -> None:
        self.open = [*self.open[1 - _MOST_OPEN :], Window(*offer)]

    def _listed(self, contents: events.Contents) -> None:
        if contents.container == self._beliefs.inventory.pack_serial:
            self.pack_listing = contents.items
        for pile in contents.items if self.open else ():
            self._put(pile)

    def _put(self, news: events.InContainer | events.Gone) -> None:
        for window in self.open:
            was = window.piles.pop(news.serial, None)
            is_inside = isinstance(news, events.InContainer) and news.container in (
                window.mine,
                window.theirs,
                *window.piles,
            )
            now = news if is_inside and isinstance(news, events.InContainer) else None
            if now and len(window.piles) < _MOST_PILES:
                window.piles[now.serial] = now
            if was != now:
                window.is_ticked = False
