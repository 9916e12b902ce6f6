"""The server's rules for where a person can step, over any terrain."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from anima_engine.base.geometry import OFFSETS
from anima_engine.terrain.tiles import Terrain

PERSON_HEIGHT = 16
STEP_HEIGHT = 2
_EYE_HEIGHT = 14
# Land that is only a hole in the map, as at a cave's mouth.
VOID = frozenset((2, 0x1DB, *range(0x1AE, 0x1B6)))
_CACHE_ENTRIES = 200_000
# By direction: the tiles that a step passes over.
_BRUSHED = [((dx, dy), (dx, 0), (0, dy)) if dx and dy else ((dx, dy),) for dx, dy in OFFSETS]

# Things that the server has put in the way, by tile, with the height at which they stand.
Obstacles = Mapping[tuple[int, int], int]
Exits = tuple[int | None, ...]


class _Floor(NamedTuple):
    z: int  # where the feet are
    edge: int  # what must be stepped up to get on it
    low: int
    top: int  # the highest part, from which the next step is made


class _Column(NamedTuple):
    floors: tuple[_Floor, ...]
    solids: tuple[tuple[int, int], ...]  # bottom and top
    heights: tuple[int, ...]  # of the floors with room for a person, lowest first


class Ground:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._columns: dict[tuple[int, int], _Column] = {}
        self._column_of = lru_cache(_CACHE_ENTRIES)(self._build)  # most tiles are alike, and can share one record
        self._exits: dict[tuple[int, int, int], Exits] = {}
        self._last_line: tuple[tuple[int, ...], bool] = (), False
        # Once the prepared map is open, it has the same exits for every floor, and spares surveying nine tiles.
        self.prepared_exits: Callable[[int, int, int], Exits | None] = lambda x, y, z: None

    def exits(self, x: int, y: int, z: int) -> Exits:
        """For each direction, the height after a step that way, or None if it cannot be made."""
        exits = self._exits.get((x, y, z))
        if exits is None:
            if len(self._exits) + len(self._columns) > _CACHE_ENTRIES:
                self._exits.clear()
                self._columns.clear()
            exits = self._exits[x, y, z] = self.prepared_exits(x, y, z) or self._work_out_exits(x, y, z)
        return exits

    def _work_out_exits(self, x: int, y: int, z: int) -> Exits:
        low, top = self._underfoot(x, y, z)
        around = [self._column(x + dx, y + dy) for dx, dy in OFFSETS]
        if around.count(around[0]) == len(around):  # open, level ground, as most is
            return (_landing(around[0], z, low, top),) * len(around)
        landings = [_landing(column, z, low, top) for column in around]
        # A diagonal step needs both tiles beside it.
        return tuple(
            None if way & 1 and (landings[way - 1] is None or landings[(way + 1) & 7] is None) else landing
            for way, landing in enumerate(landings)
        )

    def step(self, x: int, y: int, z: int, direction: int, obstacles: Obstacles) -> int | None:
        landing = (self._exits.get((x, y, z)) or self.exits(x, y, z))[direction]
        return None if landing is None or (obstacles and obstructed(x, y, landing, direction, obstacles)) else landing

    def stand(self, x: int, y: int, near_z: int) -> int | None:
        """The height nearest to `near_z` at which a person fits on a tile."""
        heights = self._column(x, y).heights
        if len(heights) > 1:
            return min(heights, key=lambda z: abs(z - near_z))
        return heights[0] if heights else None

    def footing(self, x: int, y: int, z: int | None = None) -> tuple[int, int, int]:
        """On the floor that is nearest to that height, if there is one."""
        standing = self.stand(x, y, z or 0)
        return x, y, (z or 0) if standing is None else standing

    def in_sight(self, x: int, y: int, z: int, to_x: int, to_y: int) -> bool:
        """Whether no wall stands at eye height between two tiles."""
        line = x, y, z, to_x, to_y
        if line != self._last_line[0]:  # work is aimed at one spot many times over
            self._last_line = line, self._is_open(x, y, z, to_x, to_y)
        return self._last_line[1]

    def _is_open(self, x: int, y: int, z: int, to_x: int, to_y: int) -> bool:
        steps = max(abs(to_x - x), abs(to_y - y))
        for step in range(1, steps):
            # A line that runs along a tile's edge must clear the tiles on both sides.
            for rounding in (steps // 2, (steps - 1) // 2):
                between_x = x + ((to_x - x) * step + rounding) // steps
                between_y = y + ((to_y - y) * step + rounding) // steps
                if not _clear(self._column(between_x, between_y).solids, z + _EYE_HEIGHT - 1, z + _EYE_HEIGHT):
                    return False
        return True

    def _underfoot(self, x: int, y: int, z: int) -> tuple[int, int]:
        under = [floor for floor in self._column(x, y).floors if floor.z <= z]
        if not under:
            return z, z
        floor = max(under)
        return floor.low, max(floor.top, z)

    def _column(self, x: int, y: int) -> _Column:
        column = self._columns.get((x, y))
        if column is None:
            column = self._columns[x, y] = self._survey(x, y)
        return column

    def _survey(self, x: int, y: int) -> _Column:
        land = self.terrain.land
        east, west = land(x + 1, y)[1], land(x, y + 1)[1]
        return self._column_of(*land(x, y), east, west, land(x + 1, y + 1)[1], *self.terrain.statics(x, y))

    def _build(self, graphic: int, north: int, east: int, west: int, south: int, *statics: tuple[int, int]) -> _Column:
        """From the land, the heights of its corners, and what stands on it."""
        terrain = self.terrain
        low, top = min(north, east, west, south), max(north, east, west, south)
        centre = (west + east if abs(north - south) > abs(west - east) else north + south) // 2
        has_land = graphic not in VOID
        floors = [_Floor(centre, low, low, top)] if has_land and not terrain.land_blocks(graphic) else []
        solids = []
        for static, z in statics:
            shape = terrain.shape(static)
            feet = z + (shape.height // 2 if shape.bridge else shape.height)
            if shape.blocks or shape.surface:
                solids.append((z, feet))
            buried = has_land and max(z + min(shape.height, STEP_HEIGHT), feet) < centre and feet + PERSON_HEIGHT > low
            if shape.surface and not shape.blocks and not buried:
                floors.append(_Floor(feet, z if shape.bridge else feet, z, z + shape.height))
        heights = sorted(floor.z for floor in floors if _clear(solids, floor.z, floor.z + PERSON_HEIGHT))
        return _Column(tuple(floors), tuple(solids), tuple(heights))


def _landing(column: _Column, z: int, low: int, top: int) -> int | None:
    best = None
    for floor in column.floors:
        if floor.edge > top + STEP_HEIGHT:
            continue
        if best is not None and (abs(floor.z - z), floor.z) > (abs(best - z), best):
            continue
        if _clear(column.solids, floor.z, max(low, floor.z) + PERSON_HEIGHT):
            best = floor.z
    return best


def _clear(solids: Iterable[tuple[int, int]], feet: int, head: int) -> bool:
    for bottom, top in solids:  # noqa: SIM110 (a generator costs more than the test itself)
        if top > feet and bottom < head:
            return False
    return True


def obstructed(x: int, y: int, z: int, direction: int, obstacles: Obstacles) -> bool:
    for dx, dy in _BRUSHED[direction]:
        if (height := obstacles.get((x + dx, y + dy))) is not None and abs(height - z) < PERSON_HEIGHT:
            return True
    return False
