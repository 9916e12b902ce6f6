"""Whether written places fit the ground, and the nearest spot that would."""

from collections.abc import Iterator
from typing import NamedTuple

from anima_engine.base.geometry import Area, around, distance_to, tiles_in
from anima_engine.navigation.atlas import Atlas, Place
from anima_engine.navigation.links import Position
from anima_engine.navigation.pathfinding import Goal
from anima_engine.plan.places import Fixture

_SEARCHED = (8, 32, 96)  # tiles round a place, for somewhere to stand
_SEARCHED_FOR_WORK = (100, 500)


class PlaceFault(NamedTuple):
    message: str
    at: Position | None = None  # what would be right
    area: Area | None = None


def fault_of(atlas: Atlas, place: Place, origins: list[Place]) -> PlaceFault | None:
    """There must be a way to it from one of the `origins`, if there are any."""
    router, goal = atlas.router(frozenset()), atlas.goal_of(place)
    origins = sorted(origins, key=lambda each: distance_to(each.extent, place.x, place.y))
    starts = [start for each in origins if (start := standpoint(atlas, each))]
    own = standpoint(atlas, place)
    start = next((each for each in starts if router.reaches(each, goal)), None) if starts else own
    if own is None or start is None:
        wrong = f"There is no way to {place.id} from {origins[0].id}." if own else f"Nobody can stand at {place.id}."
        spot = next(_spots_near(atlas, place, starts), None)
        if spot is None or not place.area:
            return PlaceFault(wrong, spot)
        west, north, east, south = place.area
        dx, dy = spot[0] - place.x, spot[1] - place.y
        return PlaceFault(wrong, spot, (max(west + dx, 0), max(north + dy, 0), east + dx, south + dy))
    for resource in atlas.game.resources.values():
        if resource.found_at in place.tags and not has_work(atlas, place, resource.id, start):
            from anima_engine.navigation.survey import sites_near

            searches = (around(place.x, place.y, reach) for reach in _SEARCHED_FOR_WORK)
            sites = next(filter(None, (sites_near(atlas, router, resource.id, start, area) for area in searches)), [])
            site = min(sites, key=lambda each: distance_to(place.extent, *each.at[:2]), default=None)
            wrong = f"{place.id} is a {resource.found_at} with no {resource.id} that can be reached."
            return PlaceFault(wrong, *site[:2]) if site else PlaceFault(wrong)
    return None


def strays_of(atlas: Atlas, place: Place) -> list[Fixture]:
    """Its fixtures that are no use to someone who has come there: out of sight, or with no way to get near."""
    if place.id not in atlas.strays:
        fixtures = atlas.locations[place.id].fixtures if place.id in atlas.locations else []
        atlas.strays[place.id] = [each for each in fixtures if not _can_use(atlas, place, each)]
    return atlas.strays[place.id]


def is_in_sight(atlas: Atlas, place: Place, at: list[int], spread: int | None = None) -> bool:
    """From where one may stop on coming there, which for a single spot is beside it."""
    return distance_to(place.extent, at[0], at[1]) <= atlas.game.server.sight + (spread or 0) + 1


def _can_use(atlas: Atlas, place: Place, fixture: Fixture) -> bool:
    if not is_in_sight(atlas, place, fixture.at, fixture.range):
        return False
    names, start = {*atlas.game.names_of[fixture.item]}, standpoint(atlas, place)
    uses = (each.within for each in atlas.game.interactions.values() if names & {each.use, each.on, *each.near})
    reach = max([atlas.game.server.reach, *uses]) + (fixture.range or 0)
    return start is None or atlas.router(frozenset()).reaches(start, Goal.near(fixture.at[0], fixture.at[1], reach))


def has_work(atlas: Atlas, place: Place, resource_id: str, start: Position) -> bool:
    resource, router = atlas.game.resources[resource_id], atlas.router(frozenset())
    deposits = atlas.deposits_in(resource, place.area or around(place.x, place.y, atlas.game.server.sight))
    return any(router.reaches(start, Goal.near(tile.x, tile.y, resource.reach, in_sight=True)) for tile in deposits)


def standpoint(atlas: Atlas, place: Place) -> Position | None:
    for area in (around(place.x, place.y, 0), around(place.x, place.y, 1), place.extent):
        for x, y in tiles_in(area):
            if (z := atlas.ground.stand(x, y, place.z or 0)) is not None:
                return x, y, z
    return None


def _spots_near(atlas: Atlas, place: Place, starts: list[Position]) -> Iterator[Position]:
    router = atlas.router(frozenset())
    pieces = {piece for start in starts if (piece := router.piece_under(*start)) is not None}
    far = router.network.far
    reached = [far.reached_from(each) for each in {int(far.islands[one]) for one in pieces}]
    for reach in _SEARCHED:
        tiles = tiles_in(around(place.x, place.y, reach))
        for x, y in sorted(tiles, key=lambda tile: (tile[0] - place.x) ** 2 + (tile[1] - place.y) ** 2):
            floors = router.map.floors(x, y)
            yield from ((x, y, z) for z, piece in floors if not reached or any(each[piece] for each in reached))
