"""Works out how high a map is. No file says, and with a wrong height every column of blocks lands in the wrong place.

Ground runs on from a block into its eastern neighbour, which comes one column later in the file. So the right height
is the one at which the seams between blocks are no rougher than the ground inside them.
"""

from collections.abc import Callable, Collection
from math import inf
from typing import NamedTuple

import numpy as np

from anima_engine.terrain.mapfiles import layout
from anima_engine.terrain.tiles import Array

Read = Callable[[int, int], Array]  # so many blocks, from this one on

_FEWEST_ROWS, _MOST_ROWS = 8, 4096  # of blocks
_SAMPLES, _SAMPLE_BLOCKS = 64, 64
_LINES = (2, 5)  # of a block's eight
_VARIANTS = 8  # one kind of ground has several graphics, numbered in a row
_STEEPEST = 8
_LEAST_ROUGHNESS = 100
_MOST_MISFIT, _CLEARLY_WORSE = 2, 1.5


def rows_of(read: Read, blocks: int, counts: Collection[int], usual: int) -> int | None:
    """How many blocks there are in a column, or None if the files do not tell. `counts` are what the land and the
    statics index each give as the number of blocks in the map, and `usual` is the facet's own number of rows."""
    known = next((height // 8 for width, height in layout.KNOWN_SIZES if width * height // 64 in counts), None)
    if known and known < blocks and _misfit_of_a_sample(read, blocks, known) <= _MOST_MISFIT:
        return known
    whole = _Blocks.of(read(0, blocks))
    dividing = {rows for rows in range(_FEWEST_ROWS, _MOST_ROWS + 1) if any(count % rows == 0 for count in counts)}
    misfits = {rows: _misfit(whole.part(0, -rows), whole.part(rows)) for rows in {*dividing, usual} if rows < blocks}
    best = min(misfits.values(), default=inf)
    plausible = [rows for rows, misfit in misfits.items() if misfit <= min(_MOST_MISFIT, _CLEARLY_WORSE * max(best, 1))]
    if len(plausible) == 1:
        return plausible[0]
    return known if known in plausible or not plausible else None


class _Blocks(NamedTuple):
    """What matters of some blocks. Each edge is a few tiles, by graphic and height."""

    west: Array
    east: Array
    inside: Array  # how rough each block is

    @classmethod
    def of(cls, blocks: Array) -> "_Blocks":
        def column(x: int) -> Array:
            tiles = blocks["tiles"][:, _LINES, x]
            return np.stack([tiles["graphic"], tiles["z"]], axis=1, dtype=np.int32)

        return cls(column(0), column(7), (_roughness(column(1), column(2)) + _roughness(column(4), column(5))) / 2)

    def part(self, start: int, end: int | None = None) -> "_Blocks":
        return _Blocks(*(each[start:end] for each in self))


def _roughness(one: Array, other: Array) -> Array:
    """Of each block, between two columns of tiles."""
    gaps = abs(one - other)
    by_tile = np.where(gaps[:, 0] > _VARIANTS, _STEEPEST, np.minimum(gaps[:, 1], _STEEPEST))
    return np.asarray(by_tile.sum(axis=1))


def _misfit(here: _Blocks, beside: _Blocks) -> float:
    """About 1 for true neighbours. Ground that is too even shows nothing, and so fits nothing."""
    inside = float(here.inside.sum() + beside.inside.sum()) / 2
    return float(_roughness(here.east, beside.west).sum()) / inside if inside >= _LEAST_ROUGHNESS else inf


def _misfit_of_a_sample(read: Read, blocks: int, rows: int) -> float:
    """Spares a map of a known size from being read whole."""
    size = min(_SAMPLE_BLOCKS, blocks - rows)
    starts = [(blocks - rows - size) * number // _SAMPLES for number in range(_SAMPLES)]
    here, beside = (_Blocks.of(np.concatenate([read(start + shift, size) for start in starts])) for shift in (0, rows))
    return _misfit(here, beside)
