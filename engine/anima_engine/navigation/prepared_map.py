"""The pieces of whole facets and the ways between them: prepared once for a terrain, and kept on disk."""

import hashlib
import zlib
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from struct import pack, unpack
from typing import TYPE_CHECKING

import msgspec

from anima_engine.base.cache import Cache
from anima_engine.navigation.map_format import SIDE, SIDE_BITS, TILE, PackedMap, PackedWays, tiles_key
from anima_engine.terrain.country import HEIGHT, WIDTH
from anima_engine.terrain.movement import Exits
from anima_engine.terrain.tiles import NOWHERE, Terrain

if TYPE_CHECKING:
    from anima_engine.navigation.map_maker import MapMaker

_MAKERS = "districts", "map_format", "map_maker", "prepared_map"
_CACHE = Cache("maps", made_by=("base/geometry.py", "terrain", *(f"navigation/{each}.py" for each in _MAKERS)))
_DISTRICTS_IN_MEMORY = 192
_STOREY_BYTES = SIDE * SIDE * TILE.size
_BYTE_ORDER = pack("i", 1)


@lru_cache(50_000)
def _exits(packed: bytes) -> Exits:
    return tuple(None if z == NOWHERE else z for z in unpack("8b", packed))


class Ways:
    def __init__(self, packed: PackedWays) -> None:
        self.starts = packed.starts.cast("i")
        self.others = packed.others.cast("i")
        self.costs = packed.costs.cast("H")

    def of(self, piece: int) -> Iterator[tuple[int, int]]:
        """The piece at the other end of each, and the cost."""
        first, last = self.starts[piece], self.starts[piece + 1]
        return zip(self.others[first:last], self.costs[first:last], strict=True)


class PreparedMap:
    """`shifts` are those of the facets to cover."""

    def __init__(self, terrain: Terrain, shifts: Sequence[int]) -> None:
        self._terrain = terrain
        width, height = max(WIDTH, terrain.width), max(HEIGHT, terrain.height)
        corners = [(shift + x, y) for shift in shifts for y in range(0, height, SIDE) for x in range(0, width, SIDE)]
        self._key = key_of(terrain, shifts)
        if not (data := _CACHE.get(self._key)):
            data = self._maker.whole(corners)
            _CACHE.put({self._key: data})
        packed = msgspec.msgpack.decode(data, type=PackedMap)
        self.centres = packed.centres.cast("i")
        self.outbound, self.inbound = Ways(packed.outbound), Ways(packed.inbound)
        self.islands = packed.islands.cast("i")  # on foot
        self._districts = {
            (x >> SIDE_BITS, y >> SIDE_BITS): entry
            for (x, y), entry in zip(corners, zip(packed.digests, packed.first_pieces, strict=False), strict=True)
        }
        self.district = lru_cache(_DISTRICTS_IN_MEMORY)(self._district)

    @cached_property
    def _maker(self) -> "MapMaker":
        from anima_engine.navigation.map_maker import MapMaker

        return MapMaker(self._terrain, _CACHE)

    def _district(self, column: int, row: int) -> tuple[bytes, int]:
        """Its tiles, and the number of its first piece."""
        if (column, row) not in self._districts:
            return b"", 0
        digest, first_piece = self._districts[column, row]
        tiles = _CACHE.get(tiles_key(digest)) or self._maker.tiles(digest, (column * SIDE, row * SIDE))
        return zlib.decompress(tiles), first_piece

    def centre(self, piece: int) -> tuple[int, int]:
        return self.centres[3 * piece], self.centres[3 * piece + 1]

    def floors(self, x: int, y: int) -> Iterator[tuple[int, int]]:
        """The height and the piece of each floor of a tile."""
        tiles, first_piece = self.district(x >> SIDE_BITS, y >> SIDE_BITS)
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
        tiles = self.district(x >> SIDE_BITS, y >> SIDE_BITS)[0]
        for offset in range(((y & (SIDE - 1)) << SIDE_BITS | x & (SIDE - 1)) * TILE.size, len(tiles), _STOREY_BYTES):
            height, _, exits = TILE.unpack_from(tiles, offset)
            if height == z:
                return _exits(exits)
        return None


def key_of(terrain: Terrain, shifts: Sequence[int]) -> str:
    facets = [(shift, terrain.fingerprint(shift)) for shift in shifts]
    return hashlib.sha256(ascii([facets, _BYTE_ORDER]).encode()).hexdigest()
