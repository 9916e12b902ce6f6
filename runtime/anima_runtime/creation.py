"""A new character from a persona. A server replaces what it dislikes without a word, so this checks first."""

import re

from anima_engine.agent.persona import Persona
from anima_engine.diagnostics import AnimaError
from anima_engine.game import Game, Json
from anima_runtime.wire.login import NewCharacter

_SKILL_SLOTS = 4
_NAME = re.compile(r"(?=.{2,16}$)[A-Za-z]+(?:[ .'-][A-Za-z]+)*")


def new_character(persona: Persona, game: Game, locations: dict[str, Json]) -> NewCharacter:
    rules, values = game.character, list(persona.skills.values())
    where = f"A server would not make {persona.name} as personas/{persona.id}.yaml says"
    if not _NAME.fullmatch(persona.name):
        raise AnimaError(f"{where}. Give a `name` of 2 to 16 plain letters.")
    fitting = len(values) <= _SKILL_SLOTS and all(value == int(value) <= rules.start_skill_cap for value in values)
    if not fitting or sum(values) not in rules.start_skill_totals:
        totals = " or ".join(map(str, rules.start_skill_totals))
        raise AnimaError(
            f"{where}. Give up to {_SKILL_SLOTS} skills of at most {rules.start_skill_cap} that add up to {totals}."
        )
    low, high = rules.start_stat_range
    if sum(persona.stats) != sum(rules.stats) or not all(low <= stat <= high for stat in persona.stats):
        raise AnimaError(f"{where}. Give `stats` of {low} to {high} each that add up to {sum(rules.stats)}.")
    skills = [(game.skills[name].number, int(value)) for name, value in persona.skills.items()]
    # The packet has room for four, and they must all differ.
    skills += [(number, 0) for number in range(2 * _SKILL_SLOTS) if number not in dict(skills)]
    return NewCharacter(
        persona.name, persona.female, persona.stats, tuple(skills[:_SKILL_SLOTS]), _city(persona, locations)
    )


def _city(persona: Persona, locations: dict[str, Json]) -> int:
    """The starting city nearest to home."""
    cities = [location for location in locations.values() if "start_city" in location]
    if persona.home:
        x, y, *_ = locations[persona.home]["at"]
        cities.sort(key=lambda city: max(abs(city["at"][0] - x), abs(city["at"][1] - y)))
    return int(cities[0]["start_city"]) if cities else 0
