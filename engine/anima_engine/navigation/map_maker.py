"""Prepares a map, district by district, and joins the districts up."""

import zlib

import msgspec
import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from anima_engine.base import progress
from anima_engine.base.cache import Cache
from anima_engine.navigation import districts
from anima_engine.navigation.districts import Outline
from anima_engine.navigation.map_format import SIDE, Corner, PackedMap, PackedWays, tiles_key
from anima_engine.terrain.floors import Relief, Reliefs, floors_of
from anima_engine.terrain.tiles import Array, Terrain

_KEPT_TOGETHER = 56


class MapMaker:
    def __init__(self, terrain: Terrain, cache: Cache) -> None:
        self._reliefs = Reliefs(terrain)
        self._cache = cache

    def whole(self, corners: list[Corner]) -> bytes:
        """Districts that look the same are prepared once, so after an edit to a sketch few are left to do."""
        marks = [self._reliefs.mark(*corner, SIDE) for corner in corners]
        known = self._cache.get_all(marks)
        packed = self._cache.get_all({each.decode() for each in known.values()})
        new = [each for each in zip(marks, corners, strict=True) if known.get(each[0], b"").decode() not in packed]
        starts = range(0, len(new), _KEPT_TOGETHER)
        for start in progress.track(starts, len(starts), "Preparing the map, once"):
            made: dict[str, bytes] = {}
            for mark, corner in new[start : start + _KEPT_TOGETHER]:
                relief = self._reliefs.of(*corner, SIDE)
                if (digest := relief.digest()) not in packed:
                    made.update(self._cache.get_all([digest]) or _made(digest, relief))
                    packed[digest] = made[digest]
                known[mark] = made[mark] = digest.encode()
            self._cache.put(made)
        digests = [known[mark].decode() for mark in marks]
        outlines = {each: Outline.unpacked(packed[each]) for each in set(digests)}
        return msgspec.msgpack.encode(_joined(corners, digests, [outlines[each] for each in digests]))

    def tiles(self, digest: str, corner: Corner) -> bytes:
        """Of a district that has dropped out of the cache."""
        made = dict(_made(digest, self._reliefs.of(*corner, SIDE)))
        self._cache.put(made)
        return made[tiles_key(digest)]


def _made(digest: str, relief: Relief) -> list[tuple[str, bytes]]:
    outline, tiles = districts.prepare(floors_of(relief))
    return [(digest, outline.packed()), (tiles_key(digest), zlib.compress(tiles, 1))]


def _joined(corners: list[Corner], digests: list[str], outlines: list[Outline]) -> PackedMap:
    firsts = np.cumsum([0, *(len(each.centres) for each in outlines)]).tolist()
    placed = list(zip(outlines, corners, firsts, strict=False))
    centres = np.vstack([each.centres + np.array([x, y, 0], np.int32) for each, (x, y), _ in placed])
    inner = np.vstack([each.inner + np.array([first, first, 0], np.int32) for each, _, first in placed])
    leaving = np.vstack([each.leaving + np.array([first, x, y, 0, 0], np.int32) for each, (x, y), first in placed])
    border = np.vstack([each.border + np.array([first, x, y, 0, 0], np.int32) for each, (x, y), first in placed])
    wanted, offered = (
        ((rows[:, 1].astype(np.int64) << 13) + rows[:, 2] << 8) + rows[:, 3] for rows in (leaving, border)
    )
    order = np.argsort(offered)
    match = order[np.searchsorted(offered[order], wanted) % max(len(order), 1)]
    met = offered[match] == wanted
    across = leaving[met, 0], border[match[met], 0], leaving[met, 4] + border[match[met], 4]
    ways = districts.cheapest(*np.hstack([inner.T, across]))
    backwards = ways[np.argsort(ways[:, 1], kind="stable")][:, (1, 0, 2)]
    islands = islands_of(len(centres), ways[:, 0], ways[:, 1])
    outbound, inbound = _packed_ways(ways, len(centres)), _packed_ways(backwards, len(centres))
    return PackedMap(digests, firsts, _packed(centres), outbound, inbound, _packed(islands))


def _packed_ways(ways: Array, pieces: int) -> PackedWays:
    starts = np.searchsorted(ways[:, 0], np.arange(pieces + 1))
    return PackedWays(_packed(starts), _packed(ways[:, 1]), _packed(ways[:, 2], "H"))


def _packed(numbers: Array, kind: str = "i") -> memoryview:
    return memoryview(numbers.astype(kind).tobytes())


def islands_of(pieces: int, origins: Array, targets: Array) -> Array:
    """For each piece, the first of those that can all be reached from one another."""
    ways = coo_array((np.ones(len(origins)), (origins, targets)), (pieces,) * 2)
    _, label = connected_components(ways, True, "strong")
    first: Array = np.unique(label, return_index=True)[1][label]
    return first
