"""What vendors ask and pay, and what a character can afford."""

from anima_engine.agent.core.facts import Context, fact, function
from anima_engine.agent.features.income import Income
from anima_engine.agent.features.items import Favourites, may_part_with, spare
from anima_engine.agent.features.vendors.state import Vendors
from anima_engine.conditions.vocabulary import FLAG, NUMBER
from anima_engine.navigation.atlas import Place

_PRICELESS = 10**8


@function("item", gives=NUMBER, says="what vendors pay for {0}", unit="gold")
def pays(context: Context, item: str) -> int:
    """The best price that a vendor within the character's `radius` pays for an item, as far as the character knows. It
    is 0 if nobody buys it.
    """
    vendors, offers = context.game.vendors, []
    for member in context.game.members[item]:
        kinds = {kind for place in context.places.buying(member, in_order=False) for kind in place.vendors}
        for vendor in map(vendors.get, kinds):  # shared knowledge may follow a newer plan, with other kinds
            if vendor and member in vendor.buys:
                offers.append(context[Vendors].pays(vendor, member))
    return max(offers, default=0)


@function("item", gives=NUMBER, says="what vendors ask for {0}", unit="gold")
def price(context: Context, item: str) -> int:
    """The lowest price of an item at a vendor within the character's `radius`, as far as the character knows. If
    nobody sells it, the price is too high for anyone to pay.
    """
    return _lowest_price(context, item) or _PRICELESS


def _lowest_price(context: Context, item: str) -> int | None:
    places = context.places
    prices = (
        context[Vendors].asks(vendor, member)
        for member in context.game.members[item]
        for place in places.selling(member)
        for vendor in places.vendors_at(place)
        if member in vendor.sells
    )
    return min(prices, default=None)


@fact("me.spendable", NUMBER, says="the most that it can pay at once", unit="gold")
def spendable(context: Context) -> int:
    """The most gold that the character can pay a vendor at once. It is the gold in the backpack, or the gold in the
    bank if that is more and the server lets vendors take it.
    """
    trade = context.game.trade
    if trade.bank_pays_from or trade.currency in context.inventory.reserved:  # a vendor would take owed coins first
        return context.pack[trade.currency]
    return max(context.pack[trade.currency], context.inventory.bank[trade.currency])


@function("item", NUMBER, gives=FLAG, says="it [can|cannot] afford {a 0}< {1} times over>")
def can_afford(context: Context, item: str, number: float = 1) -> bool:
    """Whether a vendor within the character's `radius` sells an item, and the character has the gold for it in its
    backpack or bank. Add a number to ask about buying that many.
    """
    price = _lowest_price(context, item)
    return price is not None and price * number <= spendable(context)


def sellers_of(context: Context, goods: str, in_stock: bool = False) -> list[Place]:
    places = context.places
    sellers = [place for item in context[Favourites].among(goods) for place in places.selling(item)]
    return [each for each in sellers if not (in_stock and (each.id, goods) in places.ignored)]


@function("item", gives=FLAG, says="[a|no] vendor has {a 0} in stock")
def in_stock(context: Context, item: str) -> bool:
    """Whether a vendor within the character's `radius` sells an item, and was not seen to be sold out in the last half
    hour.
    """
    return bool(sellers_of(context, item, in_stock=True))


@function("item", gives=FLAG, says="it [can|cannot] sell {0}")
def can_sell(context: Context, item: str) -> bool:
    """Whether the character has an item in its backpack, and a vendor within its `radius` buys it. It is false while
    the limit `gold_a_day` is reached.
    """
    held = (each for each in context.game.members[item] if context.pack[each] and may_part_with(context, each))
    is_capped = context[Income].is_capped
    return not is_capped and any(context.places.buying(member, in_order=False) for member in held)


@fact("me.best_goods", "item", says="its most valuable goods", if_any="it has [something|nothing] that would sell")
def best_goods(context: Context) -> str:
    """The kind of item in the backpack that would sell for the most in total, to a vendor within the character's
    `radius`. Tools do not count. It is empty if nothing would sell.
    """
    game = context.game
    tools = {each.tool for each in game.resources.values()} | {each.tool for each in game.crafts.values()}
    tools |= {each.instrument for each in game.by_skill_used.values() if each.instrument}
    tools |= {game.magic.book} if game.magic else set()
    held = (item for item in game.items if context.pack[item] and tools.isdisjoint(game.names_of[item]))
    worth = {item: gold for item in held if (gold := spare(context, item) * pays(context, item))}
    return max(worth, key=worth.__getitem__, default="")
