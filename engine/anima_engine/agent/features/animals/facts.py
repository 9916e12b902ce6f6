"""Pets and mounts."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context, nearest_first
from anima_engine.agent.core.vocabulary import fact, function
from anima_engine.agent.features.animals.state import Animal, Pets
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, list_of


@fact("nearby.pets", list_of(THING))
def pets(context: Context) -> list[Thing]:
    """The character's own animals in sight, nearest first. One that it rides is not among them."""
    return nearest_first(context, context[Pets].in_sight)


@fact("me.pets", NUMBER)
def pets_owned(context: Context) -> int:
    """How many animals the character owns: at its side, under it, in a stable, or left somewhere."""
    pets = context[Pets]
    return len(pets.owned) + (1 if pets.is_riding and not pets.mount else 0)


@function("creature", gives=FLAG)
def has_pet(context: Context, creature: str) -> bool:
    """Whether the character owns such an animal, in sight or not."""
    return any(each.body in context.game.creatures[creature].bodies for each in context[Pets].owned.values())


@function(THING, gives=FLAG)
def can_ride(context: Context, animal: Thing) -> bool:
    """Whether an animal is the character's own, and of a kind that can be ridden."""
    mounts = (kind for kind in context.game.creatures.values() if kind.saddles)
    return animal.serial in context[Pets].owned and any(animal.graphic in kind.bodies for kind in mounts)


def astray(context: Context) -> list[Animal]:
    if not context[Pets].owned or context.me.dead or context.now_s() < context[Pets].next_search_s:
        return []
    return [each for each in context[Pets].missing if not context.places.fears_spot(*each.at[:2], context.now_ms)]


@fact("me.pet_astray", FLAG)
def pet_astray(context: Context) -> bool:
    """Whether an animal that should be following is out of sight, and it is time to go back for it. It is not time
    while the character fears the spot, or has just searched in vain.
    """
    return bool(astray(context))


@fact("me.riding", FLAG)
def riding(context: Context) -> bool:
    """Whether the character is riding an animal."""
    return context[Pets].is_riding


@fact("me.pets_stay", FLAG)
def pets_stay(context: Context) -> bool:
    """Whether the last order that the character gave its pets was to stay."""
    return context[Pets].are_staying


@function("creature", gives=NUMBER)
def animal_price(context: Context, creature: str) -> int:
    """The lowest price for this animal at a trainer within the character's `radius`. If nobody sells it, the price is
    too high for anyone to pay.
    """
    places = context.places
    sellers = (kind for place in places.selling_a(creature, context.now_ms) for kind in places.vendors_at(place))
    return min((each.animals[creature] for each in sellers if each.animals and creature in each.animals), default=10**8)
