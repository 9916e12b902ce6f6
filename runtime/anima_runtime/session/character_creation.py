"""A new character from a persona. A server replaces what it dislikes without a word, so this checks first."""

from collections.abc import Mapping

from anima_engine.base.diagnostics import AnimaError
from anima_engine.game.index import Game
from anima_engine.plan.persona import SKILL_SLOTS, Persona, start_faults
from anima_engine.plan.places import Location
from anima_runtime.wire.login import NewCharacter


def new_character(persona: Persona, game: Game, locations: Mapping[str, Location]) -> NewCharacter:
    for advice in start_faults(persona, game).values():
        raise AnimaError(f"A server would not make {persona.name} as personas/{persona.id}.yaml says. {advice}")
    skills = [(game.skills[name].number, int(value)) for name, value in persona.skills.items()]
    # The packet has room for four, and they must all differ.
    skills += [(number, 0) for number in range(2 * SKILL_SLOTS) if number not in dict(skills)]
    return NewCharacter(
        persona.name, persona.female, persona.stats, tuple(skills[:SKILL_SLOTS]), _city(persona, game, locations)
    )


def _city(persona: Persona, game: Game, locations: Mapping[str, Location]) -> int:
    """The starting city nearest to home."""
    cities = [location for location in locations.values() if location.start_city is not None]
    cities.sort(key=lambda city: city.start_city != game.character.start_city)
    if persona.home:
        x, y, *_ = locations[persona.home].at
        cities.sort(key=lambda city: max(abs(city.at[0] - x), abs(city.at[1] - y)))
    return (cities[0].start_city or 0) if cities else 0
