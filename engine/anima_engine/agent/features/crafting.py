"""Recipes: what a character can make, and what that would bring in."""

from anima_engine.agent.core.facts import VOCABULARY, Context, function
from anima_engine.agent.features.items import Favourites
from anima_engine.agent.features.vendors.facts import pays
from anima_engine.base import limits
from anima_engine.conditions.vocabulary import FLAG, NUMBER, ConditionError, list_of


@function("recipe", gives="item", says="the output of {0}")
def makes(context: Context, recipe: str) -> str:
    """The item that a recipe makes."""
    return context.game.recipes[recipe].makes


@function("recipe", gives="item", says="the tool for making {0}")
def tool(context: Context, recipe: str) -> str:
    """The tool that a recipe is made with."""
    return context.game.crafts[context.game.recipes[recipe].craft].tool


@function("item", gives="recipe", says="the recipe for {a 0}")
def recipe_for(context: Context, item: str) -> str:
    """The recipe that makes an item. For a group of items, it prefers those listed first in the persona's `gear`."""
    for member in context[Favourites].among(item):
        for recipe in context.game.recipes.values():
            if recipe.makes == member:
                return recipe.id
    raise ConditionError(f"no recipe makes {item}")


def _chance(context: Context, recipe: str) -> float:
    game = context.game
    return game.craft_chance(game.recipes[recipe], context.beliefs.skill[game.crafts[game.recipes[recipe].craft].skill])


@function(
    "recipe",
    gives=NUMBER,
    says="its chance of success with {0}",
    unit="share",
    if_any="it has [a|no] chance of success with {0}",
)
def craft_chance(context: Context, recipe: str) -> float:
    """The chance that one try at a recipe succeeds, from 0% to 100%."""
    return min(max(_chance(context, recipe), 0.0), 1.0)


@function("recipe", NUMBER, gives=FLAG, says="it [can|cannot] craft {0}< with {1} of each material to spare>")
def can_craft(context: Context, recipe: str, spare: float = 0) -> bool:
    """Whether the character has the skill, the tool, the materials and the mana for a recipe, and knows a place to
    make it. You can add a number: that much of each material must be left over.
    """
    entry, pack = context.game.recipes[recipe], context.pack
    craft = context.game.crafts[entry.craft]
    for material, needed in entry.materials.items():
        if pack[material] < needed + spare:
            return False
    if not (pack[craft.tool] or context.inventory.worn[craft.tool]) or _chance(context, recipe) < 0:
        return False
    if context.me.mana < (entry.mana or 0):
        return False
    stations = context.game.stations_for(recipe)
    return not stations or context.places.any_tagged(stations)


@function("recipe", gives=FLAG, says="it [can|cannot] gain skill from {0}")
def can_learn(context: Context, recipe: str) -> bool:
    """Whether making a recipe can raise the character's skill. The recipe must be neither too hard nor too easy, and
    the skill must be free to rise.
    """
    skill = context.game.crafts[context.game.recipes[recipe].craft].skill
    return context.beliefs.can_gain(skill) and 0 <= _chance(context, recipe) < 1


def _recipes(context: Context, craft: str) -> list[str]:
    return [recipe.id for recipe in context.game.recipes.values() if recipe.craft == craft][: limits.LIST_LENGTH]


VOCABULARY.family(
    "recipes",
    "craft",
    list_of("recipe"),
    "The list of all the recipes of one craft.",
    _recipes,
    says="{0} [recipe|recipes]",
)


@function("recipe", gives=NUMBER, says="the amount of material for {0}", unit="count")
def materials(context: Context, recipe: str) -> int:
    """How many pieces of material one attempt uses up."""
    return sum(context.game.recipes[recipe].materials.values())


@function("recipe", gives=NUMBER, says="the return on material for {0}", unit="gold")
def return_on(context: Context, recipe: str) -> float:
    """How much gold each piece of material brings in, on average, if you make this recipe and sell the result."""
    game, entry = context.game, context.game.recipes[recipe]
    fine = min(max(_chance(context, recipe) - game.crafts[entry.craft].exceptional_margin, 0), 1)
    bonus = fine * game.trade.exceptional_bonus if game.items[entry.makes].quality_pays else 0
    return craft_chance(context, recipe) * (1 + bonus) * pays(context, entry.makes) / max(materials(context, recipe), 1)
