"""What a member of the same population hands over, asking nothing, is taken without a rule for it."""

from dataclasses import dataclass

from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.features.debts import Debts
from anima_engine.agent.features.market.state import Trading
from anima_engine.agent.features.trade_windows.state import Present, TradeWindows, Window
from anima_engine.base.ticks import NEVER
from anima_engine.protocol import commands, events

_ARRIVAL_MS = 2_000


@dataclass
class _Gift:
    window: Window
    giver: str
    goods: dict[str, int]
    before: dict[str, int]
    serials: list[int]
    due_ms: int = NEVER  # what has not come by then was taken back


class Gifts(State):
    _gift: _Gift | None = for_the_run(None)

    def read_plan(self) -> None:
        self._client, self._windows = self.context[PacedClient], self.context[TradeWindows]

    @on(events.Disconnected)
    def _forget(self, event: object) -> None:
        self._gift = None

    @on(events.TradeCancelled)
    def _closed(self, event: events.TradeCancelled) -> None:
        context, gift = self.context, self._gift
        if gift and not gift.window.is_open and gift.due_ms == NEVER:
            gift.due_ms = context.now_ms + _ARRIVAL_MS + context.game.pacing.late_ms
            # Its work may have used some up since.
            gift.before = {item: min(had, context.inventory.carried(item)) for item, had in gift.before.items()}
            self._look(event)

    @on(events.InContainer)
    def _look(self, event: object) -> None:
        if not (self._gift or self._windows.open):
            return
        context, gift = self.context, self._gift
        carried = self.context.inventory.carried
        if self._windows.are_attended or context[Debts].pending:
            self._gift = None
            return
        if gift and context.now_ms <= gift.due_ms != NEVER:
            if all(carried(item) >= gift.before[item] + amount for item, amount in gift.goods.items()):
                self._gift = None
                self._windows.last_gift = Present(gift.window.partner, gift.goods, gift.serials, context.now_s())
                self._windows.record(gift.giver, {}, gift.goods)
        elif gift and context.now_ms > gift.due_ms:
            self._gift = None
        for window in self._windows.open:
            goods = self._windows.goods(window, window.theirs, is_trusted=True)
            is_free = goods and "" not in goods and not self._windows.goods(window, window.mine)
            is_seen_to = window.is_ticked or window.partner in self._windows.awaited
            if is_free and not is_seen_to and (giver := self._giver(window)):
                window.is_ticked = True
                self._client.outbox.append(commands.AcceptTrade(window.mine))
                self._gift = _Gift(window, giver, goods, {item: carried(item) for item in goods}, list(window.piles))

    def _giver(self, window: Window) -> str:
        """A payment is no gift, even when the deal has just fallen through."""
        context, deal = self.context, self.context[Trading].trader.deal
        name = context.registry.names_by_serial.get(window.partner, "") if context.registry else ""
        giver = context[Trading].market.traders.get(name.lower())
        is_a_deal = deal and window.partner in (deal.seller.me.serial, deal.buyer.me.serial)
        return "" if is_a_deal or (giver and giver.is_paying) else name
