"""Terrain drawn from the locations, for when there are no map files."""

from collections.abc import Iterator, Mapping, Sequence

from anima_engine.base.geometry import Area, area_of, distance_to
from anima_engine.game.index import Game
from anima_engine.plan.places import Location, SketchShape
from anima_engine.terrain.tiles import Shape

# Level ground round a location, before the land slopes back to 0 at one unit a tile.
_PLATEAU = 8
_NO_SHAPE = Shape()


def tiles_of(shape: SketchShape) -> Iterator[tuple[int, int]]:
    west, north, east, south = area_of(shape.area)
    gaps = {(gap[0], gap[1]) for gap in shape.gaps}
    for x in range(west, east + 1, shape.every or 1):
        for y in range(north, south + 1, shape.every or 1):
            if (not shape.outline or x in (west, east) or y in (north, south)) and (x, y) not in gaps:
                yield x, y


class Sketch:
    surveyed = False
    width, height = 7168, 4096

    def __init__(self, game: Game, locations: Mapping[str, Location]) -> None:
        self.default_land: int = game.ground[game.server.ground].land or 0
        self.blocking_land = {kind.land for kind in game.ground.values() if kind.blocks and kind.land is not None}
        self.shapes = {
            kind.static: Shape(blocks=kind.blocks, surface=not kind.blocks, height=kind.height)
            for kind in game.ground.values()
            if kind.static is not None
        }
        for item in game.items.values():
            if item.door:
                self.shapes.update(dict.fromkeys(item.graphics, Shape(blocks=True, door=True, height=20)))
            elif item.blocks:
                self.shapes.update(dict.fromkeys(item.graphics, Shape(blocks=True, height=5)))
        self._land: dict[tuple[int, int], int] = {}
        self._statics: dict[tuple[int, int], list[int]] = {}
        self._hills: list[tuple[Area, int]] = []
        self._hills_by_block: dict[tuple[int, int], list[tuple[Area, int]]] = {}
        for location in locations.values():
            self._draw(game, location)

    def _draw(self, game: Game, location: Location) -> None:
        x, y, *z = location.at
        if z and z[0]:
            self._hills.append((area_of(location.area or (x, y, x, y)), z[0]))
        for shape in location.sketch:
            kind = game.ground[shape.ground]
            for tile in tiles_of(shape):
                if kind.land is not None:
                    self._land[tile] = kind.land
                if kind.static is not None:
                    self._statics.setdefault(tile, []).append(kind.static)

    def drawn_blocks(self) -> set[tuple[int, int]]:
        """The 8x8 blocks that are not plain, level land."""
        blocks = {(x >> 3, y >> 3) for x, y in (*self._land, *self._statics)}
        for (west, north, east, south), z in self._hills:
            reach = _PLATEAU + abs(z)
            columns = range(max(west - reach, 0) >> 3, (min(east + reach, self.width - 1) >> 3) + 1)
            rows = range(max(north - reach, 0) >> 3, (min(south + reach, self.height - 1) >> 3) + 1)
            blocks.update((column, row) for column in columns for row in rows)
        return blocks

    def _z(self, x: int, y: int) -> int:
        block = x >> 3, y >> 3
        hills = self._hills_by_block.get(block)
        if hills is None:
            hills = [(area, z) for area, z in self._hills if distance_to(area, x, y) < _PLATEAU + abs(z) + 8]
            self._hills_by_block[block] = hills
        if not hills:
            return 0
        highest = lowest = 0
        for area, z in hills:
            fall = max(distance_to(area, x, y) - _PLATEAU, 0)
            highest, lowest = max(highest, z - fall), min(lowest, z + fall)
        return highest + lowest

    def land(self, x: int, y: int) -> tuple[int, int]:
        return self._land.get((x, y), self.default_land), self._z(x, y)

    def statics(self, x: int, y: int) -> Sequence[tuple[int, int]]:
        graphics = self._statics.get((x, y))
        return [(graphic, self._z(x, y)) for graphic in graphics] if graphics else ()

    def land_blocks(self, graphic: int) -> bool:
        return graphic in self.blocking_land

    def shape(self, graphic: int) -> Shape:
        return self.shapes.get(graphic, _NO_SHAPE)
