"""Finds the way anywhere: from piece to piece over the whole map, and then tile by tile for the next stretch."""

from collections.abc import Collection, Generator, Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise, repeat
from typing import NamedTuple

from anima_engine.base.geometry import OFFSETS, Area, distance_to
from anima_engine.base.latest import keep_latest
from anima_engine.navigation.fields import Pieces, Way
from anima_engine.navigation.links import Hop, Position
from anima_engine.navigation.map_format import CELL_BITS, SIDE_BITS, STEP
from anima_engine.navigation.network import Network, Spot
from anima_engine.navigation.pathfinding import BERTH, Found, Goal, Route, beeline, beside_if_taken, search
from anima_engine.navigation.prepared_map import PreparedMap, key_of
from anima_engine.terrain.movement import Ground, Obstacles

_NEAR_TILES, _NEAR_NODES = 24, 200  # so near, a short search is tried first
_OPEN_TILES = 64
_PIECES_AHEAD = 4
_LEG_TILES = (_PIECES_AHEAD + 3 << CELL_BITS) + BERTH  # a danger further off cannot matter to one leg
_UNAVOIDABLE = 4  # a danger so near the goal
_LEG_NODES, _ONE_WAY_NODES = 6_000, 1_500
_MOST_CLOSURES = 24  # in planning one leg
_MOST_GOAL_TILES = 4_096
_SEARCHES_KEPT, _MAPS_KEPT = 1_000, 3
_ROUGHNESS = 1 << CELL_BITS - 1  # tiles by which a distance between pieces can be off

# A new plan seldom changes the ground, so the same ones serve again.
_prepared: dict[str, tuple[PreparedMap, dict[object, Network]]] = {}


class Hindrances(NamedTuple):
    """What one character knows to be in its way."""

    obstacles: Obstacles
    refused: Collection[tuple[int, int, int]] = ()  # steps: x, y, direction
    dangers: Collection[Spot] = ()
    closed: Collection[Way] = ()


class Leg(NamedTuple):
    """The next stretch of a journey."""

    steps: Route = ()
    end: Position = 0, 0, 0
    hop: Hop | None = None  # to be made after the steps
    way: Way | None = None  # the hop's
    closed: tuple[Way, ...] = ()  # found to be blocked while planning it
    ahead: tuple[int, ...] = ()  # the pieces from here on

    @property
    def is_dead_end(self) -> bool:
        return not self.steps and not self.hop


NO_HINDRANCES = Hindrances({})


class Router:
    """For all who may use the same links. `traps` are the tiles of any link, which are not to be walked over.
    `perils` are where monsters live, which is worth a detour to miss."""

    def __init__(
        self,
        ground: Ground,
        shifts: list[int],
        hops: Iterable[Hop],
        traps: Mapping[Spot, int],
        perils: Iterable[Area] = (),
    ) -> None:
        self._ground = ground
        self._shifts = shifts
        self._hops = tuple(hops)
        self._perils = tuple(perils)
        self._traps: dict[Spot, dict[Spot, int]] = {}
        for (x, y), z in traps.items():
            for dx, dy in (*OFFSETS, (0, 0)):
                self._traps.setdefault(((x >> SIDE_BITS) + dx, (y >> SIDE_BITS) + dy), {})[x, y] = z
        self._searches: dict[object, tuple[Found | None, int]] = {}
        self.pieces_of = lru_cache(20_000)(self._pieces_of)
        self.piece_under = lru_cache(4_096)(self._piece_under)
        self._detour = lru_cache(20_000)(self._find_detour)

    @cached_property
    def _shared(self) -> tuple[PreparedMap, dict[object, Network]]:
        key = key_of(self._ground.terrain, self._shifts)
        shared = _prepared.get(key) or (PreparedMap(self._ground.terrain, self._shifts), {})
        self._ground.prepared_exits = shared[0].exits
        return keep_latest(_prepared, key, shared, _MAPS_KEPT)

    @cached_property
    def map(self) -> PreparedMap:
        return self._shared[0]

    @cached_property
    def network(self) -> Network:
        networks, kind = self._shared[1], (self._hops, self._perils)
        if kind not in networks:
            networks[kind] = Network(self.map, *kind)
        return networks[kind]

    def _pieces_of(self, goal: Goal) -> Pieces:
        west, north, east, south = goal.area
        every = 1
        while (east - west) * (south - north) > _MOST_GOAL_TILES * every * every:
            every += 1
        found: set[int] = set()
        for x in range(west, east + 1, every):
            for y in range(north, south + 1, every):
                for z, piece in self.map.floors(x, y):
                    if piece not in found and goal.holds(self._ground, x, y, z):
                        found.add(piece)
        return tuple(sorted(found))

    def _piece_under(self, x: int, y: int, z: int) -> int | None:
        """Or beside, for someone who stands where the map has no floor."""
        for dx, dy in ((0, 0), *OFFSETS):
            if (piece := self.map.piece_at(x + dx, y + dy, z)) is not None:
                return piece
        return None

    def reaches(self, start: Position, goal: Goal) -> bool:
        piece = self.piece_under(*start)
        return piece is not None and self.network.reaches(piece, self.pieces_of(goal))

    def travel(self, start: Position, goal: Goal) -> int | None:
        """About how many steps it takes. None if there is no way."""
        piece = self.piece_under(*start)
        detour = None if piece is None else self._detour(piece, goal)
        return None if detour is None else max(distance_to(goal.area, start[0], start[1]) + detour, 0)

    def _find_detour(self, piece: int, goal: Goal) -> int | None:
        field = self.network.field(piece, self.pieces_of(goal))
        if field is None:
            return None
        x, y = self.map.centre(piece)
        detour = (field.get(piece) or 0) // STEP - distance_to(goal.area, x, y)
        return detour if abs(detour) > 2 * _ROUGHNESS else 0

    def open_leg(self, start: Position, goal: Goal, known: Hindrances) -> Leg | None:
        """All the way across open ground, where there is nothing to avoid. It spares a fast run most searches."""
        if known.refused or distance_to(goal.area, *start[:2]) > _OPEN_TILES:
            return None
        traps = self._traps.get((start[0] >> SIDE_BITS, start[1] >> SIDE_BITS), {})
        found = beeline(self._ground, start, goal, {**traps, **known.obstacles}, known.dangers)
        return found and Leg(*found)

    def leg(
        self, start: Position, goal: Goal, known: Hindrances = NO_HINDRANCES, ahead: tuple[int, ...] = ()
    ) -> Generator[None, None, Leg]:
        """Yields after each slice of work. `ahead` is that of the leg before."""
        if traps := self._traps.get((start[0] >> SIDE_BITS, start[1] >> SIDE_BITS)):
            known = known._replace(obstacles={**traps, **known.obstacles})
        goal = beside_if_taken(self._ground, goal, known.obstacles)
        known = known._replace(dangers=[each for each in known.dangers if distance_to(goal.area, *each) > _UNAVOIDABLE])
        if distance_to(goal.area, *start[:2]) <= _NEAR_TILES:
            found = yield from self._search(start, goal, known, _NEAR_NODES, far=False)
            if found:
                return Leg(*found)
        piece, closed = self.piece_under(*start), list[Way]()
        while piece is not None and len(closed) < _MOST_CLOSURES:
            if piece in ahead and not closed:
                ahead = ahead[ahead.index(piece) :]
            else:
                shut = [*known.closed, *closed]
                ahead = tuple(self.network.chain(piece, self.pieces_of(goal), known.dangers, shut))
            if not ahead:
                break
            if leg := (yield from self._along(start, ahead, goal, known)):
                return leg._replace(closed=tuple(closed))
            way = yield from self._blockage(start, ahead, known)
            if way is None:  # the pieces can be reached, so it is the goal itself that cannot
                break
            closed.append(way)
        return Leg(closed=tuple(closed))

    def _along(
        self, start: Position, chain: tuple[int, ...], goal: Goal, known: Hindrances
    ) -> Generator[None, None, Leg | None]:
        for place, way in enumerate(pairwise(chain)):
            if hop := self.network.hops.get(way):
                found = yield from self._search(start, Goal.near(*hop.start[:2], 1), known, _LEG_NODES)
                return found and Leg(*found, hop, way)
            if place + 1 >= _PIECES_AHEAD and place + 3 < len(chain) and not self._is_feared(way[1], known):
                found = yield from self._into(start, way[1], known, _LEG_NODES)
                return found and Leg(*found, ahead=chain)
        found = yield from self._search(start, goal, known, _LEG_NODES)
        return found and Leg(*found)

    def _is_feared(self, piece: int, known: Hindrances) -> bool:
        x, y = self.map.centre(piece)
        return any(max(abs(x - spot[0]), abs(y - spot[1])) < BERTH + _ROUGHNESS for spot in known.dangers)

    def _blockage(
        self, start: Position, chain: tuple[int, ...], known: Hindrances
    ) -> Generator[None, None, Way | None]:
        """The first way between two pieces that cannot be taken."""
        for way in pairwise(chain[: _PIECES_AHEAD + 3]):
            if way in self.network.hops:
                return way
            found = yield from self._into(start, way[1], known._replace(dangers=()), _ONE_WAY_NODES)
            if found is None:
                return way
            start = found.end
        return None

    def _into(self, start: Position, piece: int, known: Hindrances, most: int) -> Generator[None, None, Found | None]:
        x, y = self.map.centre(piece)
        west, north = x >> CELL_BITS << CELL_BITS, y >> CELL_BITS << CELL_BITS
        cell = Goal((west, north, west + (1 << CELL_BITS) - 1, north + (1 << CELL_BITS) - 1))
        return self._search(start, cell, known, most, piece)

    def _search(
        self, start: Position, goal: Goal, known: Hindrances, most: int, piece: int | None = None, far: bool = True
    ) -> Generator[None, None, Found | None]:
        """A search that is remembered yields as often as it did the first time, since walkers wait at each yield."""
        dangers = tuple(spot for spot in known.dangers if distance_to((*spot, *spot), *start[:2]) < _LEG_TILES)
        refused = frozenset(known.refused)
        question = start, goal, piece, most, far, dangers, refused, frozenset(known.obstacles.items())
        if question in self._searches:
            found, slices = self._searches[question]
            yield from repeat(None, slices)
        else:

            def arrived(x: int, y: int, z: int) -> bool:
                return goal.holds(self._ground, x, y, z) if piece is None else self.map.piece_at(x, y, z) == piece

            aim = goal.area if piece is None else self.map.centre(piece) * 2
            found, slices = yield from search(
                self._ground.exits, start, goal.area, arrived, aim, known.obstacles, refused, dangers, most
            )
            if len(self._searches) > _SEARCHES_KEPT:
                self._searches.clear()
            self._searches[question] = found, slices
        if found is None and dangers and far:  # there is no way round them
            return (yield from self._search(start, goal, known._replace(dangers=()), most, piece))
        return found

    def journey(self, start: Position, goal: Goal, known: Hindrances = NO_HINDRANCES) -> list[Leg] | None:
        """The whole way at once, for those who do not walk it."""
        legs, goal = [Leg()], beside_if_taken(self._ground, goal, known.obstacles)
        while not goal.holds(self._ground, *start):
            planning = self.leg(start, goal, known, legs[-1].ahead)
            try:
                while True:
                    next(planning)
            except StopIteration as planned:
                leg: Leg = planned.value
            if leg.is_dead_end:
                return None
            legs.append(leg)
            known = known._replace(closed=(*known.closed, *leg.closed))
            start = self._ground.footing(*leg.hop.end) if leg.hop else leg.end
        return legs[1:]
