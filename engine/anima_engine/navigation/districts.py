"""Prepares one square of the map for the search over long distances.

The square is cut into cells. A *piece* is the part of a cell within which one can walk anywhere, so a cell with a wall
through it has two, and so has one with an upper floor. Far journeys are planned from piece to piece.
"""

import zlib
from typing import NamedTuple

import msgspec
import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from anima_engine.base.geometry import OFFSETS
from anima_engine.navigation.map_format import CELL_BITS, SIDE, STEP, TILE_FIELDS
from anima_engine.terrain.floors import Floors
from anima_engine.terrain.tiles import NOWHERE, Array

_EAST, _WEST = OFFSETS.index((1, 0)), OFFSETS.index((-1, 0))
_Y, _X = np.indices((SIDE, SIDE), np.int32).reshape(2, -1)
_CELL = (_Y >> CELL_BITS) * SIDE + (_X >> CELL_BITS)
_ON_EDGE = (_X % (SIDE - 1) == 0) | (_Y % (SIDE - 1) == 0)


class Outline(NamedTuple):
    """How a district's pieces meet. Coordinates count from its corner."""

    centres: Array  # x, y, z
    inner: Array  # from which piece, to which, and the cost
    leaving: Array  # from which piece, to which x, y and z beyond the edge, and the cost so far
    border: Array  # each tile along the edge: its piece, x, y and z, and the cost from there on

    def packed(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode([each.astype("<i4").tobytes() for each in self]), 1)

    @classmethod
    def unpacked(cls, data: bytes) -> "Outline":
        parts = zip(msgspec.msgpack.decode(zlib.decompress(data)), (3, 3, 5, 5), strict=True)
        return cls(*(np.frombuffer(part, "<i4").reshape(-1, width) for part, width in parts))


def prepare(floors: Floors) -> tuple[Outline, bytes]:
    """Its outline, and a `TILE` for each storey, row and column."""
    z = floors.z[:, 1:-1, 1:-1].ravel()
    piece, centre = _pieces(floors, z != NOWHERE)
    x, y = np.resize(_X, len(z)), np.resize(_Y, len(z))
    own_centre = np.append(centre, 0)[piece]
    across, down = abs(x - x[own_centre]), abs(y - y[own_centre])
    cost = STEP * np.maximum(across, down) + np.minimum(across, down)
    tiles = np.zeros(len(z), TILE_FIELDS)
    tiles["z"], tiles["piece"] = z, piece
    pieces, costs = _framed(piece), _framed(cost)
    inner, leaving = [], []
    for way, (dx, dy) in enumerate(OFFSETS):
        tiles["exits"][:, way] = to_z = _landed(floors, way, floors.z, NOWHERE)
        to = _landed(floors, way, pieces, -1)
        crossing = np.flatnonzero((to != piece) & (to >= 0))
        onward = _landed(floors, way, costs, 0)[crossing]
        inner.append((piece[crossing], to[crossing], cost[crossing] + STEP + onward))
        out = np.flatnonzero((to < 0) & (to_z != NOWHERE))
        leaving.append((piece[out], x[out] + dx, y[out] + dy, to_z[out], cost[out] + STEP))
    edge = np.flatnonzero((z != NOWHERE) & np.resize(_ON_EDGE, len(z)))
    return Outline(
        np.column_stack([x[centre], y[centre], z[centre]]),
        cheapest(*np.hstack(inner)),
        np.hstack(leaving).T,
        np.column_stack([each[edge] for each in (piece, x, y, z, cost)]),
    ), tiles.tobytes()


def _framed(values: Array) -> Array:
    """By storey, row and column, with a margin of -1."""
    framed = np.full((len(values) // (SIDE * SIDE), SIDE + 2, SIDE + 2), -1, np.int32)
    framed[:, 1:-1, 1:-1] = values.reshape(-1, SIDE, SIDE)
    return framed


def _landed(floors: Floors, way: int, values: Array, otherwise: int) -> Array:
    """For each floor, the value of the one on which a step that way lands."""
    dx, dy = OFFSETS[way]
    landed = np.full(floors.steps[way].shape, otherwise, values.dtype)
    for storey, layer in enumerate(values[:, 1 + dy : 1 + dy + SIDE, 1 + dx : 1 + dx + SIDE]):
        np.copyto(landed, layer, where=floors.steps[way] == storey)
    return landed.ravel()


def _pieces(floors: Floors, standing: Array) -> tuple[Array, Array]:
    """The piece of each floor, or -1; and the floor nearest the middle of each piece."""
    # A run of tiles that are open both ways along a row counts as one, which leaves little to search.
    own = np.arange(len(floors.z))[:, None, None]
    east, west = ((floors.steps[way] == own).ravel() for way in (_EAST, _WEST))
    run = np.cumsum(~(west & np.roll(east, 1)) | (np.resize(_X, len(east)) % (1 << CELL_BITS) == 0), dtype=np.int32) - 1
    cell = np.resize(_CELL, len(run))
    runs = _framed(run)
    pairs = []
    for way in range(0, len(OFFSETS), 2):
        to = _landed(floors, way, runs, -1)
        is_new = np.diff(to, prepend=-1) | np.diff(run, prepend=-1) != 0
        taken = np.flatnonzero(is_new & (to >= 0) & (to != run) & (_landed(floors, way, _framed(cell), -1) == cell))
        pairs.append((run[taken], to[taken]))
    origins, targets = np.hstack(pairs)
    steps = coo_array((np.ones(len(origins)), (origins, targets)), (run[-1] + 1,) * 2)
    tile = np.flatnonzero(standing)
    label = connected_components(steps, connection="strong")[1][run[tile]]
    x, y = tile % SIDE, tile // SIDE % SIDE
    size = np.bincount(label)
    middle_x, middle_y = (np.bincount(label, each).astype(np.int64) // np.maximum(size, 1) for each in (x, y))
    nearest = np.full(len(size), np.iinfo(np.int64).max)
    np.minimum.at(nearest, label, ((x - middle_x[label]) ** 2 + (y - middle_y[label]) ** 2) * len(run) + tile)
    centre = np.sort(nearest[size > 0] % len(run))  # so that the numbers do not depend on the library's
    piece = np.full(len(run), -1, np.int32)
    piece[tile] = np.searchsorted(centre, nearest % len(run))[label]
    return piece, centre


def cheapest(origin: Array, target: Array, cost: Array) -> Array:
    """Rows of origin, target and cost: one for each pair, in order."""
    ways = np.sort((origin.astype(np.int64) << 23 | target) << 16 | np.minimum(cost, 0xFFFF))
    ways = ways[np.diff(ways >> 16, prepend=-1) != 0]
    return np.column_stack([ways >> 39, ways >> 16 & (1 << 23) - 1, ways & 0xFFFF])
