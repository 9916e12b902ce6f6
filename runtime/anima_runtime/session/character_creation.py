"""A new character from a persona. A server replaces what it dislikes without a word, so this checks first."""

from collections.abc import Mapping, Sequence

from anima_engine.base.diagnostics import AnimaError
from anima_engine.game.index import Game
from anima_engine.plan.persona import SKILL_SLOTS, Persona, start_faults
from anima_engine.plan.places import Location
from anima_runtime.wire.login import City, NewCharacter


def new_character(
    persona: Persona, game: Game, locations: Mapping[str, Location], cities: Sequence[City] = ()
) -> NewCharacter:
    for advice in start_faults(persona, game).values():
        raise AnimaError(f"A server would not make {persona.name} as personas/{persona.id}.yaml says. {advice}")
    skills = [(game.skills[name].number, int(value)) for name, value in persona.skills.items()]
    # The packet has room for four, and they must all differ.
    skills += [(number, 0) for number in range(2 * SKILL_SLOTS) if number not in dict(skills)]
    return NewCharacter(
        persona.name,
        persona.female,
        persona.stats,
        tuple(skills[:SKILL_SLOTS]),
        _city(persona, game, locations, cities),
    )


def _city(persona: Persona, game: Game, locations: Mapping[str, Location], cities: Sequence[City]) -> int:
    """Of those that the server offers, the nearest to home. Felucca and Trammel have the same towns."""
    usual = [each for each in locations.values() if each.start_city == (game.character.start_city or 0)]
    wanted = [locations[persona.home]] if persona.home and cities else usual
    if not (wanted and cities):
        return 0
    x, y, *_ = wanted[0].at
    facets = {0, 1, game.server.facet}
    return min(cities, key=lambda city: (city.facet not in facets, max(abs(city.x - x), abs(city.y - y)))).number
