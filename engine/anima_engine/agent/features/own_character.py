"""The character's own health, load and position."""

from anima_engine.agent.core.facts import VOCABULARY, Context, fact, stored
from anima_engine.base.geometry import FACET_STRIDE
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, Family

stored("me.name", TEXT, "The character's name.")
stored("me.hits", NUMBER, "The character's health, in hit points.")
stored("me.max_hits", NUMBER, "The hit points that the character has at full health.")
stored("me.stamina", NUMBER, "How much stamina the character has left.")
stored("me.max_stamina", NUMBER, "The stamina that the character has when fully rested.")
stored("me.mana", NUMBER, "How much mana the character has left.")
stored("me.max_mana", NUMBER, "The most mana that the character can have.")
stored("me.strength", NUMBER, "The character's strength.")
stored("me.dexterity", NUMBER, "The character's dexterity.")
stored("me.intelligence", NUMBER, "The character's intelligence.")
stored("me.weight", NUMBER, "The weight that the character carries, in stones. Its own body counts too.")
stored("me.max_weight", NUMBER, "The most that the character can carry without getting tired, in stones.")
stored("me.y", NUMBER, "The character's position on the map. The number grows towards the south.")
stored("me.poisoned", FLAG, "Whether the character is poisoned.")
stored("me.dead", FLAG, "Whether the character is a ghost.")

VOCABULARY.families.update(
    pack=Family(
        "item", NUMBER, "How many of an item, or of a group of items, are in the backpack, as in `pack.ore`.", ("pack",)
    ),
    bank=Family(
        "item", NUMBER, "How many of an item were in the bank when the character last looked.", ("inventory", "bank")
    ),
    worn=Family("item", NUMBER, "How many of an item the character is wearing or holding.", ("inventory", "worn")),
    skill=Family("skill", NUMBER, "The value of a skill, from 0 to 100, as in `skill.mining`.", ("beliefs", "skill")),
    params=Family("", "", "The value of a param (a setting) for this character.", ("persona", "params")),
    memory=Family("", "", "Something that the character remembers.", ("memory",)),
)


@fact("me.x", NUMBER)
def x(context: Context) -> int:
    """The character's position on the map. The number grows towards the east."""
    return context.me.x % FACET_STRIDE


@fact("me.facet", NUMBER)
def facet(context: Context) -> int:
    """The facet (world map) that the character is on: 0 is Felucca, 1 is Trammel, and so on."""
    facet = context.beliefs.facet
    return context.game.server.facet if facet is None else facet


@fact("me.gold", NUMBER)
def gold(context: Context) -> int:
    """The gold in the backpack."""
    return context.pack[context.game.trade.currency]


@fact("me.load", NUMBER)
def load(context: Context) -> float:
    """How heavily loaded the character is. At 100% it carries all that it can, so `me.load > 85%` means nearly full."""
    return context.me.weight / max(context.me.max_weight, 1)


@fact("me.pinned", FLAG)
def pinned(context: Context) -> bool:
    """Whether the character carries so much that it cannot take a step, even after a rest."""
    return context.beliefs.is_pinned and context.me.weight > context.me.max_weight


@fact("me.items", NUMBER)
def items(context: Context) -> int:
    """How many items are in the backpack. A pile counts as one."""
    return context.inventory.pack_piles
