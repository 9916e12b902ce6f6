"""The heights of a sketch: a location above or below 0 stands on a hill or in a hollow of its own."""

from anima_engine.base.geometry import Area, distance_to, tiles_in

Hill = tuple[Area, int]  # and its height
PLATEAU = 8  # level ground round a location, before the land slopes back to 0 at one unit a tile
_SQUARE_BITS = 7


class Hills:
    def __init__(self, hills: list[Hill]) -> None:
        self.all = hills
        self._by_square: dict[tuple[int, int], list[Hill]] = {}
        self._by_block: dict[tuple[int, int], list[Hill]] = {}
        for area, z in hills:
            west, north = (each - PLATEAU - abs(z) >> _SQUARE_BITS for each in area[:2])
            east, south = (each + PLATEAU + abs(z) >> _SQUARE_BITS for each in area[2:])
            for square in tiles_in((west, north, east, south)):
                self._by_square.setdefault(square, []).append((area, z))

    def height(self, x: int, y: int) -> int:
        hills = self._by_block.get((x >> 3, y >> 3))
        if hills is None:
            near = self._by_square.get((x >> _SQUARE_BITS, y >> _SQUARE_BITS), ())
            hills = [(area, z) for area, z in near if distance_to(area, x, y) < 8 + PLATEAU + abs(z)]
            self._by_block[x >> 3, y >> 3] = hills
        if not hills:
            return 0
        highest = lowest = 0
        for area, z in hills:
            fall = max(distance_to(area, x, y) - PLATEAU, 0)
            highest, lowest = max(highest, z - fall), min(lowest, z + fall)
        return highest + lowest
