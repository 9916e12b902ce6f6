"""The character's own health, load and position."""

from anima_engine.agent.core.facts import VOCABULARY, Context, fact, stored
from anima_engine.base.geometry import FACET_STRIDE
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT

stored("me.name", TEXT, "The character's name.", says="its name")
stored("me.hits", NUMBER, "The character's health, in hit points.", says="its health", unit="hit points")
stored(
    "me.max_hits",
    NUMBER,
    "The hit points that the character has at full health.",
    says="its full health",
    unit="hit points",
)
stored("me.stamina", NUMBER, "How much stamina the character has left.", says="its stamina", unit="plain")
stored(
    "me.max_stamina",
    NUMBER,
    "The stamina that the character has when fully rested.",
    says="its full stamina",
    unit="plain",
)
stored("me.mana", NUMBER, "How much mana the character has left.", says="its mana", unit="plain")
stored("me.max_mana", NUMBER, "The most mana that the character can have.", says="its full mana", unit="plain")
stored("me.strength", NUMBER, "The character's strength.", says="its strength", unit="plain")
stored("me.dexterity", NUMBER, "The character's dexterity.", says="its dexterity", unit="plain")
stored("me.intelligence", NUMBER, "The character's intelligence.", says="its intelligence", unit="plain")
stored(
    "me.weight",
    NUMBER,
    "The weight that the character carries, in stones. Its own body counts too.",
    says="the weight that it carries",
    unit="stones",
)
stored(
    "me.max_weight",
    NUMBER,
    "The most that the character can carry without getting tired, in stones.",
    says="its carrying limit",
    unit="stones",
)
stored(
    "me.y",
    NUMBER,
    "The character's position on the map. The number grows towards the south.",
    says="its position from north to south",
    unit="plain",
)
stored("me.poisoned", FLAG, "Whether the character is poisoned.", says="it [is|is not] poisoned")
stored("me.dead", FLAG, "Whether the character is a ghost.", says="it is [dead|alive]")

VOCABULARY.family(
    "pack",
    "item",
    NUMBER,
    "How many of an item, or of a group of items, are in the backpack, as in `pack.ore`.",
    ("pack",),
    says="the amount of {0} in its backpack",
    unit="count",
    if_any="it has [some|no] {0} in its backpack",
)
VOCABULARY.family(
    "bank",
    "item",
    NUMBER,
    "How many of an item were in the bank when the character last looked.",
    ("inventory", "bank"),
    says="the amount of {0} in its bank",
    unit="count",
    if_any="it has [some|no] {0} in its bank",
)
VOCABULARY.family(
    "worn",
    "item",
    NUMBER,
    "How many of an item the character is wearing or holding.",
    ("inventory", "worn"),
    says="the amount of {0} that it wears or holds",
    unit="count",
    if_any="it wears or holds [some|no] {0}",
)
VOCABULARY.family(
    "skill",
    "skill",
    NUMBER,
    "The value of a skill, from 0 to 100, as in `skill.mining`.",
    ("beliefs", "skill"),
    says="its {0} skill",
    unit="plain",
    if_any="it has [some|no] skill in {0}",
)
VOCABULARY.family(
    "params",
    "",
    "",
    "The value of a param (a setting) for this character.",
    ("persona", "params"),
    says="its “{0}” setting",
    named="its chosen {0}",
)
VOCABULARY.family(
    "memory",
    "",
    "",
    "Something that the character remembers. If it is kept for each person, say whose, as in `memory.stage[guest]`.",
    ("memory",),
    says="its remembered “{0}”",
    named="its remembered {0}",
    if_any="it remembers [some|no] “{0}”",
)


@fact("me.x", NUMBER, says="its position from west to east", unit="plain")
def x(context: Context) -> int:
    """The character's position on the map. The number grows towards the east."""
    return context.me.x % FACET_STRIDE


@fact("me.facet", NUMBER, says="the number of the facet that it is on", unit="plain")
def facet(context: Context) -> int:
    """The facet (world map) that the character is on: 0 is Felucca, 1 is Trammel, and so on."""
    facet = context.beliefs.facet
    return context.game.server.facet if facet is None else facet


@fact("me.gold", NUMBER, says="the money in its backpack", unit="gold", if_any="it has [some|no] gold in its backpack")
def gold(context: Context) -> int:
    """The gold in the backpack."""
    return context.pack[context.game.trade.currency]


@fact("me.load", NUMBER, says="its load", unit="share")
def load(context: Context) -> float:
    """How heavily loaded the character is. At 100% it carries all that it can, so `me.load > 85%` means nearly full."""
    return context.me.weight / max(context.me.max_weight, 1)


@fact("me.pinned", FLAG, says="it [is|is not] too laden to move")
def pinned(context: Context) -> bool:
    """Whether the character carries so much that it cannot take a step, even after a rest."""
    return context.beliefs.is_pinned and context.me.weight > context.me.max_weight


@fact("me.items", NUMBER, says="the number of items in its backpack", unit="count")
def items(context: Context) -> int:
    """How many items are in the backpack. A pile counts as one."""
    return context.inventory.pack_piles
