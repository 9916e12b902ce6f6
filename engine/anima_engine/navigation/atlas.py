"""What all characters share about the map: places, the ground, and the ways over it."""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from anima_engine.base.geometry import FACET_STRIDE, OFFSETS, Area, area_of, distance_to, tiles_in
from anima_engine.game.index import Game
from anima_engine.game.work import Resource
from anima_engine.navigation.links import hops_of
from anima_engine.navigation.pathfinding import Goal
from anima_engine.navigation.router import Router
from anima_engine.navigation.wildlife import lairs_of, range_of, wildlife_in
from anima_engine.plan.places import Fixture, Location, laid_out
from anima_engine.terrain.movement import Ground
from anima_engine.terrain.sketch import sketched_ground
from anima_engine.terrain.tiles import Terrain


class Place(NamedTuple):
    id: str
    x: int
    y: int
    z: int | None = None
    area: Area | None = None
    town: str = ""
    tags: frozenset[str] = frozenset()
    vendors: tuple[str, ...] = ()
    creatures: tuple[tuple[str, float], ...] = ()  # kind, and how many on average
    room: float = 1  # of one that was found: how many can work there

    @property
    def extent(self) -> Area:
        return self.area or (self.x, self.y, self.x, self.y)


class Tile(NamedTuple):
    x: int
    y: int
    z: int
    graphic: int  # 0 for the land itself


def tags_of(location: Location, game: Game) -> frozenset[str]:
    fixtures = (name for fixture in location.fixtures for name in game.names_of[fixture.item])
    return frozenset((*location.tags, *fixtures, *(worker.vendor for worker in location.vendors)))


class Atlas:
    def __init__(self, game: Game, locations: Mapping[str, Location], terrain: Terrain | None = None) -> None:
        self.locations = locations = laid_out(locations, game.server.facet)
        self.ground = Ground(terrain) if terrain else sketched_ground(game, locations)
        self.game, self.hops = game, hops_of(game)
        ends = (spot[0] for hop in self.hops for spot in (hop.start, hop.end))
        xs = [0, *(each.at[0] for each in locations.values()), *ends]
        self.shifts = sorted({x - x % FACET_STRIDE for x in xs})  # of the facets on which anything is known
        self._routers = cache(self._new_router)
        self.goal_of = cache(self._goal_of)
        self.built_in = lru_cache(20_000)(self._built_in)
        self.places: dict[str, Place] = {}
        for id, location in locations.items():
            x, y, *height = location.at
            z = height[0] if height else None
            area = area_of(location.area) if location.area else None
            vendors = tuple(worker.vendor for worker in location.vendors)
            dwellers = tuple[tuple[str, float], ...]((each.creature, each.size) for each in location.creatures)
            dwellers += tuple(wildlife_in(game, area)) if area else ()
            self.places[id] = Place(id, x, y, z, area, location.town, tags_of(location, game), vendors, dwellers)
            if location.secret:  # whoever is sent there by name gets there, but nobody knows what it holds
                self.places[id] = self.places[id]._replace(tags=frozenset(), vendors=(), creatures=())
        self.strays: dict[str, list[Fixture]] = {}  # by place, as `place_faults.strays_of` finds them
        self._deposits: dict[tuple[str, int, int], tuple[Tile, ...]] = {}

    def router(self, avoided: frozenset[str], speed: int = 1) -> Router:
        """For those who take no link of these kinds, and go so many times as fast as a walker."""
        return self._routers(avoided, speed)

    def _new_router(self, avoided: frozenset[str], speed: int) -> Router:
        hops = (hop._replace(steps=hop.steps * speed) for hop in self.hops if hop.kind not in avoided)
        traps = {tile: hop.start[2] for hop in self.hops for tile in tiles_in(hop.area)}
        level = {(x, y): self.ground.footing(x, y, z)[2] for (x, y), z in traps.items()}
        kinds = self.game.creatures
        lairs = (id for id, each in self.locations.items() if any(kinds[it.creature].hostile for it in each.creatures))
        perils = [*(self.places[id].extent for id in lairs if not self.locations[id].secret), *lairs_of(self.game)]
        return Router(self.ground, self.shifts, hops, level, perils)

    @cached_property
    def haunts(self) -> list[Place]:
        """The range of each herd, as a place to look for its creatures."""
        haunts = []
        for id, herd in self.game.wildlife.items():
            dwellers = tuple((kind, herd.count / len(herd.kinds)) for kind in herd.kinds)
            haunts.append(Place(f"wildlife_{id}", herd.at[0], herd.at[1], area=range_of(herd), creatures=dwellers))
        return haunts

    def _goal_of(self, place: Place) -> Goal:
        """Where one has to stand to be at a place. Its height tells floors apart, and only on surveyed ground."""
        if place.area:
            return Goal(place.area)
        has_height = self.ground.terrain.surveyed and place.z is not None
        return Goal.near(place.x, place.y, 1, self.ground.stand(place.x, place.y, place.z or 0) if has_height else None)

    def _built_in(self, column: int, row: int) -> tuple[tuple[str, Tile], ...]:
        """The forges and other items that are part of the map, in one block of 8 by 8."""
        tiles = tiles_in((column * 8, row * 8, column * 8 + 7, row * 8 + 7))
        statics = (Tile(x, y, z, graphic) for x, y in tiles for graphic, z in self.ground.terrain.statics(x, y))
        return tuple((item, tile) for tile in statics if (item := self.game.identify(tile.graphic, 0)))

    def deposits_in(self, resource: Resource, area: Area) -> Iterator[Tile]:
        west, north, east, south = area
        width, height = resource.cell
        for column, row in tiles_in((west // width, north // height, east // width, south // height)):
            yield from (tile for tile in self.deposits(resource, column, row) if not distance_to(area, tile.x, tile.y))

    def deposits(self, resource: Resource, column: int, row: int) -> tuple[Tile, ...]:
        """The tiles of one cell that hold a resource and that someone could get near enough to work."""
        key = resource.id, column, row
        if key not in self._deposits:
            self._deposits[key] = tuple(self._prospect(resource, column, row))
        return self._deposits[key]

    def _prospect(self, resource: Resource, column: int, row: int) -> Iterator[Tile]:
        terrain, (width, height) = self.ground.terrain, resource.cell
        for x in range(column * width, (column + 1) * width):
            for y in range(row * height, (row + 1) * height):
                tiles = [Tile(x, y, z, graphic) for graphic, z in terrain.statics(x, y) if resource.in_static(graphic)]
                if not tiles and resource.land and resource.in_land((land := terrain.land(x, y))[0]):
                    tiles = [Tile(x, y, land[1], 0)]
                if tiles and self._approachable(tiles[0], resource.reach):
                    yield tiles[0]

    def _approachable(self, tile: Tile, reach: int) -> bool:
        ground, (x, y, z, _) = self.ground, tile
        for dx, dy in _star(reach):
            level = ground.stand(x + dx, y + dy, z)
            if level is not None and ground.in_sight(x + dx, y + dy, level, x, y):
                return True
        return False


@cache
def _star(reach: int) -> list[tuple[int, int]]:
    """A tile, and those in a straight line from it, nearest first."""
    return [(0, 0), *((dx * steps, dy * steps) for steps in range(1, reach + 1) for dx, dy in OFFSETS)]
