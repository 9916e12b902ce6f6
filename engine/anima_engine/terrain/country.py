"""The land under the sketches: coasts, rivers, bridges and mountains, as polygons."""

from collections.abc import Iterator
from functools import lru_cache

from anima_engine.game.model import Region

WIDTH, HEIGHT = 7168, 4096
_BAND_BITS = 5

_Edge = tuple[int, int, int, int, int]  # its polygon's number, then its northern end and its southern


def corners(outline: str) -> list[tuple[int, int]]:
    numbers = [int(each) for each in outline.replace(",", " ").split()]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


class Country:
    """A tile is 0 for the usual ground, or else one more than its place in `grounds`."""

    def __init__(self, regions: list[Region]) -> None:
        self.grounds = sorted({region.ground for region in regions})
        self._fills: list[bytes] = []
        self._bands: dict[int, list[_Edge]] = {}
        for region in sorted(regions, key=lambda each: (each.layer, each.id)):
            for outline in region.outlines:
                for edge in self._edges(corners(outline)):
                    for band in range(edge[2] >> _BAND_BITS, (min(edge[4], HEIGHT) >> _BAND_BITS) + 1):
                        self._bands.setdefault(band, []).append(edge)
                self._fills.append(bytes([self.grounds.index(region.ground) + 1]))
        self.row = lru_cache(512)(self._paint)

    def _edges(self, points: list[tuple[int, int]]) -> Iterator[_Edge]:
        for one, other in zip(points, [*points[1:], points[0]], strict=True):
            if one[1] != other[1]:
                upper, lower = (one, other) if one[1] < other[1] else (other, one)
                yield len(self._fills), *upper, *lower

    def _paint(self, y: int) -> bytearray:
        """In whole numbers, so that every machine draws the same tiles."""
        row = bytearray(WIDTH)
        crossings = sorted(
            (polygon, min(x1 + (x2 - x1) * (y - y1) // (y2 - y1), WIDTH))
            for polygon, x1, y1, x2, y2 in self._bands.get(y >> _BAND_BITS, ())
            if y1 <= y < y2
        )
        for (polygon, west), (_, east) in zip(crossings[::2], crossings[1::2], strict=True):
            row[west:east] = self._fills[polygon] * (east - west)
        return row
