"""Made-up maps, with the stairs, bridges and caves that a sketch cannot have."""

import os
from pathlib import Path

import numpy as np
import pytest

from anima_engine.base.geometry import OFFSETS
from anima_engine.navigation.router import NO_HINDRANCES, Router
from anima_engine.terrain.mapfiles import layout
from anima_engine.terrain.mapfiles.reader import MapFiles
from anima_engine.terrain.movement import Ground

GRASS, WATER, ROCK, HOLE = 3, 0xA8, 556, 0x1AE
WALL, FLOOR, STAIR, TABLE, TREE, CAVE, FORGE, ANVIL = 0x80, 0x4A9, 0x721, 0xB90, 0xCD0, 0x53B, 0xFB1, 0xFAF
_BLOCKS, _SURFACE = layout.IMPASSABLE, layout.SURFACE
_ITEMS = {
    WALL: (_BLOCKS, 20),
    FLOOR: (_SURFACE, 0),
    STAIR: (_SURFACE | layout.BRIDGE, 5),
    TABLE: (_BLOCKS | _SURFACE, 6),
    TREE: (_BLOCKS, 20),
    CAVE: (_SURFACE, 0),
    FORGE: (_BLOCKS, 5),
    ANVIL: (_BLOCKS, 5),
}
SIZE = 384


class Island:
    """Level grass, `SIZE` tiles each way, in the north-west corner of a sea."""

    def __init__(self):
        self.land, self.z = np.full((4096, SIZE), WATER, np.uint16), np.zeros((4096, SIZE), np.int8)
        self.land[:SIZE] = GRASS
        self.statics = []

    def cover(self, graphic, west, north, east, south, z=0):
        self.land[north : south + 1, west : east + 1], self.z[north : south + 1, west : east + 1] = graphic, z
        return self

    def build(self, graphic, west, north, east=None, south=None, z=0):
        columns, rows = range(west, (east or west) + 1), range(north, (south or north) + 1)
        self.statics += [(x, y, z, graphic) for x in columns for y in rows]
        return self

    def stairs(self, x, y, dx, z=0):
        """Up by 20, in four tiles."""
        for step in range(4):
            self.build(STAIR, x + dx * step, y, z=z + 5 * step)
        return self

    def save(self, folder, facets=(1,)):
        folder.mkdir(parents=True, exist_ok=True)
        blocks = np.zeros((SIZE // 8, 512), layout.BLOCKS)
        for part, tiles in (("graphic", self.land), ("z", self.z)):
            blocks["tiles"][part] = tiles.reshape(512, 8, -1, 8).transpose(2, 0, 1, 3)
        by_block, index, statics = {}, np.full((blocks.size, 3), -1, "<i4"), b""
        for x, y, z, graphic in self.statics:
            by_block.setdefault((x >> 3) * 512 + (y >> 3), []).append(layout.STATIC.pack(graphic, x & 7, y & 7, z, 0))
        for block, records in by_block.items():
            index[block, :2] = len(statics), len(records) * layout.STATIC.size
            statics += b"".join(records)
        for facet in facets:
            for stem, data in (("map", blocks.tobytes()), ("staidx", index.tobytes()), ("statics", statics)):
                (folder / f"{stem}{facet}.mul").write_bytes(data)
            (folder / f"map{facet}size.txt").write_text(f"{SIZE} x 4096")
        tiledata = bytearray(layout.NEW_TILEDATA_BYTES)
        for graphic in (WATER, ROCK):
            layout.NEW_LAND.pack_into(tiledata, layout.record_offset(layout.NEW_LAND, graphic), _BLOCKS, b"")
        for graphic, (flags, height) in _ITEMS.items():
            offset = layout.items_offset(layout.NEW_LAND) + layout.record_offset(layout.NEW_ITEM, graphic)
            layout.NEW_ITEM.pack_into(tiledata, offset, flags, 0, 0, height, b"")
        (folder / "tiledata.mul").write_bytes(tiledata)
        return MapFiles(folder, 1)


def router_on(terrain, hops=()):
    return Router(Ground(terrain), [0], hops, {})


def walked(terrain, router, start, goal, known=NO_HINDRANCES):
    """The tiles of a journey, each step checked against the step rule. None if there is no way."""
    legs, ground, tiles = router.journey(start, goal, known), Ground(terrain), [start]
    for leg in legs or ():
        for direction in leg.steps:
            x, y, z = tiles[-1]
            z = ground.step(x, y, z, direction, known.obstacles)
            assert z is not None
            tiles.append((x + OFFSETS[direction][0], y + OFFSETS[direction][1], z))
        tiles += [ground.footing(*leg.hop.end)] if leg.hop else []
    return None if legs is None else tiles


def britannia():
    """Map files with the game's real outline. They are not part of the project."""
    if not (folder := os.environ.get("ANIMA_TEST_MAPS")):
        pytest.skip("needs map files of Britannia, named by ANIMA_TEST_MAPS")
    return Path(folder)
