"""What a character has, can make, and can buy or sell."""

from anima_engine import limits
from anima_engine.agent.facts.table import VOCABULARY, function
from anima_engine.agent.situation import Situation
from anima_engine.conditions.vocabulary import FLAG, NUMBER, ConditionError, Family, list_of

_PRICELESS = 10**8


@function("item", gives=NUMBER)
def count(situation: Situation, item: str) -> int:
    """How many are in the backpack. Like `pack.<item>`, for an item held in a param or an argument."""
    return situation.pack[item]


@function("item", gives=NUMBER)
def owned(situation: Situation, item: str) -> int:
    """How many are in the backpack, worn or held."""
    return situation.pack[item] + situation.worn[item]


@function("item", gives=NUMBER)
def weight_of(situation: Situation, item: str) -> float:
    """What all those in the backpack weigh."""
    stones = 0.0
    for member in situation.game.members[item]:
        stones += situation.pack[member] * situation.game.items[member].weight
    return stones


@function("recipe", gives="item")
def makes(situation: Situation, recipe: str) -> str:
    """The item that a recipe makes."""
    return situation.game.recipes[recipe].makes


@function("recipe", gives="item")
def tool(situation: Situation, recipe: str) -> str:
    """The tool that a recipe is made with."""
    return situation.game.crafts[situation.game.recipes[recipe].craft].tool


@function("item", gives="recipe")
def recipe_for(situation: Situation, item: str) -> str:
    """The recipe for an item. For a group, for the first choice of the persona's gear that has one."""
    for member in situation.by_preference(item):
        for recipe in situation.game.recipes.values():
            if recipe.makes == member:
                return recipe.id
    raise ConditionError(f"no recipe makes {item}")


def _chance(situation: Situation, recipe: str) -> float:
    game = situation.game
    return game.craft_chance(game.recipes[recipe], situation.skill[game.crafts[game.recipes[recipe].craft].skill])


@function("recipe", gives=NUMBER)
def craft_chance(situation: Situation, recipe: str) -> float:
    """The chance that one attempt succeeds, as a share."""
    return min(max(_chance(situation, recipe), 0.0), 1.0)


@function("recipe", NUMBER, gives=FLAG)
def can_craft(situation: Situation, recipe: str, spare: float = 0) -> bool:
    """Whether the skill, tool, materials and a place to work are there. A number keeps that much material spare."""
    entry, pack = situation.game.recipes[recipe], situation.pack
    craft = situation.game.crafts[entry.craft]
    for material, needed in entry.materials.items():
        if pack[material] < needed + spare:
            return False
    if not (pack[craft.tool] or situation.worn[craft.tool]) or _chance(situation, recipe) < 0:
        return False
    return not craft.stations or situation.places.any_tagged(tuple(craft.stations), situation.now_ms)


@function("recipe", gives=FLAG)
def can_learn(situation: Situation, recipe: str) -> bool:
    """Whether trying a recipe can raise the skill: it is neither too hard nor too easy, and the skill may rise."""
    skill = situation.game.crafts[situation.game.recipes[recipe].craft].skill
    return situation.can_gain(skill) and 0 <= _chance(situation, recipe) < 1


def _recipes(situation: Situation, craft: str) -> list[str]:
    return [recipe.id for recipe in situation.game.recipes.values() if recipe.craft == craft][: limits.LIST_LENGTH]


VOCABULARY.families["recipes"] = Family("craft", list_of("recipe"), "The recipes of one craft.", _recipes)


@function("recipe", gives=NUMBER)
def materials(situation: Situation, recipe: str) -> int:
    """How many pieces of material one attempt uses up."""
    return sum(situation.game.recipes[recipe].materials.values())


@function("recipe", gives=NUMBER)
def return_on(situation: Situation, recipe: str) -> float:
    """The gold that one piece of material brings on average, if it is made into this and sold."""
    game, entry = situation.game, situation.game.recipes[recipe]
    fine = min(max(_chance(situation, recipe) - game.crafts[entry.craft].exceptional_margin, 0), 1)
    bonus = fine * game.trade.exceptional_bonus * game.items[entry.makes].quality_pays
    return (
        craft_chance(situation, recipe)
        * (1 + bonus)
        * pays(situation, entry.makes)
        / max(materials(situation, recipe), 1)
    )


@function("item", gives=NUMBER)
def pays(situation: Situation, item: str) -> int:
    """The most that a vendor inside the radius pays for one, as last seen. 0 if none buys it."""
    places = situation.places
    offers = (
        situation.prices.pays(vendor, member)
        for member in situation.game.members[item]
        for place in places.buying(member, situation.now_ms)
        for vendor in places.vendors_at(place)
        if member in vendor.buys
    )
    return max(offers, default=0)


@function("item", gives=NUMBER)
def price(situation: Situation, item: str) -> int:
    """The least that a vendor inside the radius asks for one, as last seen. If none sells it, more than any purse."""
    return _lowest_price(situation, item) or _PRICELESS


def _lowest_price(situation: Situation, item: str) -> int | None:
    places = situation.places
    prices = (
        situation.prices.asks(vendor, member)
        for member in situation.game.members[item]
        for place in places.selling(member, situation.now_ms)
        for vendor in places.vendors_at(place)
        if member in vendor.sells
    )
    return min(prices, default=None)


def spendable(situation: Situation) -> int:
    """A vendor takes the whole price from the pack, or else the whole price from the bank."""
    currency = situation.game.trade.currency
    return max(situation.pack[currency], situation.bank[currency])


@function("item", NUMBER, gives=FLAG)
def can_afford(situation: Situation, item: str, number: float = 1) -> bool:
    """Whether a vendor inside the radius sells it, and the pack or the bank holds the price of one, or of a number."""
    price = _lowest_price(situation, item)
    return price is not None and price * number <= spendable(situation)


@function("item", gives=FLAG)
def can_sell(situation: Situation, item: str) -> bool:
    """Whether the backpack holds any that a vendor inside the radius buys."""
    held = (member for member in situation.game.members[item] if situation.pack[member])
    return any(situation.places.buying(member, situation.now_ms) for member in held)
