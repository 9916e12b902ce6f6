"""What all characters share about the map: places, the ground, and searches already made."""

from collections.abc import Collection, Generator, Iterator
from typing import NamedTuple

from anima_engine.game import Game, Json, Resource
from anima_engine.terrain.ground import Ground, Obstacles
from anima_engine.terrain.pathfinding import Goal, Position, Route, beside_if_taken, search
from anima_engine.terrain.sketch import Sketch
from anima_engine.terrain.tiles import OFFSETS, Area, Terrain, area_of

_CACHED_ROUTES = 2_000


class Place(NamedTuple):
    id: str
    x: int
    y: int
    z: int | None
    area: Area | None
    town: str
    tags: frozenset[str]
    vendors: tuple[str, ...]


class Tile(NamedTuple):
    x: int
    y: int
    z: int
    graphic: int  # 0 for the land itself


def tags_of(location: Json, game: Game) -> frozenset[str]:
    fixtures = (name for fixture in location["fixtures"] for name in game.names_of[fixture["item"]])
    return frozenset((*location["tags"], *fixtures, *(worker["vendor"] for worker in location["vendors"])))


class Atlas:
    def __init__(self, game: Game, locations: dict[str, Json], terrain: Terrain | None = None) -> None:
        self.ground = Ground(terrain or Sketch(game, locations))
        self.places: dict[str, Place] = {}
        for id, location in locations.items():
            x, y, *height = location["at"]
            z = height[0] if height else None
            area = area_of(location["area"]) if "area" in location else None
            vendors = tuple(worker["vendor"] for worker in location["vendors"])
            self.places[id] = Place(id, x, y, z, area, location["town"], tags_of(location, game), vendors)
        self._routes: dict[object, Route | None] = {}
        self._deposits: dict[tuple[str, int, int], tuple[Tile, ...]] = {}

    def route(
        self, start: Position, goal: Goal, obstacles: Obstacles, refused: Collection[tuple[int, int, int]]
    ) -> Generator[None, None, Route | None]:
        key = start, goal, frozenset(obstacles)
        if key in self._routes and not refused:
            return self._routes[key]
        route = yield from search(self.ground, start, beside_if_taken(self.ground, goal, obstacles), obstacles, refused)
        if not refused:  # what one character has run into is its own affair
            if len(self._routes) >= _CACHED_ROUTES:
                del self._routes[next(iter(self._routes))]
            self._routes[key] = route
        return route

    def deposits(self, resource: Resource, column: int, row: int) -> tuple[Tile, ...]:
        """The tiles of one cell that hold a resource and that someone could get near enough to work."""
        key = resource.id, column, row
        if key not in self._deposits:
            self._deposits[key] = tuple(self._prospect(resource, column, row))
        return self._deposits[key]

    def _prospect(self, resource: Resource, column: int, row: int) -> Iterator[Tile]:
        terrain, (width, height) = self.ground.terrain, resource.cell
        for x in range(max(column * width, 0), min((column + 1) * width, terrain.width)):
            for y in range(max(row * height, 0), min((row + 1) * height, terrain.height)):
                statics = [Tile(x, y, z, graphic) for graphic, z in terrain.statics(x, y)]
                tile = next((static for static in statics if resource.in_static(static.graphic)), None)
                graphic, z = terrain.land(x, y)
                if tile is None and resource.in_land(graphic):
                    tile = Tile(x, y, z, 0)
                if tile and self._approachable(tile, resource.reach):
                    yield tile

    def _approachable(self, tile: Tile, reach: int) -> bool:
        for steps in range(reach + 1):
            for dx, dy in OFFSETS:
                x, y = tile.x + dx * steps, tile.y + dy * steps
                z = self.ground.stand(x, y, tile.z)
                if z is not None and self.ground.in_sight(x, y, z, tile.x, tile.y):
                    return True
        return False
