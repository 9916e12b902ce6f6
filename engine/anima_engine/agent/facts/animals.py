"""Pets and mounts."""

from anima_engine.agent.facts.registry import fact, function
from anima_engine.agent.facts.surroundings import nearest_first
from anima_engine.agent.state.context import Context
from anima_engine.agent.state.entities import Thing
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, list_of


@fact("nearby.pets", list_of(THING))
def pets(context: Context) -> list[Thing]:
    """The character's own animals in sight, nearest first. One that it rides is not among them."""
    return nearest_first(context, context.pets.in_sight)


@fact("me.riding", FLAG)
def riding(context: Context) -> bool:
    """Whether the character is riding an animal."""
    return context.pets.is_riding


@fact("me.pets_stay", FLAG)
def pets_stay(context: Context) -> bool:
    """Whether the last order that the character gave its pets was to stay."""
    return context.pets.are_staying


@function("creature", gives=NUMBER)
def animal_price(context: Context, creature: str) -> int:
    """The lowest price for this animal at a trainer within the character's `radius`. If nobody sells it, the price is
    too high for anyone to pay.
    """
    places = context.places
    sellers = (kind for place in places.selling_a(creature, context.now_ms) for kind in places.vendors_at(place))
    return min((each.animals[creature] for each in sellers if each.animals and creature in each.animals), default=10**8)
