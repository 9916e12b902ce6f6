"""Chests, bags and the packs of animals."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import function
from anima_engine.base import limits
from anima_engine.conditions.vocabulary import NUMBER, THING, list_of
from anima_engine.protocol import events


def container_of(context: Context, thing: Thing) -> int:
    """Its serial. For a being, that of its pack, or 0 if none has been seen."""
    if thing is not context.me and thing.serial not in context.beliefs.mobiles:
        return thing.serial
    worn = (each for each in context.inventory.inside(thing.serial) if each.holder == thing.serial)
    return next((each.serial for each in worn if each.layer == events.PACK_LAYER), 0)


@function(THING, gives=list_of(THING))
def contents(context: Context, container: Thing) -> list[Thing]:
    """What was in a chest, a bag or an animal's pack when the character last opened it. Things in bags inside it are
    included.
    """
    return context.inventory.inside(container_of(context, container))[: limits.LIST_LENGTH]


@function(THING, "item", gives=NUMBER)
def count_in(context: Context, container: Thing, item: str) -> int:
    """How many of an item were in a chest, a bag or an animal's pack when the character last opened it."""
    members, piles = context.game.members[item], context.inventory.inside(container_of(context, container))
    return sum(each.amount for each in piles if each.kind in members)
