"""A sketch, a whole square at a time: for preparing its map, surveying it and drawing it."""

import hashlib
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from anima_engine.base.geometry import FACET_STRIDE, Area, distance_to
from anima_engine.terrain.country import HEIGHT, WIDTH
from anima_engine.terrain.forests import Forests
from anima_engine.terrain.hills import PLATEAU, Hill
from anima_engine.terrain.tiles import OFF_THE_MAP, Array, Patch


class SketchPatches:
    """`row` gives each tile's place in `lands`. `land` and `statics` are what is drawn over that."""

    def __init__(
        self,
        row: Callable[[int, int], bytearray],
        lands: Sequence[int],
        land: Mapping[tuple[int, int], int],
        statics: Mapping[tuple[int, int], Sequence[int]],
        hills: Sequence[Hill],
        clearings: Sequence[Area],
        forests: Forests,
    ) -> None:
        self._row = row
        self._lands = lands
        self._hills = hills
        self._forests = forests
        drawn = sorted((*tile, graphic) for tile, graphic in land.items())
        built = sorted((*tile, graphic) for tile, graphics in statics.items() for graphic in graphics)
        self._drawn = [np.array(rows, np.int32).reshape(-1, 3) for rows in (drawn, built)]
        listed = [*((*area, z) for area, z in hills), *((*area, 0) for area in (*clearings, *forests.glades))]
        self._features = rows = np.array(listed, np.int32).reshape(-1, 5)
        self._reaches = (rows[:, :4] + np.outer(PLATEAU + abs(rows[:, 4]), (-1, -1, 1, 1))).T.copy()

    def patch(self, west: int, north: int, size: int) -> Patch:
        shift = (west + size) // FACET_STRIDE * FACET_STRIDE
        first, last = max(west - shift, 0), min(west - shift + size, WIDTH)
        rows = range(max(north, 0), min(north + size, HEIGHT))
        land, z = np.full((size, size), OFF_THE_MAP, np.uint16), np.zeros((size, size), np.int16)
        if rows and first < last:
            kinds = np.frombuffer(b"".join([self._row(shift, y)[first:last] for y in rows]), np.uint8)
            on_map = np.s_[rows[0] - north : rows[-1] + 1 - north, first + shift - west : last + shift - west]
            land[on_map] = np.array(self._lands, np.uint16)[kinds].reshape(len(rows), -1)
            z[on_map] = self._heights(west, north, size)[on_map]
        drawn, statics = (_within(each, west, north, size) for each in self._drawn)
        land[drawn[:, 1], drawn[:, 0]] = drawn[:, 2]
        trees = [
            (x - west, y - north, tree)
            for y in (rows if shift == 0 else ())
            for x, tree in self._forests.row(y).items()
            if first <= x < last
        ]
        x, y, graphic = np.vstack([statics, np.array(trees, np.int32).reshape(-1, 3)]).T
        return Patch(land, z, np.column_stack([x, y, z[y, x], graphic]))

    def _heights(self, west: int, north: int, size: int) -> Array:
        highest, lowest = np.zeros((2, size, size), np.int16)
        for area, z in self._hills:
            if distance_to(area, west + size // 2, north + size // 2) <= size // 2 + PLATEAU + abs(z):
                y, x = np.ogrid[north : north + size, west : west + size]
                gap = np.maximum(np.maximum(area[0] - x, x - area[2]), np.maximum(area[1] - y, y - area[3]))
                fall = np.maximum(gap - PLATEAU, 0)
                highest, lowest = np.maximum(highest, z - fall), np.minimum(lowest, z + fall)
        heights: Array = highest + lowest
        return heights

    def digest(self, west: int, north: int, size: int) -> str:
        """Of all that the locations add to a square: what they draw, and the hills, clearings and glades in reach."""
        first_x, first_y, last_x, last_y = self._reaches
        is_near = (first_x <= west + size) & (last_x >= west) & (first_y <= north + size) & (last_y >= north)
        parts = self._features[is_near], *(_within(each, west, north, size) for each in self._drawn)
        return hashlib.sha256(b"/".join(each.tobytes() for each in parts)).hexdigest()


def _within(rows: Array, west: int, north: int, size: int) -> Array:
    """Of rows that are sorted and start with x and y: those in a square, counted from its corner."""
    first, last = np.searchsorted(rows[:, 0], (west, west + size))
    rows = rows[first:last] - (west, north, 0)
    inside: Array = rows[(rows[:, 1] >= 0) & (rows[:, 1] < size)]
    return inside
