"""Terrain from the client's own files, memory-mapped so that any number of characters share one copy."""

import hashlib
import mmap
import re
import struct
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import BinaryIO

import numpy as np

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.geometry import FACET_STRIDE, facet_at
from anima_engine.terrain.mapfiles import layout, uop
from anima_engine.terrain.mapfiles.client_data import TileData
from anima_engine.terrain.mapfiles.size import rows_of
from anima_engine.terrain.tiles import OFF_THE_MAP, Array, Patch, Shape

_BLOCKS_PER_CHUNK = uop.CHUNK_BYTES // layout.BLOCK_BYTES
_VOID = OFF_THE_MAP, 0
_GUTTER = 512  # just west of a facet is still asked of that facet
_ADVICE = "Point --maps at the folder of an Ultima Online client, or at one from `anima map export`."


class MapFiles:
    """Other facets than the usual one are opened when they are first asked about."""

    surveyed = True

    def __init__(self, folder: Path, facet: int) -> None:
        usual = _Facet(folder, facet)
        self.width, self.height = usual.width, usual.height
        self._tiledata = usual.tiledata
        self._facet = cache(lambda lane: _Facet(folder, facet_at(lane * FACET_STRIDE, facet)) if lane > 0 else usual)

    def _locate(self, x: int) -> tuple["_Facet", int]:
        lane, beyond = divmod(x + _GUTTER, FACET_STRIDE)
        return self._facet(lane), beyond - _GUTTER

    def land(self, x: int, y: int) -> tuple[int, int]:
        facet, x = self._locate(x)
        return facet.land(x, y)

    def statics(self, x: int, y: int) -> Sequence[tuple[int, int]]:
        facet, x = self._locate(x)
        return facet.statics(x, y)

    def patch(self, west: int, north: int, size: int) -> Patch:
        facet, west = self._locate(west)
        return facet.patch(west, north, size)

    def land_blocks(self, graphic: int) -> bool:
        return self._tiledata.land_blocks(graphic)

    def shape(self, graphic: int) -> Shape:
        flags, _, _, height, _ = self._tiledata.item(graphic)
        blocks, surface = bool(flags & layout.IMPASSABLE), bool(flags & layout.SURFACE)
        return Shape(blocks, surface, bool(flags & layout.BRIDGE), bool(flags & layout.DOOR), height)

    def layer(self, graphic: int) -> int:
        """Where a server puts such an item on someone who holds or wears it; 0 for nowhere."""
        return int(self._tiledata.item(graphic)[2])

    def mark(self, west: int, north: int, size: int) -> str:
        return hashlib.sha256(ascii([self.fingerprint(west + size), west, north, size]).encode()).hexdigest()

    def fingerprint(self, shift: int) -> str:
        return repr(self._locate(shift)[0].stamps)


class _Facet:
    def __init__(self, folder: Path, facet: int) -> None:
        self.stamps: list[tuple[str, int, int]] = []
        try:
            self._files = {path.name.lower(): path for path in folder.iterdir()}
        except OSError as error:
            raise AnimaError(f"Cannot open {folder}: {error.strerror}. {_ADVICE}") from None
        self._folder = folder
        # Older clients have no files for Trammel, and use Felucca's.
        facets = (facet, 0) if facet == 1 else (facet,)
        land = self._open_land(facets)
        self._index = self._open(*(f"staidx{each}.mul" for each in facets))[1]
        self._statics = self._open(*(f"statics{each}.mul" for each in facets))[1]
        name, data = self._open("tiledata.mul")
        self.tiledata = TileData(data)
        if len(data) <= self.tiledata.items_offset:
            raise self._damaged(name)
        width, self.height = self._measure(*land, facet)
        self.width = min(width, FACET_STRIDE - _GUTTER)
        self.stamps.append(("size", self.width, self.height))
        self._block_statics = lru_cache(4096)(self._read_block_statics)

    def _open(self, *names: str) -> tuple[str, mmap.mmap | bytes]:
        name = next((name for name in names if name in self._files), None)
        if name is None:
            raise AnimaError(f"{self._folder} has no {' or '.join(names[:2])}. {_ADVICE}")
        try:
            status = self._files[name].stat()
            self.stamps.append((str(self._files[name].resolve()), status.st_size, status.st_mtime_ns))
            with self._files[name].open("rb") as file:
                return name, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if file.read(1) else b""
        except OSError as error:
            raise AnimaError(f"Cannot read {self._files[name]}: {error.strerror}. {_ADVICE}") from None

    def _damaged(self, name: str) -> AnimaError:
        return AnimaError(f"{self._files[name]} is damaged or cut short. Copy it from the client again.")

    def _open_land(self, facets: tuple[int, ...]) -> tuple[str, int]:
        """Gives the file's name and how many blocks it has. Of the two forms, servers take the older."""
        names = {name: each for each in facets for name in (f"map{each}.mul", f"map{each}legacymul.uop")}
        name, self._land = self._open(*names)
        length = len(self._land)
        chunks = [(start, min(uop.CHUNK_BYTES, length - start)) for start in range(0, length, uop.CHUNK_BYTES)]
        if name.endswith(".uop"):
            try:
                chunks = uop.chunks(self._land, names[name])
            except (ValueError, struct.error):
                raise self._damaged(name) from None
        self._chunk_starts = [start for start, _ in chunks]
        if not (blocks := sum(length for _, length in chunks) // layout.BLOCK_BYTES):
            raise self._damaged(name)
        return name, blocks

    def _measure(self, name: str, blocks: int, facet: int) -> tuple[int, int]:
        note = f"map{facet}size.txt"
        if note in self._files:
            width, height = self._written_size(note)
            if width * height // 64 > blocks:
                raise AnimaError(f"{self._files[name]} is too small for the size in {note}. Correct one or the other.")
            return width, height
        # A container often has a spare block at its end.
        counts = {blocks, blocks - 1} if name.endswith(".uop") else {blocks}
        counts.add(len(self._index) // layout.INDEX_ENTRY.size)
        with self._files[name].open("rb") as file:
            rows = rows_of(partial(self._read_blocks, file), blocks, counts - {0}, layout.FACET_SIZES[facet][1] // 8)
        if not rows:
            raise AnimaError(
                f"{self._files[name]} is not of a usual size, and its ground does not show how high the map is. If "
                f"the file is cut short, copy it again. Otherwise make a file called {note} beside it, with the "
                "map's width and height in it, as in 6144 x 4096. `anima doctor` can ask the server for those."
            )
        if rows > blocks:
            raise self._damaged(name)
        return blocks // rows * 8, rows * 8

    def _written_size(self, note: str) -> tuple[int, int]:
        digits = bytes(self._open(note)[1][:200]).replace(b"\0", b"")  # Notepad may save it as UTF-16
        figures = [int(each) for each in re.findall(rb"[0-9]+", digits)]
        if len(figures) != 2 or any(each % 8 or not each for each in figures):
            raise AnimaError(
                f"{self._files[note]} must hold the map's width and height in tiles, as in 6144 x 4096. Each must "
                "divide by 8."
            )
        return figures[0], figures[1]

    def _read_blocks(self, file: BinaryIO, first: int, count: int) -> Array:
        """Not from the mapping, which would then count as memory in use."""
        parts, end = [], first + count
        while first < end:
            run = min(end - first, _BLOCKS_PER_CHUNK - first % _BLOCKS_PER_CHUNK)
            file.seek(self._start_of(first))
            parts.append(file.read(run * layout.BLOCK_BYTES))
            first += run
        return np.frombuffer(b"".join(parts), layout.BLOCKS)

    def _block(self, x: int, y: int) -> int | None:
        return (x >> 3) * (self.height >> 3) + (y >> 3) if 0 <= x < self.width and 0 <= y < self.height else None

    def _start_of(self, block: int) -> int:
        chunk, place = divmod(block, _BLOCKS_PER_CHUNK)
        return self._chunk_starts[chunk] + place * layout.BLOCK_BYTES

    def land(self, x: int, y: int) -> tuple[int, int]:
        block = self._block(x, y)
        if block is None:
            return _VOID
        offset = self._start_of(block) + 4 + 3 * ((y & 7) * 8 + (x & 7))
        graphic, z = layout.LAND_TILE.unpack_from(self._land, offset)
        return graphic, z

    def statics(self, x: int, y: int) -> Sequence[tuple[int, int]]:
        block = self._block(x, y)
        return () if block is None else self._block_statics(block).get((x & 7, y & 7), ())

    def _static_bytes(self, block: int) -> bytes:
        if (block + 1) * layout.INDEX_ENTRY.size > len(self._index):
            return b""
        offset, length, _ = layout.INDEX_ENTRY.unpack_from(self._index, block * layout.INDEX_ENTRY.size)
        data = self._statics[offset : offset + length] if offset >= 0 and length > 0 else b""
        return data[: len(data) - len(data) % layout.STATIC.size]

    def _read_block_statics(self, block: int) -> dict[tuple[int, int], list[tuple[int, int]]]:
        tiles: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for graphic, x, y, z, _ in layout.STATIC.iter_unpack(self._static_bytes(block)):
            tiles.setdefault((x, y), []).append((graphic, z))
        return tiles

    def patch(self, west: int, north: int, size: int) -> Patch:
        columns, rows = range(west & ~7, west + size, 8), range(north & ~7, north + size, 8)
        blocks = [self._block(x, y) for x in columns for y in rows]
        void = bytes(4) + layout.LAND_TILE.pack(*_VOID) * 64
        starts = [None if block is None else self._start_of(block) for block in blocks]
        data = b"".join([void if start is None else self._land[start : start + len(void)] for start in starts])
        tiles = np.frombuffer(data, layout.BLOCKS)["tiles"].reshape(len(columns), len(rows), 8, 8)
        tiles = tiles.transpose(1, 2, 0, 3).reshape(len(rows) * 8, -1)[north & 7 :, west & 7 :][:size, :size]
        lists = [b"" if block is None else self._static_bytes(block) for block in blocks]
        found = np.frombuffer(b"".join(lists), layout.STATICS)
        column, row = divmod(
            np.repeat(range(len(lists)), [len(each) // layout.STATICS.itemsize for each in lists]), len(rows)
        )
        x, y = column * 8 + found["x"] - (west & 7), row * 8 + found["y"] - (north & 7)
        inside = (x >= 0) & (x < size) & (y >= 0) & (y < size) & (found["x"] < 8) & (found["y"] < 8)
        return Patch(tiles["graphic"], tiles["z"], np.column_stack([x, y, found["z"], found["graphic"]])[inside])
