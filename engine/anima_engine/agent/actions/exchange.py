"""Goods for gold through a trade window. The box is ticked only while the window holds just what was agreed."""

from collections.abc import Callable, Generator, Iterable, Mapping

from anima_engine.agent.actions.outcomes import Coroutine, Failed
from anima_engine.agent.actions.paced_client import PacedClient
from anima_engine.agent.state.context import Context
from anima_engine.agent.state.entities import Thing
from anima_engine.agent.state.trade_windows import Window
from anima_engine.journal import records
from anima_engine.protocol import commands, events

_SETTLING_MS, _LOOK_MS = 1_500, 1_000
Goods = Mapping[str, int]


def _record(context: Context, partner: str, given: Goods, received: Goods) -> None:
    currency = context.game.trade.currency
    context.record(records.Traded, partner, dict(given), dict(received))
    context.takings.add(received.get(currency, 0) - given.get(currency, 0), context.now_ms, from_the_shard=False)
    context.society.meet(partner, context.now_s())


class Exchange:
    def __init__(self, context: Context, client: PacedClient, partner: Thing, gets: Goods) -> None:
        self._context, self._client, self._partner = context, client, partner
        self._gets = {item: amount for item, amount in gets.items() if amount}
        self._gives: dict[str, int] = {}

    def carry_out(
        self, piles: Iterable[tuple[Thing, int]], patience_ms: int, wariness_ms: int, between: Callable[[], None]
    ) -> Coroutine:
        """It ticks once the window has been right for `wariness_ms`. `between` may raise, to break it off."""
        context, windows = self._context, self._context.windows
        piles = list(piles)
        before = {item: context.pack[item] for item in (*self._gets, *(pile.kind for pile, _ in piles))}
        try:
            for pile, amount in piles:
                yield from self._put_in(pile, amount)
            if not (opened := windows.with_(self._partner.serial)):
                raise Failed("refused", "a trade window", "none is open")
            has_ticked = yield from self._haggle(opened, patience_ms, wariness_ms, between)
        finally:
            if window := windows.with_(self._partner.serial):
                self._client.outbox.append(commands.CancelTrade(window.mine))
        yield from self._count_up(before, has_ticked)

    def _put_in(self, pile: Thing, amount: int) -> Coroutine:
        windows, serial, kind = self._context.windows, pile.serial, pile.kind

        def has_arrived() -> bool:
            window = windows.with_(self._partner.serial)
            return window is not None and serial in window.piles

        window = windows.with_(self._partner.serial)
        put_down = commands.DropIn(serial, window.mine if window else self._partner.serial)
        yield from self._client.move(pile, amount, put_down, has_arrived)
        self._gives[kind] = self._gives.get(kind, 0) + amount

    def _haggle(
        self, window: Window, patience_ms: int, wariness_ms: int, between: Callable[[], None]
    ) -> Generator[int, None, bool]:
        """Until the window closes, or it is time to close it. Gives whether the box was ever ticked."""
        context, goods = self._context, self._context.windows.goods
        deadline_ms, changes, due_ms, has_ticked = context.now_ms + patience_ms, -1, 0, False
        while window.is_open and not window.was_raided and context.now_ms < deadline_ms:
            if changes != window.changes:
                changes, due_ms = window.changes, context.now_ms + wariness_ms
            is_right = goods(window, window.theirs) == self._gets and goods(window, window.mine) == self._gives
            if has_ticked and not is_right:
                break
            if is_right and not window.is_ticked and context.now_ms >= due_ms:
                window.is_ticked = has_ticked = True
                self._client.outbox.append(commands.AcceptTrade(window.mine))
            next_look_ms = (context.now_ms // _LOOK_MS + 1) * _LOOK_MS
            yield min(due_ms, next_look_ms) if due_ms > context.now_ms else next_look_ms
            if context.now_ms >= next_look_ms:
                between()
        return has_ticked

    def _count_up(self, before: Goods, has_ticked: bool) -> Coroutine:
        """A window closes in the same way whether or not the goods changed hands, so only the backpack tells."""
        context, pack = self._context, self._context.pack

        def has_received() -> bool:
            return bool(self._gets) and all(pack[item] >= before[item] + more for item, more in self._gets.items())

        def are_back() -> bool:
            return bool(self._gives) and all(pack[item] >= before[item] for item in self._gives)

        yield from self._client.watch_for(lambda: not context.windows.with_(self._partner.serial))
        yield from self._client.watch_for(
            lambda: has_received() or are_back(), _SETTLING_MS + context.game.pacing.late_ms
        )
        if not has_ticked or are_back():
            raise Failed("refused", "the trade to go through", "it was called off")
        received = {
            item: min(more, pack[item] - before[item]) for item, more in self._gets.items() if pack[item] > before[item]
        }
        _record(context, self._partner.name, self._gives, received)
        if received != self._gets:
            raise Failed("cheated", "what was agreed", "something else came")


def accept_gifts(context: Context, client: PacedClient) -> None:
    """What a member of the same population hands over, asking nothing, is taken without a rule for it."""
    accepted: dict[Window, tuple[str, dict[str, int], Goods]] = {}  # from whom, what, and how many the backpack held

    def look() -> None:
        for window in context.windows.open:
            giver = context.registry.names_by_serial.get(window.partner) if context.registry else None
            deal, gift = context.trader.deal, context.windows.goods(window, window.theirs)
            is_a_deal = deal and window.partner in (deal.seller.me.serial, deal.buyer.me.serial)
            is_free = gift and "" not in gift and not context.windows.goods(window, window.mine)
            if giver and is_free and not is_a_deal and not window.is_ticked:
                window.is_ticked = True
                client.outbox.append(commands.AcceptTrade(window.mine))
                accepted.clear()
                accepted[window] = giver, gift, {item: context.pack[item] for item in gift}
        for window, (giver, gift, before) in list(accepted.items()):
            if all(context.pack[item] >= before[item] + amount for item, amount in gift.items()):
                del accepted[window]
                _record(context, giver, {}, gift)

    context.beliefs.subscribe(events.InContainer, lambda news: look() if context.windows.open or accepted else None)
