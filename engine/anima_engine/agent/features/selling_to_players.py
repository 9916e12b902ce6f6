"""Selling a persona's wares to a player. The payment comes first, and the goods are then owed."""

from typing import Any, NamedTuple

from anima_engine.agent.core.facts import Context, Thing, fact, function
from anima_engine.agent.core.languages import Languages
from anima_engine.agent.core.state import State, for_the_run
from anima_engine.agent.core.temperament import temperament
from anima_engine.agent.core.verbs import QUIET, Coroutine, Ended, Failed, Run, verb
from anima_engine.agent.features.debts import Debts
from anima_engine.agent.features.items import spare
from anima_engine.agent.features.prices import Prices
from anima_engine.agent.features.talk import speak, worded
from anima_engine.agent.features.trade_windows.state import TradeWindows
from anima_engine.agent.features.trade_windows.verbs import Exchange, hand_over, piles_for
from anima_engine.conditions.vocabulary import FLAG, TEXT, THING
from anima_engine.game.languages.orders import Order
from anima_engine.protocol import commands

_QUOTES_KEPT = 16
_MOST_LOAD_OWED = 1 / 3
MOST_PILES = 10  # in one trade
_patience_s = temperament("customer_patience", 25)
_quote_s = temperament("quote_lasts", 180)
_shunned_s = temperament("cheat_shunned_for", 3_600)


class Quote(NamedTuple):
    item: str
    amount: int
    gold: int
    until_s: int


class Quotes(State):
    given: dict[int, Quote] = for_the_run({})  # by the customer's serial

    def add(self, serial: int, quote: Quote) -> None:
        self.given.pop(serial, None)
        self.given = dict([*self.given.items(), (serial, quote)][-_QUOTES_KEPT:])


def for_sale(context: Context, item: str) -> int:
    """In one sale. Goods that wait for their buyers must leave it room to work."""
    items, ledger = context.game.items, context[Debts]
    if item not in context.persona.wares or ledger.is_full:
        return 0
    stones = 0.0
    for kind, amount in context.inventory.withheld.items():
        stones += items[kind].weight * amount
    if stones > context.me.max_weight * _MOST_LOAD_OWED:
        return 0
    return spare(context, item) if items[item].stacks else min(spare(context, item), MOST_PILES)


def order_in(context: Context, text: str) -> Order:
    persona, language = context.persona, context[Languages].of_text(text)
    return context.game.phrasebook.order_in(text, tuple(persona.wares), persona.name, language)


@fact("wares.list", TEXT, says="its price list", if_any="it has [some|no] wares to offer")
def wares_list(context: Context) -> str:
    """The `wares` that the character can sell now and their prices, as words that it can say. It is empty if there
    are none.
    """
    wares = [(item, context[Prices].asks(item)) for item in context.persona.wares if for_sale(context, item)]
    voice = context[Languages].speaking
    return ", ".join(voice.says("at_a_price", goods=voice.name(item), price=price) for item, price in wares)


@fact("wares.stock", TEXT, says="its stock list", if_any="it has [some|no] wares in stock")
def wares_stock(context: Context) -> str:
    """Like `wares.list`, with the most of each that it can sell at once, such as '3 heal potion at 20'."""
    stock = ((for_sale(context, item), item, context[Prices].asks(item)) for item in context.persona.wares)
    voice = context[Languages].speaking
    held = ((voice.amount(item, amount), price) for amount, item, price in stock if amount)
    return ", ".join(voice.says("at_a_price", goods=goods, price=price) for goods, price in held)


@function(TEXT, gives=FLAG, says="{0} [mentions|does not mention] its wares")
def mentions_wares(context: Context, text: str) -> bool:
    """Whether a text speaks of one of the character's `wares` or of something of the same sort, such as any potion."""
    return bool(context.persona.wares) and order_in(context, text).names_a_ware


@function(TEXT, gives="item", says="the ware asked for in {0}", if_any="{0} asks for [one|none] of its wares")
def ware_named_in(context: Context, text: str) -> str:
    """Which of the character's `wares` a text asks for. It is empty if none fits, if several do, or if the character
    has none of it to sell.
    """
    item = order_in(context, text).item if context.persona.wares else ""
    return item if for_sale(context, item) else ""


@function(TEXT, gives=FLAG, says="{0} [is|is not] an order that it can fill")
def can_fill_order(context: Context, text: str) -> bool:
    """Whether a text leaves no doubt which of the `wares` it asks for and how many, and the character has them."""
    if not context.persona.wares:
        return False
    order = order_in(context, text)
    return 0 < order.amount <= for_sale(context, order.item)


@function(THING, gives=TEXT, says="what it has agreed to sell to {0}", if_any="it has [a|no] deal with {0}")
def quoted(context: Context, someone: Thing) -> str:
    """What the character has agreed to sell to someone, such as '2 metal shield for 180 gold'. It is empty if there is
    no deal.
    """
    quote = context[Quotes].given.get(someone.serial)
    if quote is None or quote.until_s <= context.now_s():
        return ""
    voice = context[Languages].speaking
    return voice.says("for_a_total", goods=voice.amount(quote.item, quote.amount), price=quote.gold)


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
        Quote(goods, amount, amount * context[Prices].asks(goods), context.now_s() + int(_quote_s(context))),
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
    agreed, trade = quotes.get(customer.serial), Exchange(run, customer)
    try:
        if not agreed or for_sale(context, agreed.item) < agreed.amount:
            quotes.pop(customer.serial, None)
            raise Failed("missing_resource", "the goods that were quoted", "it has them no longer")
        if agreed.gold:
            yield from trade.take({run.game.trade.currency: agreed.gold}, {agreed.item: agreed.amount}, agreed.gold)
    except Failed as failure:
        if failure.reason == "cheated":
            context.places.ignored.add(customer.serial, int(1000 * _shunned_s(context)))
        yield from trade.clear_the_way()
        raise
    finally:
        if customer.serial in context[Debts].owed:
            quotes.pop(customer.serial, None)
    if variants:
        yield from speak(run, worded(run, run.rng.pick(variants)), emote=False)
    if agreed.gold:
        yield from hand_over(run, customer)
    else:
        del quotes[customer.serial]
        yield from trade.give(piles_for(run, {agreed.item: agreed.amount}))


@verb("decline the trade")
def decline_trade(run: Run) -> Coroutine:
    """Closes every trade window that a player has opened, but for those that a sale or a `take` is waiting for."""
    windows, members = run.context[TradeWindows], run.context.registry.names_by_serial if run.context.registry else {}
    customers = run.context[Quotes].given.keys() - {run.task.trigger.source.serial} if run.task.on else set()
    unwanted = [each for each in windows.open if each.partner not in {*members, *customers, *windows.awaited}]
    run.client.outbox += [commands.CancelTrade(each.mine) for each in unwanted]
    yield from run.client.watch_for(lambda: not any(each.is_open for each in unwanted))
    for window in unwanted:
        windows.close(window.mine)
