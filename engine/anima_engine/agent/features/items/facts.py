"""What a character carries."""

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import fact, function
from anima_engine.conditions.vocabulary import FLAG, NUMBER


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
    return sum(context.pack[each] for each in context.game.members[item] if may_part_with(context, each))


def may_part_with(context: Context, item: str) -> bool:
    """Asked on every way out of the backpack that loses the character a thing."""
    return item not in context.persona.never_sells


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


@fact("me.heaviest", "item")
def heaviest(context: Context) -> str:
    """The kind of item that weighs the most in the backpack. Only items that stack count, and gold does not. What
    the persona `never_sells` counts only if there is nothing else.
    """
    game = context.game
    piled = (item.id for item in game.items.values() if item.stacks and item.id != game.trade.currency)
    held = (item for item in piled if context.pack[item])
    return max(held, key=lambda item: (may_part_with(context, item), weight_of(context, item)), default="")


@fact("me.holds_a_tool", FLAG)
def holds_a_tool(context: Context) -> bool:
    """Whether the character is holding a gathering tool in its hands, such as a fishing pole."""
    return any(context.worn[each.tool] and context.skill[each.skill] for each in context.game.resources.values())
