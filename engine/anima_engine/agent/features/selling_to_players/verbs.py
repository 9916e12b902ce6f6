"""Selling wares to a player. The payment comes first, and the goods are then owed."""

from typing import Any

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import QUIET, verb
from anima_engine.agent.core.outcomes import Coroutine, Ended, Failed
from anima_engine.agent.core.temperament import temperament
from anima_engine.agent.features.debts.state import Debts
from anima_engine.agent.features.selling_to_players.facts import for_sale, order_in
from anima_engine.agent.features.selling_to_players.state import Quote, Quotes
from anima_engine.agent.features.talk.verbs import speak, worded
from anima_engine.agent.features.trade_windows.state import TradeWindows
from anima_engine.agent.features.trade_windows.verbs import exchange, hand_over, piles_for
from anima_engine.protocol import commands

_patience_s = temperament("customer_patience", 25)
_quote_s = temperament("quote_lasts", 180)
_shunned_s = temperament("cheat_shunned_for", 3_600)


@verb("quote {goods:item} to {customer:thing}", QUIET)
def quote(run: Run, goods: str, customer: Thing) -> None:
    """Agrees to sell one of the character's `wares` to someone, as many as they asked for. The offer lasts for the
    param `quote_lasts`. It fails with `unclear` if the number is in doubt, and with `missing_resource` if it has too
    few.
    """
    context = run.context
    if not (amount := order_in(context, run.task.trigger.text).amount):
        raise Failed("unclear", "a number", "the customer's words leave it in doubt")
    if for_sale(context, goods) < amount:
        raise Failed("missing_resource", f"{amount} `{goods}` among its wares", "it has too few")
    context[Quotes].add(
        customer.serial,
        Quote(goods, amount, amount * context.persona.wares[goods], context.now_s() + int(_quote_s(context))),
    )


@verb("complete the sale to {customer:thing} [saying {line:speech}]")
def complete_the_sale(run: Run, customer: Thing, variants: list[list[Any]] | None) -> Coroutine:
    """Waits a while for the customer to open a trade window, and accepts only the exact price in coins. It then says
    the line, and hands over the goods in a second window. If that goes wrong, the goods stay `owed`. A customer who
    takes coins back at the last moment is owed the rest, and is ignored for the param `cheat_shunned_for`.
    """
    context, windows = run.context, run.context[TradeWindows]
    quotes = run.context[Quotes].given
    if not (yield from run.client.watch_for(lambda: windows.open, int(1000 * _patience_s(context)))):
        raise Ended("missed")
    if not windows.with_(customer.serial):
        raise Ended("missed")  # another's window has to be dealt with first
    agreed, trade = quotes.get(customer.serial), exchange(run, customer)
    try:
        if not agreed or for_sale(context, agreed.item) < agreed.amount:
            quotes.pop(customer.serial, None)
            raise Failed("missing_resource", "the goods that were quoted", "it has them no longer")
        if agreed.gold:
            yield from trade.take({run.game.trade.currency: agreed.gold}, {agreed.item: agreed.amount}, agreed.gold)
    except Failed as failure:
        if failure.reason == "cheated":
            context.places.ignore(customer.serial, context.now_ms, int(1000 * _shunned_s(context)))
        yield from trade.clear_the_way()
        raise
    finally:
        if customer.serial in context[Debts].owed:
            quotes.pop(customer.serial, None)
    if variants:
        yield from speak(run, worded(run, run.services.rng.pick(variants)), emote=False)
    if agreed.gold:
        yield from hand_over(run, customer)
    else:
        del quotes[customer.serial]
        yield from trade.give(piles_for(run, {agreed.item: agreed.amount}))


@verb("decline the trade")
def decline_trade(run: Run) -> Coroutine:
    """Closes every trade window that a player has opened, but for that of another customer who is about to pay."""
    windows, members = run.context[TradeWindows], run.context.registry.names_by_serial if run.context.registry else {}
    customers = run.context[Quotes].given.keys() - {run.task.trigger.source.serial} if run.task.on else set()
    unwanted = [each for each in windows.open if each.partner not in members and each.partner not in customers]
    run.client.outbox += [commands.CancelTrade(each.mine) for each in unwanted]
    yield from run.client.watch_for(lambda: not any(each.is_open for each in unwanted))
    for window in unwanted:
        windows.close(window.mine)
