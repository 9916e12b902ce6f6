"""The people, creatures and things in sight."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context, nearest_first
from anima_engine.agent.core.vocabulary import fact, function
from anima_engine.agent.features.animals.state import Pets
from anima_engine.agent.features.self_defence.state import Aggression
from anima_engine.agent.features.surroundings.state import UnknownCreatures
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING, list_of


@fact("nearby.creatures", list_of(THING))
def creatures(context: Context) -> list[Thing]:
    """The animals and monsters in sight, nearest first. The character's own pets are left out."""
    kinds, cost_of = context.game.creatures, context[UnknownCreatures].cost_of
    wild = (each for each in context.beliefs.mobiles.values() if each.kind in kinds or cost_of(each) is not None)
    return nearest_first(context, (each for each in wild if each.serial not in context[Pets].serials))


@fact("nearby.people", list_of(THING))
def people(context: Context) -> list[Thing]:
    """Everyone in sight who is not an animal or a monster, nearest first."""
    kinds = context.game.creatures
    return nearest_first(context, (each for each in context.beliefs.mobiles.values() if each.kind not in kinds))


@fact("nearby.hostiles", list_of(THING))
def hostiles(context: Context) -> list[Thing]:
    """The enemies in sight, nearest first: creatures that start fights, and anyone who has attacked the character in
    the last two minutes.
    """
    return nearest_first(context, (each for each in context.beliefs.mobiles.values() if hostile(context, each)))


@fact("nearby.monsters", list_of(THING))
def monsters(context: Context) -> list[Thing]:
    """The creatures that start fights and are near enough to notice the character, nearest first. For a ghost, the
    list is empty.
    """
    me, kinds = context.me, context.game.creatures
    in_reach = (
        each
        for each in context.beliefs.mobiles.values()
        if (kind := kinds.get(each.kind)) and kind.hostile and me.distance(each.x, each.y) <= kind.notices
        if each.serial not in context[Pets].owned
    )
    return [] if me.dead else nearest_first(context, in_reach)


@function(THING, gives=FLAG)
def hostile(context: Context, thing: Thing) -> bool:
    """Whether someone is an enemy: a creature that starts fights, or anyone who has attacked the character in the last
    two minutes.
    """
    creature = context.game.creatures.get(thing.kind)
    starts_fights = creature is not None and creature.hostile and thing.serial not in context[Pets].owned
    return starts_fights or context[Aggression].attacked_me(thing.serial)


@function(THING, "item|creature|vendor|resource", gives=FLAG)
def is_a(context: Context, thing: Thing, kind: str) -> bool:
    """Whether a thing is of a certain kind, or belongs to a certain group."""
    return kind in context.game.names_of.get(thing.kind, (thing.kind,))


@function(THING, gives=FLAG)
def present(context: Context, thing: Thing) -> bool:
    """Whether something is still there, and in sight."""
    return context.beliefs.knows(thing)


@function(THING, gives=NUMBER)
def amount(context: Context, thing: Thing) -> int:
    """How many items are in a pile. It is 0 once the pile is gone."""
    return thing.amount if context.beliefs.knows(thing) else 0


@function(THING, gives=TEXT)
def name(context: Context, thing: Thing) -> str:
    """Someone's name. For a thing with no name, it gives the kind of thing."""
    return thing.name or thing.kind.replace("_", " ")
