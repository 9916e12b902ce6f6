"""Taking and giving through a trade window.

A server does not record what a window held when a box was ticked, so whoever takes the coins out as the tick is on
its way keeps both them and the goods. Hence goods only ever go one way in a window, and a debt joins the halves.
"""

from collections import Counter
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress

from anima_engine.agent.core import signals
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.outcomes import Coroutine, Failed, Interrupted
from anima_engine.agent.core.state import State, on
from anima_engine.agent.core.verbs import Run, Thing
from anima_engine.agent.features.debts import KEPT_DAYS, Debts, Goods, Handover, Moved, with_pieces
from anima_engine.agent.features.people import is_member, players
from anima_engine.agent.features.trade_windows.state import MEMBERS_PATIENCE_MS, TradeWindows, Window
from anima_engine.base.words import goods_in_words
from anima_engine.journal import records
from anima_engine.protocol import commands, events

_LOOK_MS = 1_000
_PLAYERS_PATIENCE_MS = 45_000
_PATIENCE_IN_COMPANY_MS, _COMPANY_TILES = 10_000, 8
Piles = Iterable[tuple[Thing, int]]


def _counted(context: Context, handover: Handover) -> tuple[str, ...]:
    return *handover.takes, *handover.prices, *handover.gives, context.game.trade.currency


def _count(context: Context, handover: Handover) -> dict[str, int]:
    """What lay loose in the backpack when it was last listed, which is where a window's goods end up."""
    counts = dict.fromkeys(_counted(context, handover), 0)
    for pile in context[TradeWindows].pack_listing:
        is_trusted = handover.is_trusting or context.game.identify(pile.graphic, pile.hue) in handover.gives
        item = context[TradeWindows].identify(pile, is_trusted)
        if item in counts:
            counts[item] += max(pile.amount, 1)
    return counts


def _pieces_like(context: Context, goods: Goods) -> dict[int, str]:
    """Those in the backpack, when it was last listed."""
    game = context.game
    kinds = {each.serial: game.identify(each.graphic, each.hue) for each in context[TradeWindows].pack_listing}
    return {serial: kind for serial, kind in kinds.items() if kind in goods and not game.items[kind].stacks}


def balance_the_books(context: Context) -> Moved:
    """Works out what the pending hand-over gave and brought, from a fresh listing of the backpack."""
    ledger = context[Debts]
    moved = Moved()
    if handover := ledger.pending:
        before, after = Counter(handover.before), Counter(_count(context, handover))
        pieces = _pieces_like(context, handover.takes)
        moved.received = dict(after - before)
        moved.pieces_received = {serial: kind for serial, kind in pieces.items() if serial not in handover.had}
        if not context.me.dead:  # death closes the window, and then empties the backpack
            gone = (before - after) & Counter(handover.gives)
            kept = {each.serial for each in context[TradeWindows].pack_listing}
            for item, serials in handover.pieces.items():  # a count would take a worn-out one for the one that it gave
                gone[item] = len(set(serials) - kept)
                moved.pieces_given |= {serial: item for serial in serials if serial not in kept}
            moved.given = dict(+gone)
        ledger.conclude(moved, context.now_s())
        if moved.given or moved.received:
            context[TradeWindows].record(handover.name, moved.given, moved.received, handover.price)
    for debt in ledger.write_off_the_old(context.now_s()):
        owed = goods_in_words(with_pieces(debt.goods, debt.pieces))
        context.record(records.Alerted, f"{debt.name} has not come for {owed} in {KEPT_DAYS} days. It is owed no more.")
    return moved


class _AfterALogin(State):
    @on(signals.LookedAround)
    def _balance(self, signal: signals.LookedAround) -> None:
        balance_the_books(self.context)


class Exchange:
    """With one partner. While it waits, it gives way each second to whatever is urgent."""

    def __init__(self, run: Run, partner: Thing) -> None:
        self._run, self._client = run, run.client
        self._context = context = run.context
        self._windows, self._partner = context[TradeWindows], partner
        self._is_member = context.registry is not None and partner.serial in context.registry.names_by_serial
        self._window: Window | None = None
        self._is_wanted: Callable[[Goods], bool] | None = None  # in a purchase

    @property
    def has_opened(self) -> bool:
        return self._window is not None

    @property
    def has_company(self) -> bool:
        """Whether another player is near, who may be waiting for a turn."""
        context, partner = self._context, self._partner.serial
        others = (each for each in players(context) if each.serial != partner and not is_member(context, each))
        return any(context.me.distance(each.x, each.y) <= _COMPANY_TILES for each in others)

    def take(self, goods: Goods, in_return: Goods | None = None, price: int = 0) -> Coroutine:
        """Accepts just these goods in the window that the partner has opened. `in_return` is then owed to them. If
        only a part comes, that part is owed back instead."""
        partner, ledger = self._partner, self._context[Debts]
        if in_return and (ledger.is_full or partner.serial in ledger.owed):
            raise Failed("in_debt", "its debts to be settled", "they are not")
        handover = Handover(partner.serial, partner.name, dict(goods), in_return=dict(in_return or {}), price=price)
        yield from self._take(handover)

    def take_in_trust(self, goods: Goods, trust: int, in_any_colour: bool) -> Coroutine:
        """The same, for goods that are then held under that number. With 0 they are simply its own."""
        partner = self._partner
        return self._take(Handover(partner.serial, partner.name, dict(goods), trust=trust, in_any_colour=in_any_colour))

    def buy(self, prices: Goods, most_gold: int, is_wanted: Callable[[Goods], bool]) -> Coroutine:
        """Accepts whatever is wanted in the window that the partner has opened. Its price is then owed to them."""
        partner = self._partner
        self._window, self._is_wanted = self._windows.with_(partner.serial), is_wanted
        handover = Handover(partner.serial, partner.name, prices=dict(prices), most_gold=most_gold)
        if prices.keys().isdisjoint((yield from self._carry_out(handover, ())).received):
            raise Failed("refused", f"{partner.name} to hand over the goods", "that did not happen")

    def _take(self, handover: Handover) -> Coroutine:
        partner, goods = self._partner, handover.takes
        self._window = self._windows.with_(partner.serial)
        received = (yield from self._carry_out(handover, ())).received
        if not received:
            raise Failed("refused", f"{partner.name} to hand over {goods_in_words(goods)}", "that did not happen")
        if Counter(goods) - Counter(received):
            raise Failed("cheated", goods_in_words(goods), f"{goods_in_words(received)} came")

    def give(self, piles: Piles, settles: bool = False, price: int = 0) -> Coroutine:
        """Hands over so much of each pile, and asks nothing. With `settles`, it counts against what is owed."""
        partner, piles = self._partner, list(piles)
        goods = Counter[str]()
        for pile, amount in piles:
            goods[pile.kind] += amount
        if not goods:
            raise Failed("missing_resource", "something to give", "it has nothing")
        yield from self.clear_the_way()
        self._window = None
        handover = Handover(partner.serial, partner.name, gives=dict(goods), settles=settles, price=price)
        if (yield from self._carry_out(handover, piles)).given != goods:
            raise Failed("refused", f"{partner.name} to take {goods_in_words(goods)}", "that did not happen")

    def clear_the_way(self) -> Coroutine:
        """A server allows one trade at a time."""
        if windows := list(self._windows.open):
            self._client.outbox += [commands.CancelTrade(each.mine) for each in windows]
            yield from self._list_the_pack()
            for window in windows:
                self._windows.close(window.mine)

    def _carry_out(self, handover: Handover, piles: Piles) -> Generator[int, None, Moved]:
        trouble: Exception | None = None
        handover.is_with_a_member, self._windows.are_attended = self._is_member, True
        try:
            try:
                for pile, amount in piles:
                    yield from self._put_in(pile, amount)
                yield from self._agree(handover)
            except (Failed, Interrupted) as error:
                trouble = error
            finally:
                if self._window and self._window.is_open:
                    self._client.outbox.append(commands.CancelTrade(self._window.mine))
            yield from self._client.watch_for(lambda: not (self._window and self._window.is_open))
            yield from self._list_the_pack()  # the server answers in order, so this is from after the window closed
            if self._window:
                self._windows.close(self._window.mine)
            moved = balance_the_books(self._context)
            if any(self._windows.goods(each, each.mine) for each in self._windows.open):
                self._window = self._window or self._windows.with_(handover.serial)
                yield from self.clear_the_way()  # it opened after the character had given up
        finally:
            self._windows.are_attended = False
        if trouble:
            raise trouble
        return moved

    def _list_the_pack(self) -> Coroutine:
        """However long the server takes: nothing else may change the backpack until this is known."""
        client, pack = self._client, self._context.inventory.pack_serial

        def is_listed() -> bool:
            return events.Contents in client.answers and client.answers[events.Contents].container == pack

        while True:
            with suppress(Failed):
                return (yield from client.paced(commands.Use(pack), is_listed))
            if self._context.me.dead:
                return

    def _put_in(self, pile: Thing, amount: int) -> Coroutine:
        """The server may join the pile to one that is there, so only the amount shows that it has arrived."""
        windows, partner = self._windows, self._partner.serial
        kind = pile.kind

        def offered() -> int:
            window = self._window = self._window or windows.with_(partner)
            return windows.goods(window, window.mine).get(kind, 0) if window else 0

        wanted = offered() + amount
        if self._window and not self._window.is_open:
            raise Failed("refused", "the trade to go through", "it was called off")
        put_down = commands.DropIn(pile.serial, self._window.mine if self._window else partner)
        yield from self._client.move(pile, amount, put_down, lambda: offered() >= wanted)

    def _agree(self, handover: Handover) -> Coroutine:
        """Ticks the box whenever the window holds just what it should, until it closes or patience runs out."""
        context, window = self._context, self._window
        goods = self._windows.goods
        carried: dict[str, int] = {}
        began_ms = context.now_ms
        while window and window.is_open and context.now_ms < began_ms + self._patience_ms(handover):
            offered = goods(window, window.theirs, handover.is_trusting)
            if self._is_wanted and offered and not self._is_wanted(offered):
                raise Failed("not_wanted", "an offer that it can use, carry and pay for", "this was not one")
            is_right = bool(offered) if self._is_wanted else offered == handover.takes
            is_right &= goods(window, window.mine) == handover.gives
            if is_right and not context[Debts].pending:
                yield from self._list_the_pack()
                if window.is_open and goods(window, window.mine) == handover.gives:
                    handover.before = dict(Counter(_count(context, handover)) + Counter(handover.gives))
                    handover.pieces, handover.had = self._pieces(window), list(_pieces_like(context, handover.takes))
                    context[Debts].begin(handover)
                    carried = self._carried(handover)
                continue
            if is_right and (now := self._carried(handover)) != carried:  # something else has changed the backpack
                handover.before = {item: handover.before.get(item, 0) + now[item] - carried[item] for item in now}
                context[Debts].begin(handover)
                carried = now
            if is_right and not window.is_ticked:
                window.is_ticked = True
                self._client.outbox.append(commands.AcceptTrade(window.mine))
            next_look_ms = (context.now_ms // _LOOK_MS + 1) * _LOOK_MS
            yield next_look_ms
            if context.now_ms >= next_look_ms:
                self._run.give_way()

    def _patience_ms(self, handover: Handover) -> int:
        """What is owed stays owed, so nobody else need wait long on one who does not take it."""
        if self._is_member:
            return MEMBERS_PATIENCE_MS
        return _PATIENCE_IN_COMPANY_MS if handover.settles and self.has_company else _PLAYERS_PATIENCE_MS

    def _carried(self, handover: Handover) -> dict[str, int]:
        return {item: self._context.inventory.carried(item) for item in _counted(self._context, handover)}

    def _pieces(self, window: Window) -> dict[str, list[int]]:
        pieces: dict[str, list[int]] = {}
        for pile in window.piles.values():
            item = self._windows.identify(pile, is_trusted=True)
            if pile.container == window.mine and not (item and self._context.game.items[item].stacks):
                pieces.setdefault(item, []).append(pile.serial)
        return pieces
