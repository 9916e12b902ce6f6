"""Places, and the people, creatures and things in sight."""

from collections.abc import Iterable

from anima_engine.agent.facts.registry import VOCABULARY, fact, function
from anima_engine.agent.state.context import Context
from anima_engine.agent.state.entities import Thing
from anima_engine.base import limits
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING, ConditionError, Family, list_of


def _places(context: Context, tag: str) -> list[str]:
    return [place.id for place in context.places.tagged((tag,), context.now_ms)[: limits.LIST_LENGTH]]


VOCABULARY.families["places"] = Family(
    "tag",
    list_of("place"),
    "The places of one kind within the character's `radius`, nearest first, as in `places.mine`. Places that "
    "it fears come last, and those that it is ignoring are left out.",
    _places,
)


def nearest_first(context: Context, things: Iterable[Thing]) -> list[Thing]:
    found, remoteness = list(things), context.me.remoteness
    if len(found) < 2:
        return found
    return sorted(found, key=lambda thing: (remoteness(thing.x, thing.y), thing.serial))[: limits.LIST_LENGTH]


@fact("me.home", "place")
def home(context: Context) -> str:
    """The place where the character lives: the `home` in its persona."""
    return context.persona.home or ""


@fact("nearby.creatures", list_of(THING))
def creatures(context: Context) -> list[Thing]:
    """The animals and monsters in sight, nearest first. The character's own pets are left out."""
    kinds, cost_of = context.game.creatures, context.strangers.cost_of
    wild = (each for each in context.beliefs.mobiles.values() if each.kind in kinds or cost_of(each) is not None)
    return nearest_first(context, (each for each in wild if each.serial not in context.pets.serials))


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
        if each.serial not in context.pets.owned
    )
    return [] if me.dead else nearest_first(context, in_reach)


@function("place", gives=FLAG)
def feared(context: Context, place: str) -> bool:
    """Whether the character recently ran away from a place or died there. If so, it prefers other places."""
    return bool(place) and context.places.fears(context.places.all[place], context.now_ms)


@function(THING, gives=FLAG)
def hostile(context: Context, thing: Thing) -> bool:
    """Whether someone is an enemy: a creature that starts fights, or anyone who has attacked the character in the last
    two minutes.
    """
    creature = context.game.creatures.get(thing.kind)
    starts_fights = creature is not None and creature.hostile and thing.serial not in context.pets.owned
    return starts_fights or context.aggression.attacked_me(thing.serial)


@function(f"place|{THING}", gives=NUMBER)
def distance(context: Context, what: str | Thing) -> int:
    """How many tiles away a place or a thing is, in a straight line."""
    if isinstance(what, Thing):
        what = context.beliefs.outermost(what)
        return context.me.distance(what.x, what.y)
    if not what:
        raise ConditionError("the place is not known")
    return context.places.distance(context.places.all[what])


@function("place", gives=NUMBER)
def travel(context: Context, place: str) -> int:
    """Roughly how many steps it takes to get to a place, going round rivers and through moongates. It is over a
    million if there is no way to get there.
    """
    if not place:
        raise ConditionError("the place is not known")
    return context.places.travel(context.places.all[place])


@function("place", gives=FLAG)
def in_radius(context: Context, place: str) -> bool:
    """Whether a place is within the character's `radius` of its home."""
    found = context.places.all.get(place)
    return found is not None and context.places.in_radius(found.x, found.y)


@function("tag", gives=FLAG)
def knows_a(context: Context, tag: str) -> bool:
    """Whether the character knows a place of this kind that it can go to, as in `knows_a(forge)`."""
    return context.places.any_tagged((tag,), context.now_ms)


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


@fact("me.guarded", FLAG)
def guarded(context: Context) -> bool:
    """Whether the character is in a town that has guards."""
    return context.game.is_guarded(context.me.x, context.me.y)
