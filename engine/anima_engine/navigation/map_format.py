"""How a prepared map is laid out. Making one takes numpy and scipy, but reading one takes neither."""

from struct import Struct

import msgspec

SIDE_BITS, CELL_BITS = 7, 4
SIDE = 1 << SIDE_BITS  # of a district
STEP = 10  # what a step costs between pieces. The last digit prefers the straighter of two ways
TILE = Struct("<bH8s")  # height, piece, and the height after a step in each direction
TILE_FIELDS = [("z", "i1"), ("piece", "<u2"), ("exits", "8i1")]  # the same, as numpy has it

Corner = tuple[int, int]


class PackedWays(msgspec.Struct):
    """All the ways between pieces, sorted by the piece at one end, and then by that at the other."""

    starts: memoryview  # where each piece's begin in the other two, and last of all where they end
    others: memoryview
    costs: memoryview  # of two bytes each


class PackedMap(msgspec.Struct):
    """Numbers have four bytes, in the machine's own order."""

    digests: list[str]  # of each district
    first_pieces: list[int]
    centres: memoryview  # x, y and z of each piece
    outbound: PackedWays
    inbound: PackedWays
    islands: memoryview  # on foot


def tiles_key(digest: str) -> str:
    """Under which a district's tiles are cached: a `TILE` for each storey, row and column."""
    return f"{digest} tiles"
