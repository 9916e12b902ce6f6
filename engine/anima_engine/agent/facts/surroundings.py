"""Places, and the people, creatures and things in sight."""

from collections.abc import Iterable

from anima_engine import limits
from anima_engine.agent.facts.table import VOCABULARY, fact, function
from anima_engine.agent.situation import Situation
from anima_engine.agent.things import Thing
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING, ConditionError, Family, list_of


def _places(situation: Situation, tag: str) -> list[str]:
    return [place.id for place in situation.places.tagged((tag,), situation.now_ms)[: limits.LIST_LENGTH]]


VOCABULARY.families["places"] = Family(
    "tag", list_of("place"), "Places of one kind inside the radius and not ignored, nearest first.", _places
)


def nearest_first(situation: Situation, things: Iterable[Thing]) -> list[Thing]:
    found, remoteness = list(things), situation.me.remoteness
    if len(found) < 2:
        return found
    return sorted(found, key=lambda thing: (remoteness(thing.x, thing.y), thing.serial))[: limits.LIST_LENGTH]


@fact("me.home", "place")
def home(situation: Situation) -> str:
    """The persona's home."""
    return situation.persona.home or ""


@fact("nearby.creatures", list_of(THING))
def creatures(situation: Situation) -> list[Thing]:
    """Animals and monsters in sight, nearest first."""
    kinds = situation.game.creatures
    return nearest_first(situation, (each for each in situation.beliefs.mobiles.values() if each.kind in kinds))


@fact("nearby.people", list_of(THING))
def people(situation: Situation) -> list[Thing]:
    """Everyone else in sight, nearest first."""
    kinds = situation.game.creatures
    return nearest_first(situation, (each for each in situation.beliefs.mobiles.values() if each.kind not in kinds))


@fact("nearby.hostiles", list_of(THING))
def hostiles(situation: Situation) -> list[Thing]:
    """Those in sight who start fights, or who have attacked in the last two minutes, nearest first."""
    return nearest_first(situation, (each for each in situation.beliefs.mobiles.values() if hostile(situation, each)))


@function(THING, gives=FLAG)
def hostile(situation: Situation, thing: Thing) -> bool:
    """Whether someone belongs in `nearby.hostiles`."""
    creature = situation.game.creatures.get(thing.kind)
    return (creature is not None and creature.hostile) or situation.quarrels.attacked_me(thing.serial)


@function(f"place|{THING}", gives=NUMBER)
def distance(situation: Situation, what: str | Thing) -> int:
    """Tiles from the character to a place or a thing."""
    if isinstance(what, Thing):
        return 0 if what.holder else situation.me.distance(what.x, what.y)
    if not what:
        raise ConditionError("the place is not known")
    return situation.places.distance(situation.places.all[what])


@function("place", gives=FLAG)
def in_radius(situation: Situation, place: str) -> bool:
    """Whether a place is near enough to home to go to."""
    found = situation.places.all.get(place)
    return found is not None and situation.places.in_radius(found.x, found.y)


@function("tag", gives=FLAG)
def knows_a(situation: Situation, tag: str) -> bool:
    """Whether `go to a ...` has somewhere to go."""
    return situation.places.any_tagged((tag,), situation.now_ms)


@function(THING, "item|creature|vendor|resource", gives=FLAG)
def is_a(situation: Situation, thing: Thing, kind: str) -> bool:
    """Whether a thing is of some kind or group."""
    return kind in situation.game.names_of.get(thing.kind, (thing.kind,))


@function(THING, gives=FLAG)
def present(situation: Situation, thing: Thing) -> bool:
    """Whether something is still there, and in sight."""
    return situation.beliefs.knows(thing)


@function(THING, gives=NUMBER)
def amount(situation: Situation, thing: Thing) -> int:
    """How many are in a pile. 0 once it is gone."""
    return thing.amount if situation.beliefs.knows(thing) else 0


@function(THING, gives=TEXT)
def name(situation: Situation, thing: Thing) -> str:
    """Someone's name, or else what kind of thing it is."""
    return thing.name or thing.kind.replace("_", " ")
