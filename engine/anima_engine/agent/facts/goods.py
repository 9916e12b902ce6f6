"""What a character has, can make, and can buy or sell."""

from anima_engine.agent.facts.registry import VOCABULARY, fact, function
from anima_engine.agent.state.context import Context
from anima_engine.base import limits
from anima_engine.conditions.vocabulary import FLAG, NUMBER, ConditionError, Family, list_of
from anima_engine.navigation.atlas import Place

_PRICELESS = 10**8


@function("item", gives=NUMBER)
def count(context: Context, item: str) -> int:
    """How many are in the backpack. Like `pack.<item>`, for an item held in a param or an argument."""
    return context.pack[item]


@function("item", gives=NUMBER)
def owned(context: Context, item: str) -> int:
    """How many are in the backpack, worn or held."""
    return context.pack[item] + context.worn[item]


@function("item", gives=NUMBER)
def weight_of(context: Context, item: str) -> float:
    """What all those in the backpack weigh."""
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
    """The recipe for an item. For a group, for the first choice of the persona's gear that has one."""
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
    """The chance that one attempt succeeds, as a share."""
    return min(max(_chance(context, recipe), 0.0), 1.0)


@function("recipe", NUMBER, gives=FLAG)
def can_craft(context: Context, recipe: str, spare: float = 0) -> bool:
    """Whether the skill, tool, materials and a place to work are there. A number keeps that much material spare."""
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
    """Whether trying a recipe can raise the skill: it is neither too hard nor too easy, and the skill may rise."""
    skill = context.game.crafts[context.game.recipes[recipe].craft].skill
    return context.can_gain(skill) and 0 <= _chance(context, recipe) < 1


def _recipes(context: Context, craft: str) -> list[str]:
    return [recipe.id for recipe in context.game.recipes.values() if recipe.craft == craft][: limits.LIST_LENGTH]


VOCABULARY.families["recipes"] = Family("craft", list_of("recipe"), "The recipes of one craft.", _recipes)


@function("recipe", gives=NUMBER)
def materials(context: Context, recipe: str) -> int:
    """How many pieces of material one attempt uses up."""
    return sum(context.game.recipes[recipe].materials.values())


@function("recipe", gives=NUMBER)
def return_on(context: Context, recipe: str) -> float:
    """The gold that one piece of material brings on average, if it is made into this and sold."""
    game, entry = context.game, context.game.recipes[recipe]
    fine = min(max(_chance(context, recipe) - game.crafts[entry.craft].exceptional_margin, 0), 1)
    bonus = fine * game.trade.exceptional_bonus * game.items[entry.makes].quality_pays
    return craft_chance(context, recipe) * (1 + bonus) * pays(context, entry.makes) / max(materials(context, recipe), 1)


@function("item", gives=NUMBER)
def pays(context: Context, item: str) -> int:
    """The most that a vendor inside the radius pays for one, as last seen. 0 if none buys it."""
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
    """The least that a vendor inside the radius asks for one, as last seen. If none sells it, more than any purse."""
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
    """The gold that a vendor would take: all from the backpack or, where the server allows it, all from the bank."""
    trade = context.game.trade
    return max(context.pack[trade.currency], 0 if trade.bank_pays_from else context.bank[trade.currency])


@fact("me.heaviest", "item")
def heaviest(context: Context) -> str:
    """What weighs most in the backpack, of the things that come in piles. Gold is left out."""
    game = context.game
    piled = (item.id for item in game.items.values() if item.stacks and item.id != game.trade.currency)
    return max((item for item in piled if context.pack[item]), key=lambda item: weight_of(context, item), default="")


@function("item", NUMBER, gives=FLAG)
def can_afford(context: Context, item: str, number: float = 1) -> bool:
    """Whether a vendor inside the radius sells it, and the pack or the bank holds the price of one, or of a number."""
    price = _lowest_price(context, item)
    return price is not None and price * number <= spendable(context)


def sellers_of(context: Context, goods: str, in_stock: bool = False) -> list[Place]:
    places, now_ms = context.places, context.now_ms
    sellers = [place for item in context.by_preference(goods) for place in places.selling(item, now_ms)]
    return [each for each in sellers if not (in_stock and places.ignores((each.id, goods), now_ms))]


@function("item", gives=FLAG)
def in_stock(context: Context, item: str) -> bool:
    """Whether a vendor inside the radius sells it, and has not been found sold out in the last half hour."""
    return bool(sellers_of(context, item, in_stock=True))


@function("item", gives=FLAG)
def can_sell(context: Context, item: str) -> bool:
    """Whether the backpack holds any that a vendor inside the radius buys. Never while `gold_a_day` is reached."""
    held = (
        each for each in context.game.members[item] if context.pack[each] and each not in context.persona.never_sells
    )
    is_capped = context.takings.is_capped(context.now_ms)
    return not is_capped and any(context.places.buying(member, context.now_ms, in_order=False) for member in held)


@fact("me.holds_a_tool", FLAG)
def holds_a_tool(context: Context) -> bool:
    """Whether the character has in hand a tool that it gathers with, such as a fishing pole."""
    return any(context.worn[each.tool] and context.skill[each.skill] for each in context.game.resources.values())


@fact("me.best_goods", "item")
def best_goods(context: Context) -> str:
    """What in the backpack would fetch the most from a vendor inside the radius, or nothing. Tools are left out."""
    game = context.game
    tools = {each.tool for each in game.resources.values()} | {each.tool for each in game.crafts.values()}
    tools |= {each.instrument for each in game.talents.values() if each.instrument}
    tools |= {game.magic.book} if game.magic else set()
    tools |= context.persona.never_sells
    held = (item for item in game.items if context.pack[item] and tools.isdisjoint(game.names_of[item]))
    worth = {item: gold for item in held if (gold := context.pack[item] * pays(context, item))}
    return max(worth, key=worth.__getitem__, default="")
