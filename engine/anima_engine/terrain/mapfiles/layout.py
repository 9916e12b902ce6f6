"""How the client's map files are laid out. Everything in them is little-endian."""

from struct import Struct

import numpy as np

# Width and height in tiles.
FACET_SIZES = ((7168, 4096), (7168, 4096), (2304, 1600), (2560, 2048), (1448, 1448), (1280, 4096))
KNOWN_SIZES = (*FACET_SIZES, (6144, 4096))  # older files for the first two are narrower
BLOCK_BYTES = 196  # 4 ignored, then 8x8 land tiles, row by row. Blocks run column by column.
LAND_TILE = Struct("<Hb")  # graphic, z
INDEX_ENTRY = Struct("<iii")  # offset or -1, length, ignored
STATIC = Struct("<HBBbH")  # graphic, x and y in the block, z, hue

# The same, for many at once.
BLOCKS = np.dtype([("ignored", "<u4"), ("tiles", [("graphic", "<u2"), ("z", "i1")], (8, 8))])
STATICS = np.dtype([("graphic", "<u2"), ("x", "u1"), ("y", "u1"), ("z", "i1"), ("hue", "<u2")])

# tiledata.mul: land records, then item records, in groups of 32 behind 4 ignored bytes.
LAND_RECORDS = 16_384
NEW_LAND, NEW_ITEM = Struct("<Q2x20s"), Struct("<QBB10xB20s")  # flags, then for an item weight, layer, height; name
OLD_LAND, OLD_ITEM = Struct("<I2x20s"), Struct("<IBB10xB20s")
NEW_TILEDATA_BYTES = 3_188_736
IMPASSABLE = 0x40
WET = 0x80
SURFACE = 0x200
BRIDGE = 0x400
STACKS = 0x800
DOOR = 0x20000000


def record_offset(record: Struct, number: int) -> int:
    return (number // 32 + 1) * 4 + number * record.size


def items_offset(land: Struct) -> int:
    return record_offset(land, LAND_RECORDS) - 4
