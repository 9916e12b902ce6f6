"""Handing goods over through a trade window."""

from collections.abc import Iterator

from anima_engine.agent.core.outcomes import NOT_TAKEN
from anima_engine.agent.core.verbs import Coroutine, Failed, Run, Thing, verb
from anima_engine.agent.features.debts import Debts, Goods
from anima_engine.agent.features.people import is_member
from anima_engine.agent.features.trade_windows.exchange import Exchange
from anima_engine.agent.features.trade_windows.state import TradeWindows
from anima_engine.base.words import goods_in_words

__all__ = ["Exchange", "hand_over", "hand_over_what_is_owed", "piles_for"]


def piles_for(run: Run, goods: Goods) -> Iterator[tuple[Thing, int]]:
    """Those of an odd colour come last: a cheat may have slipped them in."""
    inventory, windows = run.context.inventory, run.context[TradeWindows]
    odd = {each.serial for each in windows.pack_listing if not windows.identify(each, is_trusted=False)}
    for item, amount in goods.items():
        for pile in sorted(inventory.piles(inventory.pack_serial, item), key=lambda each: each.serial in odd):
            if amount > 0:
                yield pile, min(amount, pile.amount)
                amount -= pile.amount


def hand_over(run: Run, creditor: Thing) -> Coroutine:
    """What is owed, or else what was paid for it. It does not walk."""
    context, ledger = run.context, run.context[Debts]
    trade, is_left_lying = Exchange(run, creditor), False
    try:
        yield from trade.clear_the_way()
        debt = ledger.owed[creditor.serial]
        goods, pieces = ledger.means_to_settle(debt), ledger.pieces_at_hand(debt)
        if not (goods or pieces):
            raise Failed("missing_resource", goods_in_words(debt.goods), "it has neither that nor the payment")
        if goods is debt.paid:
            ledger.turn_into_refund(debt)
        price = 0 if debt.is_promise else {**debt.goods, **debt.paid}.get(run.game.trade.currency, 0)
        piles = [*piles_for(run, goods), *((context.inventory.items[serial], 1) for serial in pieces)]
        before = {item: context.inventory.carried(item) for item in goods}
        try:
            yield from trade.give(piles, settles=True, price=price)
        except Failed as failure:
            if trade.has_opened and failure.reason == "refused" and not is_member(context, creditor):
                is_left_lying = True
                raise Failed(NOT_TAKEN, f"{creditor.name} to accept the trade", "that did not happen") from None
            if not trade.has_opened and creditor.serial in ledger.owed:
                # One of the server's townspeople, who look like players, takes what is dropped on them.
                swallowed = {item: max(had - context.inventory.carried(item), 0) for item, had in before.items()}
                if any(swallowed.values()) and not context.me.dead:
                    ledger.reduce(debt, swallowed, {})
            raise
    finally:
        if creditor.serial in ledger.owed:
            ledger.put_off(creditor.serial, context.now_s())
            if is_left_lying:
                ledger.note_not_taken(creditor.serial, trade.has_company)


@verb("hand over what is owed to {creditor:thing}")
def hand_over_what_is_owed(run: Run, creditor: Thing) -> Coroutine:
    """Gives someone what they were promised or have paid for, or their payment if the goods are gone. It walks up to
    them first. In a rule with `meanwhile`, they must be within two tiles.
    """
    ledger = run.context[Debts]
    if creditor.serial not in ledger.owed:
        return
    run.target = creditor.key
    try:
        if run.me.distance(creditor.x, creditor.y) > run.game.server.reach:
            yield from run.approach(creditor, 1)
    except Failed:
        ledger.put_off(creditor.serial, run.context.now_s())
        raise
    if creditor.serial in ledger.owed:  # they may have asked for it on the way
        yield from hand_over(run, creditor)
