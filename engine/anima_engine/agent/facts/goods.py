"""What a character has, can make, and can buy or sell."""

from anima_engine.agent.facts.registry import VOCABULARY, fact, function
from anima_engine.agent.state.context import Context
from anima_engine.base import limits
from anima_engine.conditions.vocabulary import FLAG, NUMBER, ConditionError, Family, list_of
from anima_engine.navigation.atlas import Place

_PRICELESS = 10**8


@function("item", gives=NUMBER)
def count(context: Context, item: str) -> int:
    """How many of an item are in the backpack. It is like `pack.<item>`, but also works when the item comes from a
    param or from `takes`.
    """
    return context.pack[item]


@function("item", gives=NUMBER)
def spare(context: Context, item: str) -> int:
    """How many of an item in the backpack the character may sell, give away or drop. It is like `count`, but leaves
    out what the persona `never_sells`.
    """
    return context.spare(item)


@function("item", gives=NUMBER)
def owned(context: Context, item: str) -> int:
    """How many of an item the character has with it: in the backpack, worn or held."""
    return context.pack[item] + context.worn[item]


@function("item", gives=NUMBER)
def weight_of(context: Context, item: str) -> float:
    """The total weight of one kind of item in the backpack, in stones."""
    stones = 0.0
    for member in context.game.members[item]:
        stones += context.pack[member] * context.game.items[member].weight
    return stones


@function("recipe", gives="item")
def makes(context: Context, recipe: str) -> str:
    """The item that a recipe makes."""
    return context.game.recipes[recipe].makes


@function("recipe", gives="item")
def tool(context: Context, recipe: str) -> str:
    """The tool that a recipe is made with."""
    return context.game.crafts[context.game.recipes[recipe].craft].tool


@function("item", gives="recipe")
def recipe_for(context: Context, item: str) -> str:
    """The recipe that makes an item. For a group of items, it prefers those listed first in the persona's `gear`."""
    for member in context.by_preference(item):
        for recipe in context.game.recipes.values():
            if recipe.makes == member:
                return recipe.id
    raise ConditionError(f"no recipe makes {item}")


def _chance(context: Context, recipe: str) -> float:
    game = context.game
    return game.craft_chance(game.recipes[recipe], context.skill[game.crafts[game.recipes[recipe].craft].skill])


@function("recipe", gives=NUMBER)
def craft_chance(context: Context, recipe: str) -> float:
    """The chance that one try at a recipe succeeds, from 0% to 100%."""
    return min(max(_chance(context, recipe), 0.0), 1.0)


@function("recipe", NUMBER, gives=FLAG)
def can_craft(context: Context, recipe: str, spare: float = 0) -> bool:
    """Whether the character has the skill, the tool and the materials for a recipe, and knows a place to make it. You
    can add a number: that much of each material must be left over.
    """
    entry, pack = context.game.recipes[recipe], context.pack
    craft = context.game.crafts[entry.craft]
    for material, needed in entry.materials.items():
        if pack[material] < needed + spare:
            return False
    if not (pack[craft.tool] or context.worn[craft.tool]) or _chance(context, recipe) < 0:
        return False
    stations = context.game.stations_for(recipe)
    return not stations or context.places.any_tagged(stations, context.now_ms)


@function("recipe", gives=FLAG)
def can_learn(context: Context, recipe: str) -> bool:
    """Whether making a recipe can raise the character's skill. The recipe must be neither too hard nor too easy, and
    the skill must be free to rise.
    """
    skill = context.game.crafts[context.game.recipes[recipe].craft].skill
    return context.can_gain(skill) and 0 <= _chance(context, recipe) < 1


def _recipes(context: Context, craft: str) -> list[str]:
    return [recipe.id for recipe in context.game.recipes.values() if recipe.craft == craft][: limits.LIST_LENGTH]


VOCABULARY.families["recipes"] = Family(
    "craft", list_of("recipe"), "The list of all the recipes of one craft.", _recipes
)


@function("recipe", gives=NUMBER)
def materials(context: Context, recipe: str) -> int:
    """How many pieces of material one attempt uses up."""
    return sum(context.game.recipes[recipe].materials.values())


@function("recipe", gives=NUMBER)
def return_on(context: Context, recipe: str) -> float:
    """How much gold each piece of material brings in, on average, if you make this recipe and sell the result."""
    game, entry = context.game, context.game.recipes[recipe]
    fine = min(max(_chance(context, recipe) - game.crafts[entry.craft].exceptional_margin, 0), 1)
    bonus = fine * game.trade.exceptional_bonus * game.items[entry.makes].quality_pays
    return craft_chance(context, recipe) * (1 + bonus) * pays(context, entry.makes) / max(materials(context, recipe), 1)


@function("item", gives=NUMBER)
def pays(context: Context, item: str) -> int:
    """The best price that a vendor within the character's `radius` pays for an item, as far as the character knows. It
    is 0 if nobody buys it.
    """
    places = context.places
    offers = (
        context.prices.pays(vendor, member)
        for member in context.game.members[item]
        for place in places.buying(member, context.now_ms, in_order=False)
        for vendor in places.vendors_at(place)
        if member in vendor.buys
    )
    return max(offers, default=0)


@function("item", gives=NUMBER)
def price(context: Context, item: str) -> int:
    """The lowest price of an item at a vendor within the character's `radius`, as far as the character knows. If
    nobody sells it, the price is too high for anyone to pay.
    """
    return _lowest_price(context, item) or _PRICELESS


def _lowest_price(context: Context, item: str) -> int | None:
    places = context.places
    prices = (
        context.prices.asks(vendor, member)
        for member in context.game.members[item]
        for place in places.selling(member, context.now_ms)
        for vendor in places.vendors_at(place)
        if member in vendor.sells
    )
    return min(prices, default=None)


@fact("me.spendable", NUMBER)
def spendable(context: Context) -> int:
    """The most gold that the character can pay a vendor at once. It is the gold in the backpack, or the gold in the
    bank if that is more and the server lets vendors take it.
    """
    trade = context.game.trade
    if trade.bank_pays_from or trade.currency in context.inventory.reserved:  # a vendor would take owed coins first
        return context.pack[trade.currency]
    return max(context.pack[trade.currency], context.bank[trade.currency])


@fact("me.heaviest", "item")
def heaviest(context: Context) -> str:
    """The kind of item that weighs the most in the backpack. Only items that stack count, and gold does not. What
    the persona `never_sells` counts only if there is nothing else.
    """
    game = context.game
    piled = (item.id for item in game.items.values() if item.stacks and item.id != game.trade.currency)
    held = (item for item in piled if context.pack[item])
    return max(held, key=lambda item: (context.may_part_with(item), weight_of(context, item)), default="")


@function("item", NUMBER, gives=FLAG)
def can_afford(context: Context, item: str, number: float = 1) -> bool:
    """Whether a vendor within the character's `radius` sells an item, and the character has the gold for it in its
    backpack or bank. Add a number to ask about buying that many.
    """
    price = _lowest_price(context, item)
    return price is not None and price * number <= spendable(context)


def sellers_of(context: Context, goods: str, in_stock: bool = False) -> list[Place]:
    places, now_ms = context.places, context.now_ms
    sellers = [place for item in context.by_preference(goods) for place in places.selling(item, now_ms)]
    return [each for each in sellers if not (in_stock and places.ignores((each.id, goods), now_ms))]


@function("item", gives=FLAG)
def in_stock(context: Context, item: str) -> bool:
    """Whether a vendor within the character's `radius` sells an item, and was not seen to be sold out in the last half
    hour.
    """
    return bool(sellers_of(context, item, in_stock=True))


@function("item", gives=FLAG)
def can_sell(context: Context, item: str) -> bool:
    """Whether the character has an item in its backpack, and a vendor within its `radius` buys it. It is false while
    the limit `gold_a_day` is reached.
    """
    held = (each for each in context.game.members[item] if context.pack[each] and context.may_part_with(each))
    is_capped = context.takings.is_capped(context.now_ms)
    return not is_capped and any(context.places.buying(member, context.now_ms, in_order=False) for member in held)


@fact("me.holds_a_tool", FLAG)
def holds_a_tool(context: Context) -> bool:
    """Whether the character is holding a gathering tool in its hands, such as a fishing pole."""
    return any(context.worn[each.tool] and context.skill[each.skill] for each in context.game.resources.values())


@fact("me.best_goods", "item")
def best_goods(context: Context) -> str:
    """The kind of item in the backpack that would sell for the most in total, to a vendor within the character's
    `radius`. Tools do not count. It is empty if nothing would sell.
    """
    game = context.game
    tools = {each.tool for each in game.resources.values()} | {each.tool for each in game.crafts.values()}
    tools |= {each.instrument for each in game.talents.values() if each.instrument}
    tools |= {game.magic.book} if game.magic else set()
    held = (item for item in game.items if context.pack[item] and tools.isdisjoint(game.names_of[item]))
    worth = {item: gold for item in held if (gold := context.spare(item) * pays(context, item))}
    return max(worth, key=worth.__getitem__, default="")
