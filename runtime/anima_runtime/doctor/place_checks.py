"""Whether the plan's places fit the ground."""

from collections.abc import Iterator

from anima_engine.navigation.atlas import Atlas
from anima_engine.navigation.place_faults import fault_of
from anima_engine.plan.persona import Persona
from anima_runtime.doctor import FINE, WRONG, Finding


def check_places(atlas: Atlas, persona: Persona) -> Iterator[Finding]:
    home = atlas.places.get(persona.home or "")
    radius = persona.radius or float("inf")
    # A server has vendors behind locked doors too. Characters pass those over.
    written = (each for each in atlas.places.values() if not atlas.locations[each.id].imported)
    places = [each for each in written if not home or max(abs(each.x - home.x), abs(each.y - home.y)) <= radius]
    # Without a radius that is the whole world, and an island town is no mistake.
    banks = [] if persona.radius else [each for each in places if atlas.game.banking.vendor in each.vendors]
    faults = [
        f"{fault.message} Correct it in locations/{place.id}.yaml."
        for place in places
        if (fault := fault_of(atlas, place, [home, *banks] if home else []))
    ]
    yield from (Finding("Places", WRONG, fault) for fault in faults)
    if not faults:
        yield Finding("Places", FINE, f"All {len(places)} places within {persona.name}'s reach match the map.")
