"""Facts about the character itself."""

from anima_engine.agent.facts.registry import VOCABULARY, fact, stored
from anima_engine.agent.state.context import Context
from anima_engine.base.geometry import FACET_STRIDE
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, Family

stored("me.name", TEXT, "The character's name.")
stored("me.hits", NUMBER, "Health now.")
stored("me.max_hits", NUMBER, "Full health.")
stored("me.stamina", NUMBER, "Stamina now.")
stored("me.max_stamina", NUMBER, "Full stamina.")
stored("me.mana", NUMBER, "Mana now.")
stored("me.max_mana", NUMBER, "Full mana.")
stored("me.strength", NUMBER, "Strength.")
stored("me.dexterity", NUMBER, "Dexterity.")
stored("me.intelligence", NUMBER, "Intelligence.")
stored("me.weight", NUMBER, "Stones carried, the body included.")
stored("me.max_weight", NUMBER, "The most stones that can be carried without tiring.")
stored("me.y", NUMBER, "Position from north to south.")
stored("me.poisoned", FLAG, "Whether the character is poisoned.")
stored("me.dead", FLAG, "Whether the character is a ghost.")

VOCABULARY.families.update(
    pack=Family("item", NUMBER, "How many of an item or group are in the backpack.", ("pack",)),
    bank=Family("item", NUMBER, "How many were in the bank when the character last looked.", ("bank",)),
    worn=Family("item", NUMBER, "How many are worn or held.", ("worn",)),
    skill=Family("skill", NUMBER, "A skill's value, from 0 to 100.", ("skill",)),
    params=Family("", "", "A param of the profession, as the persona has set it.", ("params",)),
    memory=Family("", "", "Something that the character remembers.", ("memory",)),
)


@fact("me.x", NUMBER)
def x(context: Context) -> int:
    """Position from west to east."""
    return context.me.x % FACET_STRIDE


@fact("me.facet", NUMBER)
def facet(context: Context) -> int:
    """The facet that the character is on: 0 is Felucca, 1 Trammel, and so on."""
    facet = context.beliefs.facet
    return context.game.server.facet if facet is None else facet


@fact("me.gold", NUMBER)
def gold(context: Context) -> int:
    """Gold in the backpack."""
    return context.pack[context.game.trade.currency]


@fact("me.load", NUMBER)
def load(context: Context) -> float:
    """Weight as a share of the most that can be carried."""
    return context.me.weight / max(context.me.max_weight, 1)


@fact("me.pinned", FLAG)
def pinned(context: Context) -> bool:
    """Whether the server refuses every step for the load, and a rest has not helped."""
    return context.beliefs.is_pinned and context.me.weight > context.me.max_weight


@fact("me.items", NUMBER)
def items(context: Context) -> int:
    """Items in the backpack, counting a pile as one."""
    return context.inventory.pack_piles
