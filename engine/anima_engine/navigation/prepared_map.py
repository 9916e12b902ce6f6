"""The pieces of whole facets and the ways between them: prepared once for a terrain, and kept on disk."""

import hashlib
import zlib
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from struct import unpack

import msgspec
import numpy as np

from anima_engine.base import progress
from anima_engine.base.cache import Cache
from anima_engine.navigation import districts
from anima_engine.navigation.districts import SIDE, SIDE_BITS, TILE, TILES, Outline
from anima_engine.terrain.country import HEIGHT, WIDTH
from anima_engine.terrain.floors import NOWHERE, Relief, Reliefs, floors_of
from anima_engine.terrain.movement import Exits
from anima_engine.terrain.tiles import Array, Terrain

_VERSION = 1  # of the step rule and of what is kept
_CACHE = Cache(f"maps-{_VERSION}")
_DISTRICTS_IN_MEMORY, _KEPT_TOGETHER = 96, 56
_STOREY_BYTES = SIDE * SIDE * TILE.size

Corner = tuple[int, int]


class _Kept(msgspec.Struct):
    digests: list[str]  # of each district
    first_pieces: list[int]
    centres: bytes
    ways: bytes
    inbound: bytes
    islands: bytes


@lru_cache(50_000)
def _exits(packed: bytes) -> Exits:
    return tuple(None if z == NOWHERE else z for z in unpack("8b", packed))


class PreparedMap:
    """`shifts` are those of the facets to cover."""

    def __init__(self, terrain: Terrain, shifts: Sequence[int]) -> None:
        self._terrain = terrain
        width, height = max(WIDTH, terrain.width), max(HEIGHT, terrain.height)
        self._corners = [
            (shift + x, y) for shift in shifts for y in range(0, height, SIDE) for x in range(0, width, SIDE)
        ]
        self._key = key = key_of(terrain, shifts)
        data = _CACHE.get(key) or self._prepare(key)
        kept = msgspec.msgpack.decode(data, type=_Kept)
        self.centres = np.frombuffer(kept.centres, "<i4").reshape(-1, 3)
        self.ways = np.frombuffer(kept.ways, "<i4").reshape(3, -1)  # from which piece, to which, and the cost
        self.inbound = np.frombuffer(kept.inbound, "<i4")  # the ways again, in the order of where they lead
        self.islands = np.frombuffer(kept.islands, "<i4")  # on foot
        self._districts = {
            (x >> SIDE_BITS, y >> SIDE_BITS): entry
            for (x, y), entry in zip(self._corners, zip(kept.digests, kept.first_pieces, strict=False), strict=True)
        }
        self._tiles = lru_cache(_DISTRICTS_IN_MEMORY)(self._read_tiles)

    @cached_property
    def _reliefs(self) -> Reliefs:
        return Reliefs(self._terrain)

    def _prepare(self, key: str) -> bytes:
        """Districts that look the same are prepared once, so after an edit to a sketch few are left to do."""
        marks = [self._reliefs.mark(*corner, SIDE) for corner in self._corners]
        known = _CACHE.get_all(marks)
        packed = _CACHE.get_all({each.decode() for each in known.values()})
        new = [
            each for each in zip(marks, self._corners, strict=True) if known.get(each[0], b"").decode() not in packed
        ]
        starts = range(0, len(new), _KEPT_TOGETHER)
        for start in progress.track(starts, len(starts), "Preparing the map, once"):
            made: dict[str, bytes] = {}
            for mark, corner in new[start : start + _KEPT_TOGETHER]:
                relief = self._reliefs.of(*corner, SIDE)
                if (digest := relief.digest()) not in packed:
                    made.update(_CACHE.get_all([digest]) or _made(digest, relief))
                    packed[digest] = made[digest]
                known[mark] = made[mark] = digest.encode()
            _CACHE.put(made)
        digests = [known[mark].decode() for mark in marks]
        outlines = {each: Outline.unpacked(packed[each]) for each in set(digests)}
        data = msgspec.msgpack.encode(_joined(self._corners, digests, [outlines[each] for each in digests]))
        _CACHE.put({key: data})
        return data

    def _read_tiles(self, column: int, row: int) -> tuple[bytes, int]:
        if (column, row) not in self._districts:
            return b"", 0
        digest, first_piece = self._districts[column, row]
        key = f"{digest} tiles"
        if not (found := _CACHE.get_all([key])):
            _CACHE.put(found := dict(_made(digest, self._reliefs.of(column * SIDE, row * SIDE, SIDE))))
        return zlib.decompress(found[key]), first_piece

    def floors(self, x: int, y: int) -> Iterator[tuple[int, int]]:
        """The height and the piece of each floor of a tile."""
        tiles, first_piece = self._tiles(x >> SIDE_BITS, y >> SIDE_BITS)
        for offset in range(((y & (SIDE - 1)) << SIDE_BITS | x & (SIDE - 1)) * TILE.size, len(tiles), _STOREY_BYTES):
            z, piece, _ = TILE.unpack_from(tiles, offset)
            if z == NOWHERE:
                return
            yield z, first_piece + piece

    def piece_at(self, x: int, y: int, z: int) -> int | None:
        """Of the floor nearest to that height."""
        return min(self.floors(x, y), key=lambda floor: abs(floor[0] - z), default=(0, None))[1]

    def pieces_at(self, spots: Sequence[tuple[int, int, int]]) -> list[int | None]:
        """For spots all over the map. It is kept, since it would mean reading as many districts in every run."""
        key = hashlib.sha256(ascii([self._key, spots]).encode()).hexdigest()
        if not (found := _CACHE.get_all([key])):
            _CACHE.put(found := {key: msgspec.msgpack.encode([self.piece_at(*spot) for spot in spots])})
        return msgspec.msgpack.decode(found[key], type=list[int | None])

    def exits(self, x: int, y: int, z: int) -> Exits | None:
        """As `Ground.exits` has them, only sooner. None where there is no floor at that height."""
        tiles = self._tiles(x >> SIDE_BITS, y >> SIDE_BITS)[0]
        for offset in range(((y & (SIDE - 1)) << SIDE_BITS | x & (SIDE - 1)) * TILE.size, len(tiles), _STOREY_BYTES):
            height, _, exits = TILE.unpack_from(tiles, offset)
            if height == z:
                return _exits(exits)
        return None

    def district(self, column: int, row: int) -> tuple[Array, Array]:
        """By storey, row and column: the heights, and the pieces, with -1 for none."""
        data, first_piece = self._tiles(column, row)
        tiles = np.frombuffer(data, TILES).reshape(-1, SIDE, SIDE)
        return tiles["z"], np.where(tiles["z"] == NOWHERE, -1, tiles["piece"].astype(np.int32) + first_piece)


def key_of(terrain: Terrain, shifts: Sequence[int]) -> str:
    return hashlib.sha256(ascii([(shift, terrain.fingerprint(shift)) for shift in shifts]).encode()).hexdigest()


def _made(digest: str, relief: Relief) -> list[tuple[str, bytes]]:
    outline, tiles = districts.prepare(floors_of(relief))
    return [(digest, outline.packed()), (f"{digest} tiles", zlib.compress(tiles, 1))]


def _joined(corners: list[Corner], digests: list[str], outlines: list[Outline]) -> _Kept:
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
    arrays = centres, ways.T, np.argsort(ways[:, 1], kind="stable"), islands_of(len(centres), ways[:, 0], ways[:, 1])
    return _Kept(digests, firsts, *(each.astype("<i4").tobytes() for each in arrays))


def islands_of(pieces: int, origins: Array, targets: Array) -> Array:
    """For each piece, the first of those that can all be reached from one another."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    ways = coo_array((np.ones(len(origins)), (origins, targets)), (pieces,) * 2)
    _, label = connected_components(ways, True, "strong")
    first: Array = np.unique(label, return_index=True)[1][label]
    return first
