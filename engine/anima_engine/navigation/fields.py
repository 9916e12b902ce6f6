"""What the searches over pieces have in common: the fields that they make, and what they count as near a danger."""

from bisect import bisect_left
from collections.abc import Sequence

from anima_engine.base.geometry import Area
from anima_engine.navigation.map_format import STEP

Way = tuple[int, int]  # from one piece to the next
Pieces = tuple[int, ...]

DANGER_TILES, DANGER_COST = 20, 300 * STEP  # for each piece whose middle is that near
PERIL_COST = 40 * STEP
COARSE_BITS = 3


class Field:
    """What it costs to get to one goal, from every piece within a limit. The pieces are in order."""

    def __init__(self, pieces: Sequence[int], costs: Sequence[int], limit: int) -> None:
        self._pieces, self._costs = pieces, costs
        self.limit = limit

    def __len__(self) -> int:
        return len(self._pieces)

    def get(self, piece: int) -> int | None:
        place = bisect_left(self._pieces, piece)
        return self._costs[place] if place < len(self._pieces) and self._pieces[place] == piece else None


def coarse_reach(area: Area) -> Area:
    """All that is near an area, counted in squares of a few tiles."""
    west, north = (max(each - DANGER_TILES, 0) >> COARSE_BITS for each in area[:2])
    east, south = (each + DANGER_TILES >> COARSE_BITS for each in area[2:])
    return west, north, east, south
