"""What a character sells to players, and what they ask for."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import fact, function
from anima_engine.agent.features.debts.state import Debts
from anima_engine.agent.features.items.facts import spare
from anima_engine.agent.features.selling_to_players.state import Quotes
from anima_engine.base.orders_in_words import Order, read_order
from anima_engine.base.words import in_words
from anima_engine.conditions.vocabulary import FLAG, TEXT, THING

_MOST_LOAD_OWED = 1 / 3
MOST_PILES = 10  # in one trade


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
    return read_order(text, context.persona.wares, context.persona.name)


@fact("wares.list", TEXT)
def wares_list(context: Context) -> str:
    """The `wares` that the character can sell now and their prices, as words that it can say. It is empty if there
    are none.
    """
    wares = context.persona.wares.items()
    return ", ".join(f"{in_words(item)} at {price}" for item, price in wares if for_sale(context, item))


@fact("wares.stock", TEXT)
def wares_stock(context: Context) -> str:
    """Like `wares.list`, with the most of each that it can sell at once, such as '3 heal potion at 20'."""
    stock = ((for_sale(context, item), item, price) for item, price in context.persona.wares.items())
    return ", ".join(f"{amount} {in_words(item)} at {price}" for amount, item, price in stock if amount)


@function(TEXT, gives=FLAG)
def mentions_wares(context: Context, text: str) -> bool:
    """Whether a text speaks of one of the character's `wares` or of something of the same sort, such as any potion."""
    return bool(context.persona.wares) and order_in(context, text).names_a_ware


@function(TEXT, gives="item")
def ware_named_in(context: Context, text: str) -> str:
    """Which of the character's `wares` a text asks for. It is empty if none fits, if several do, or if the character
    has none of it to sell.
    """
    item = order_in(context, text).item if context.persona.wares else ""
    return item if for_sale(context, item) else ""


@function(TEXT, gives=FLAG)
def can_fill_order(context: Context, text: str) -> bool:
    """Whether a text leaves no doubt which of the `wares` it asks for and how many, and the character has them."""
    if not context.persona.wares:
        return False
    order = order_in(context, text)
    return 0 < order.amount <= for_sale(context, order.item)


@function(THING, gives=TEXT)
def quoted(context: Context, someone: Thing) -> str:
    """What the character has agreed to sell to someone, such as '2 metal shield for 180 gold'. It is empty if there is
    no deal.
    """
    quote = context[Quotes].given.get(someone.serial)
    if quote is None or quote.until_s <= context.now_s():
        return ""
    return f"{quote.amount} {in_words(quote.item)} for {quote.gold} gold"
