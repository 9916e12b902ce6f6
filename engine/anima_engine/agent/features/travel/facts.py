"""Places, and how far off they are."""

from anima_engine.agent.core.facts import VOCABULARY, Context, Thing, fact, function
from anima_engine.base import limits
from anima_engine.base.geometry import distance_to
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, ConditionError, list_of


def _places(context: Context, tag: str) -> list[str]:
    found = context.places.tagged((tag,))
    told = context.places.workplace_among(found)
    return [told.id] if told else [place.id for place in found[: limits.LIST_LENGTH]]


VOCABULARY.family(
    "places",
    "tag",
    list_of("place"),
    "The places of one kind within the character's `radius`, nearest first, as in `places.mine`. Places that "
    "it fears come last, and those that it is ignoring are left out. While it can use the one that it "
    "`works_at`, the list has only that one.",
    _places,
    says="known [{0}|{0} locations]",
)


@fact("me.home", "place", says="its home", if_any="it has [a|no] home")
def home(context: Context) -> str:
    """The place where the character lives: the `home` in its persona."""
    return context.persona.home or ""


@function("place", gives=FLAG, says="it [fears|does not fear] {0}")
def feared(context: Context, place: str) -> bool:
    """Whether the character recently ran away from a place or died there. If so, it prefers other places."""
    return bool(place) and context.places.fears.of(context.places.all[place])


@function(f"place|{THING}", gives=NUMBER, says="the distance to {0}", unit="tiles", compared="{0} is {1} away")
def distance(context: Context, what: str | Thing) -> int:
    """How many tiles away a place or a thing is, in a straight line."""
    if isinstance(what, Thing):
        what = context.beliefs.outermost(what)
        return context.me.distance(what.x, what.y)
    if not what:
        raise ConditionError("the place is not known")
    return context.places.distance(context.places.all[what])


@function(THING, f"place|{THING}", gives=NUMBER, says="the distance from {0} to {1}", unit="tiles")
def distance_between(context: Context, thing: Thing, other: str | Thing) -> int:
    """How many tiles someone is from a place or from someone else, as in `distance_between(guest, minoc_bank)`. It has
    no value while either is out of sight, so test `present(guest)` first.
    """
    beliefs = context.beliefs
    if not all(beliefs.knows(each) for each in (thing, other) if isinstance(each, Thing)):
        raise ConditionError("someone is not in sight. Put `present(...) &&` first")
    thing = beliefs.outermost(thing)
    if isinstance(other, Thing):
        other = beliefs.outermost(other)
        return thing.distance(other.x, other.y)
    if not other:
        raise ConditionError("the place is not known")
    return distance_to(context.places.all[other].extent, thing.x, thing.y)


@function("place", gives=NUMBER, says="the way to {0}", unit="steps")
def travel(context: Context, place: str) -> int:
    """Roughly how many steps it takes to get to a place, going round rivers and through moongates. It is over a
    million if there is no way to get there.
    """
    if not place:
        raise ConditionError("the place is not known")
    return context.places.travel(context.places.all[place])


@function("place", gives=FLAG, says="{0} is [within|outside] its radius")
def in_radius(context: Context, place: str) -> bool:
    """Whether a place is within the character's `radius` of its home."""
    found = context.places.all.get(place)
    return found is not None and context.places.in_radius(found.x, found.y)


@function("tag", gives=FLAG, says="it [knows|does not know] where to find the nearest {0}")
def knows_a(context: Context, tag: str) -> bool:
    """Whether the character knows a place of this kind that it can go to, as in `knows_a(forge)`."""
    return context.places.any_tagged((tag,))


@fact("me.guarded", FLAG, says="it [is|is not] in a guarded town")
def guarded(context: Context) -> bool:
    """Whether the character is in a town that has guards."""
    return context.game.is_guarded(context.me.x, context.me.y)
