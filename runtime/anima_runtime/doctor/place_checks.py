"""Whether the plan's places fit the ground."""

from collections.abc import Iterator, Mapping

from anima_engine.base.geometry import Area
from anima_engine.game.index import Game
from anima_engine.navigation.atlas import Atlas, Place
from anima_engine.plan.persona import Persona
from anima_engine.plan.places import Location
from anima_runtime.doctor import FINE, WRONG, Finding


def check_places(game: Game, locations: Mapping[str, Location], atlas: Atlas, persona: Persona) -> Iterator[Finding]:
    home = atlas.places.get(persona.home or "")
    radius = persona.radius or float("inf")
    places = [
        each for each in atlas.places.values() if not home or max(abs(each.x - home.x), abs(each.y - home.y)) <= radius
    ]
    sketched = Atlas(game, locations)
    faults = [fault for place in places if (fault := _fault(game, place, home, atlas, sketched))]
    yield from (Finding("Places", WRONG, fault) for fault in faults)
    if not faults:
        yield Finding("Places", FINE, f"All {len(places)} within {persona.name}'s reach can be walked to.")


def _fault(game: Game, place: Place, home: Place | None, atlas: Atlas, sketched: Atlas) -> str:
    advice = f"Correct it in locations/{place.id}.yaml."
    if _footing(atlas, place) is None:
        return f"Nobody can stand at or beside {place.id} ({place.x}, {place.y}). {advice}"
    if home and (start := _footing(atlas, home)):
        search = atlas.route(start, atlas.goal_of(place), {}, ())
        try:
            while True:
                next(search)
        except StopIteration as finished:
            if finished.value is None:
                return f"There is no way from {home.id} to {place.id}, at that height. {advice}"
    for resource in game.resources:
        if (
            place.area
            and _holds(game, sketched, resource, place.area)
            and not _holds(game, atlas, resource, place.area)
        ):
            return f"The map has no {resource} in the area of {place.id}. {advice}"
    return ""


def _footing(atlas: Atlas, place: Place) -> tuple[int, int, int] | None:
    for x, y in ((place.x + dx, place.y + dy) for dx in (0, 1, -1) for dy in (0, 1, -1)):
        if (z := atlas.ground.stand(x, y, place.z or 0)) is not None:
            return x, y, z
    return None


def _holds(game: Game, atlas: Atlas, id: str, area: Area) -> bool:
    (west, north, east, south), resource = area, game.resources[id]
    columns = range(west // resource.cell[0], east // resource.cell[0] + 1)
    rows = range(north // resource.cell[1], south // resource.cell[1] + 1)
    tiles = (tile for column in columns for row in rows for tile in atlas.deposits(resource, column, row))
    return any(west <= tile.x <= east and north <= tile.y <= south for tile in tiles)
