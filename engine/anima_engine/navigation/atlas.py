"""What all characters share about the map: places, the ground, and searches already made."""

from collections.abc import Collection, Generator, Iterator, Mapping
from typing import NamedTuple

from anima_engine.base.geometry import OFFSETS, Area, area_of
from anima_engine.game.index import Game
from anima_engine.game.model import Resource
from anima_engine.navigation.pathfinding import Goal, Position, Route, beside_if_taken, search
from anima_engine.plan.places import Location
from anima_engine.terrain.movement import Ground, Obstacles
from anima_engine.terrain.sketch import Sketch
from anima_engine.terrain.tiles import Terrain

_CACHED_GOALS = 400


class Place(NamedTuple):
    id: str
    x: int
    y: int
    z: int | None
    area: Area | None
    town: str
    tags: frozenset[str]
    vendors: tuple[str, ...]
    creatures: tuple[tuple[str, int], ...] = ()  # kind, and how many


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
        self.ground = Ground(terrain or Sketch(game, locations))
        self.places: dict[str, Place] = {}
        for id, location in locations.items():
            x, y, *height = location.at
            z = height[0] if height else None
            area = area_of(location.area) if location.area else None
            vendors = tuple(worker.vendor for worker in location.vendors)
            dwellers = tuple((each.creature, each.size) for each in location.creatures)
            self.places[id] = Place(id, x, y, z, area, location.town, tags_of(location, game), vendors, dwellers)
            if location.secret:  # whoever is sent there by name gets there, but nobody knows what it holds
                self.places[id] = self.places[id]._replace(tags=frozenset(), vendors=(), creatures=())
        self._trodden: dict[Goal, dict[Position, int]] = {}  # the next step towards each goal
        self._deposits: dict[tuple[str, int, int], tuple[Tile, ...]] = {}

    def goal_of(self, place: Place) -> Goal:
        """Where one has to stand to be at a place. Its height counts only on surveyed ground."""
        z = place.z if self.ground.terrain.surveyed else None
        return Goal(place.area) if place.area else Goal.near(place.x, place.y, 1, z)

    def route(
        self,
        start: Position,
        goal: Goal,
        obstacles: Obstacles,
        refused: Collection[tuple[int, int, int]],
        dangers: Collection[tuple[int, int]] = (),
    ) -> Generator[None, None, Route | None]:
        """A search stops where it meets an earlier route to the same goal, and the rest is taken from that."""
        reachable = beside_if_taken(self.ground, goal, obstacles)
        if refused or dangers:  # what one character has run into is its own affair
            return (yield from search(self.ground, start, reachable, obstacles, refused, (), dangers))
        trodden = self._trodden.pop(goal, {})
        self._trodden[goal] = trodden
        if len(self._trodden) > _CACHED_GOALS:
            del self._trodden[next(iter(self._trodden))]
        while (opening := (yield from search(self.ground, start, reachable, obstacles, (), trodden))) is not None:
            route = self._join(start, opening, trodden, obstacles)
            if route is not None:
                return route
            self._trodden[goal] = trodden = {}  # something now stands in the old way
        return None

    def _join(self, here: Position, opening: Route, trodden: dict[Position, int], obstacles: Obstacles) -> Route | None:
        steps: dict[Position, int] = {}
        while (direction := opening[len(steps)] if len(steps) < len(opening) else trodden.get(here)) is not None:
            z = self.ground.step(*here, direction, obstacles)
            if z is None or here in steps:
                return None
            steps[here] = direction
            here = here[0] + OFFSETS[direction][0], here[1] + OFFSETS[direction][1], z
        trodden.update(steps)
        return tuple(steps.values())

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
