"""Buying what a persona `buys` from a player. The goods come first, and the payment is then owed."""

from anima_engine.agent.core.facts import Context, Thing, fact, function
from anima_engine.agent.core.languages import Languages
from anima_engine.agent.core.verbs import Coroutine, Run, verb
from anima_engine.agent.features.debts import Debts, Goods
from anima_engine.agent.features.prices import Prices
from anima_engine.agent.features.selling_to_players import MOST_PILES
from anima_engine.agent.features.trade_windows.state import TradeWindows
from anima_engine.agent.features.trade_windows.verbs import Exchange
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING
from anima_engine.game.languages.orders import Order

_SPARE_PILES = 5  # that it leaves free in its backpack


@fact("buying.gold_left", NUMBER, says="what it can still spend on buying from players", unit="gold")
def gold_left(context: Context) -> int:
    """The most that the character can pay a player now. It is what remains of its `budget_a_day` over the last 24
    hours, or the gold in its backpack if that is less.
    """
    ledger = context[Debts]
    left = context.persona.budget_a_day - ledger.spent_in_a_day()
    return 0 if ledger.is_full else max(min(left, context.pack[context.game.trade.currency]), 0)


def _cost(context: Context, goods: Goods) -> int:
    return sum(context[Prices].pays(item) * amount for item, amount in goods.items())


def _can_take(context: Context, goods: Goods) -> bool:
    items, stones = context.game.items, 0.0
    if not goods or not goods.keys() <= context.persona.buys.keys():
        return False
    for item, amount in goods.items():
        stones += items[item].weight * amount
    piles = sum(1 if items[item].stacks else amount for item, amount in goods.items())
    has_room = piles <= _free_piles(context) and stones <= _free_stones(context)
    return has_room and _cost(context, goods) <= gold_left(context)


def _free_piles(context: Context) -> int:
    return min(context.game.character.pack_items - _SPARE_PILES - context.inventory.pack_piles, MOST_PILES)


def _free_stones(context: Context) -> int:
    return context.me.max_weight - context.me.weight


def _most(context: Context, item: str) -> int:
    kind, piles = context.game.items[item], _free_piles(context)
    limits = [gold_left(context) // context[Prices].pays(item)]
    limits += [int(_free_stones(context) / kind.weight)] if kind.weight else []
    limits += [] if kind.stacks and piles > 0 else [piles]
    return max(min(limits), 0)


def _bid(context: Context, goods: Goods) -> str:
    if not _can_take(context, goods):
        return ""
    voice = context[Languages].speaking
    return voice.says("for_a_total", goods=voice.goods(goods), price=_cost(context, goods))


def _offer_in(context: Context, text: str) -> Order:
    persona, language = context.persona, context[Languages].of_text(text)
    return context.game.phrasebook.order_in(text, tuple(persona.buys), persona.name, language)


def _in_the_window(context: Context, seller: Thing) -> Goods:
    windows = context[TradeWindows]
    window = windows.with_(seller.serial)
    return windows.goods(window, window.theirs) if window and seller.serial not in windows.awaited else {}


@fact("buying.list", TEXT, says="its buying list", if_any="it can buy [something|nothing] from players")
def buying_list(context: Context) -> str:
    """What the character `buys`, with the most of each that it can take now and the price, such as '40 raw ribs at
    5'. It is empty if its budget is spent, or its backpack is full.
    """
    voice, most = context[Languages].speaking, {item: _most(context, item) for item in context.persona.buys}
    wanted = ((voice.amount(item, amount), context[Prices].pays(item)) for item, amount in most.items() if amount)
    return ", ".join(voice.says("at_a_price", goods=goods, price=price) for goods, price in wanted)


@function(TEXT, gives=FLAG, says="{0} [mentions|does not mention] something that it buys")
def mentions_what_it_buys(context: Context, text: str) -> bool:
    """Whether a text speaks of something that the character `buys`, or of something of the same sort."""
    return bool(context.persona.buys) and _offer_in(context, text).names_a_ware


@function(TEXT, gives=TEXT, says="its bid for the goods in {0}", if_any="it [would|would not] buy the goods in {0}")
def bid_for(context: Context, text: str) -> str:
    """What the character would pay for the goods that a text names, such as '10 raw ribs for 50 gold'. It is empty if
    the item or the number is in doubt, or it cannot take them.
    """
    offer = _offer_in(context, text) if context.persona.buys else None
    return _bid(context, {offer.item: offer.amount}) if offer and offer.item and offer.amount > 0 else ""


@function(THING, gives=FLAG, says="{0} [offers|does not offer] something that it buys")
def offers_goods(context: Context, someone: Thing) -> bool:
    """Whether someone has put something that the character `buys` in a trade window, and no `take` is waiting."""
    return not context.persona.buys.keys().isdisjoint(_in_the_window(context, someone))


@function(THING, gives=TEXT, says="its bid to {0}", if_any="it [would|would not] buy what {0} offers")
def bid_to(context: Context, someone: Thing) -> str:
    """Like `bid_for`, for what someone has put in a trade window."""
    return _bid(context, _in_the_window(context, someone))


@verb("buy what {seller:thing} offers")
def buy_what_is_offered(run: Run, seller: Thing) -> Coroutine:
    """Accepts what a player has put in a trade window, and then owes the price of what has really come. The player may
    add more meanwhile. It fails with `not_wanted` if that includes something that the character does not buy, or more
    than it can carry or pay for. It fails with `refused` if the player does not accept.
    """
    context = run.context
    prices = {item: context[Prices].pays(item) for item in context.persona.buys}
    return Exchange(run, seller).buy(prices, gold_left(context), lambda goods: _can_take(context, goods))
