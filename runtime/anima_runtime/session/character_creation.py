"""A new character from a persona. A server replaces what it dislikes without a word, so this checks first."""

from collections.abc import Callable, Mapping, Sequence

from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.game.creation import SKILL_SLOTS, skills_asked_for
from anima_engine.game.index import Game
from anima_engine.plan.persona import Persona, start_faults
from anima_engine.plan.places import Location
from anima_runtime.session.connection import Connection
from anima_runtime.session.login import enter_world, slot_of
from anima_runtime.session.name_check import Request
from anima_runtime.settings import Settings
from anima_runtime.wire.login import CharacterList, City, NewCharacter


def refuse_early(game: Game, name: str, settings: Settings) -> None:
    """For a character that is not known to have played on this server, before any login: a server holds a refused
    account against the address, and makes a needless one for a refused name."""
    _check_name(game, name)
    if settings.host and not settings.account_exists and (why := game.why_account_is_refused(settings.account)):
        raise AnimaError(
            f"The server would not make an account called `{settings.account}`. {why} Choose another. If the "
            "shard's staff have made this one, put account_exists = true in anima.toml."
        )


def _check_name(game: Game, name: str) -> None:
    if why := game.why_name_is_refused(name):
        raise AnimaError(
            f"The server would not let a new character be called {name}. {why} Choose another `name`. If the shard's "
            f"staff have made this character, put `server: {{names: {{allowed: [{name}]}}}}` in a file in game/."
        )


class Entrance:
    """Brings one character into the world, and makes it first if the account lacks it."""

    def __init__(self, settings: Settings, name: str) -> None:
        self._request = Request(settings, name)

    def newcomer(self, persona: Persona, program: Program, characters: CharacterList) -> NewCharacter:
        """Raises AnimaError if it must not be made."""
        _check_name(program.game, persona.name)
        self._request.check_list(characters.names)
        return new_character(persona, program.game, program.plan.locations, characters.starts)

    async def enter(
        self,
        connection: Connection,
        characters: CharacterList,
        persona: Persona,
        program: Program,
        notify: Callable[[str], None],
    ) -> None:
        def make() -> NewCharacter:
            character = self.newcomer(persona, program, characters)
            self._request.note(characters.names)
            notify(f"The account has no {persona.name}, so one is being made.")
            return character

        await enter_world(connection, characters, persona.name, make)
        if slot_of(persona.name, characters) is None:
            await self._request.check_arrival(connection)
        else:
            self._request.granted()


def new_character(
    persona: Persona, game: Game, locations: Mapping[str, Location], cities: Sequence[City] = ()
) -> NewCharacter:
    for advice in start_faults(persona, game).values():
        raise AnimaError(f"A server would not make {persona.name} as personas/{persona.id}.yaml says. {advice}")
    skills = [(game.skills[name].number, value) for name, value in skills_asked_for(persona.skills).items()]
    # The packet has room for four, and they must all differ.
    skills += [(number, 0) for number in range(2 * SKILL_SLOTS) if number not in dict(skills)]
    city = _city(persona, game, locations, cities)
    return NewCharacter(persona.name, persona.female, persona.stats, tuple(skills[:SKILL_SLOTS]), city)


def _city(persona: Persona, game: Game, locations: Mapping[str, Location], cities: Sequence[City]) -> int:
    """Of those that the server offers, the nearest to home. Felucca and Trammel have the same towns."""
    usual = [each for each in locations.values() if each.start_city == (game.character.start_city or 0)]
    wanted = [locations[persona.home]] if persona.home and cities else usual
    if not (wanted and cities):
        return 0
    x, y, *_ = wanted[0].at
    facets = {0, 1, game.server.facet}
    return min(cities, key=lambda city: (city.facet not in facets, max(abs(city.x - x), abs(city.y - y)))).number
