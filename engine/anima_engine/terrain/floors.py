"""The step rule of `movement` for a whole square at once. A test holds the two to the same answers."""

import hashlib
from typing import NamedTuple

import numpy as np

from anima_engine.base.geometry import OFFSETS
from anima_engine.terrain.movement import PERSON_HEIGHT, STEP_HEIGHT, VOID
from anima_engine.terrain.tiles import NOWHERE, Array, Patch, Terrain

_SKY = 1_000
_LAND_TILES = 0x4000


class Relief(NamedTuple):
    """All that decides where one can step in a square. It has a margin of one tile, and `z` one more for corners."""

    walkable: Array
    has_land: Array
    z: Array
    statics: Array  # rows of: tile, z, blocks, surface, bridge, height

    def digest(self) -> str:
        has_floors = self.walkable.any() or self.statics[:, 3].any()
        return hashlib.sha256(b"".join(each.tobytes() for each in self) if has_floors else b"").hexdigest()


class Floors(NamedTuple):
    """By storey, row and column. Storeys count the floors of each tile from its lowest. There is a margin of one."""

    z: Array
    steps: Array  # by direction first, and with no margin: the storey on which a step lands, or -1


class Reliefs:
    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._has_land = ~np.isin(np.arange(_LAND_TILES), list(VOID))
        self._walkable = self._has_land & ~np.array([terrain.land_blocks(each) for each in range(_LAND_TILES)])

    def mark(self, west: int, north: int, size: int) -> str:
        return self._terrain.mark(west - 1, north - 1, size + 3)

    def of(self, west: int, north: int, size: int) -> Relief:
        side = size + 2
        patch: Patch = self._terrain.patch(west - 1, north - 1, side + 1)
        land = patch.land[:side, :side] % _LAND_TILES
        x, y, z, graphic = patch.statics[(patch.statics[:, :2] < side).all(1)].T
        graphics, kinds = np.unique(graphic, return_inverse=True)
        shapes = np.array([self._terrain.shape(each) for each in graphics.tolist()], np.int32).reshape(-1, 5)[kinds]
        statics = np.column_stack([y * side + x, z, shapes[:, (0, 1, 2, 4)]]).astype(np.int32)
        solid = statics[statics[:, 2:4].any(1)]
        return Relief(self._walkable[land], self._has_land[land], patch.z.astype(np.int16), solid)


def floors_of(relief: Relief) -> Floors:
    z, edge, low, top, ceiling = _by_storey(relief)
    storeys, size = z.shape[0], z.shape[1] - 2
    inner = np.s_[:, 1:-1, 1:-1]
    steps = np.full((len(OFFSETS), storeys, size, size), -1, np.int8)
    for way, (dx, dy) in enumerate(OFFSETS):
        least = np.full((storeys, size, size), _SKY, np.int16)
        for storey in range(storeys):  # of two that are as near, the lower wins
            there = np.s_[storey, 1 + dy : 1 + dy + size, 1 + dx : 1 + dx + size]
            gap = np.abs(z[there] - z[inner])
            fits = ceiling[there] >= np.maximum(low[inner], z[there]) + PERSON_HEIGHT
            better = fits & (edge[there] <= top[inner] + STEP_HEIGHT) & (gap < least)
            np.copyto(least, gap, where=better)
            steps[way][better] = storey
    steps[:, z[inner] == NOWHERE] = -1
    for way in range(1, len(OFFSETS), 2):
        steps[way][(steps[way - 1] < 0) | (steps[(way + 1) & 7] < 0)] = -1
    return Floors(z, steps)


def _by_storey(relief: Relief) -> Array:
    floors, solids = _floors_and_solids(relief)
    ceiling = _ceilings(floors, solids)
    usable = np.flatnonzero((ceiling >= floors[1] + PERSON_HEIGHT) & (abs(floors[1]) < -NOWHERE))
    rank = floors[0].astype(np.int64)
    for part in floors[1:]:
        rank = rank * _SKY + part
    order = usable[np.argsort(rank[usable], kind="stable")]
    tile, z, edge, low, top, ceiling = (each[order] for each in (*floors, ceiling))
    # Floors at one height are one: as easy to get on to as the easiest, and left from the highest.
    first = np.flatnonzero(np.diff(tile * 256 + z, prepend=-_SKY))
    last = np.append(first[1:], len(tile))[: len(first)] - 1
    tile = tile[first]
    count = np.arange(len(tile))
    storey = count - np.maximum.accumulate(np.where(np.diff(tile, prepend=-1), count, 0))
    layers = np.full((5, storey.max(initial=0) + 1, relief.walkable.size), NOWHERE, np.int16)
    layers[4] = -_SKY
    for layer, values in zip(layers, (z[first], edge[first], low[last], top[last], ceiling[first]), strict=True):
        layer[storey, tile] = values
    return layers.reshape(5, -1, *relief.walkable.shape)


def _floors_and_solids(relief: Relief) -> tuple[Array, Array]:
    """Rows of tile, z, edge, low and top; and rows of tile, bottom and top."""
    z = relief.z.astype(np.int32)
    corners = north, east, west, south = [each.ravel() for each in (z[:-1, :-1], z[:-1, 1:], z[1:, :-1], z[1:, 1:])]
    low, top = np.minimum.reduce(corners), np.maximum.reduce(corners)
    centre = np.where(abs(north - south) > abs(west - east), west + east, north + south) // 2
    land = np.stack([np.arange(len(low), dtype=np.int32), centre, low, low, top]).compress(relief.walkable.ravel(), 1)
    tile, base, blocks, surface, bridge, height = relief.statics.T
    feet = base + np.where(bridge, height // 2, height)
    under = np.maximum(base + np.minimum(height, STEP_HEIGHT), feet) < centre[tile]
    buried = relief.has_land.ravel()[tile] & under & (feet + PERSON_HEIGHT > low[tile])
    built = np.stack([tile, feet, np.where(bridge, base, feet), base, base + height])
    return np.hstack([land, built[:, (surface > blocks) & ~buried]]), np.stack([tile, base, feet])


def _ceilings(floors: Array, solids: Array) -> Array:
    """For each floor, the underside of the lowest thing that reaches above it."""
    tile, bottom, top = solids[:, np.argsort(solids[0], kind="stable")]
    by_tile = np.bincount(tile, minlength=floors[0].max(initial=0) + 1)
    start, counts = (np.cumsum(by_tile) - by_tile)[floors[0]], by_tile[floors[0]]
    floor = np.repeat(np.arange(floors.shape[1]), counts)
    solid = np.arange(len(floor)) + np.repeat(start - (np.cumsum(counts) - counts), counts)
    above = top[solid] > floors[1, floor]
    ceiling = np.full(floors.shape[1], _SKY)
    np.minimum.at(ceiling, floor[above], bottom[solid[above]])
    return ceiling
