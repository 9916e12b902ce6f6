"""Terrain drawn from the country and the locations, for when there are no map files."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import msgspec

from anima_engine.base.geometry import FACET_STRIDE, Area, area_of, shift_of
from anima_engine.base.latest import keep_latest
from anima_engine.game.index import Game
from anima_engine.plan.places import Location, SketchShape
from anima_engine.terrain.country import HEIGHT, WIDTH, Country
from anima_engine.terrain.forests import Forests
from anima_engine.terrain.hills import Hill, Hills
from anima_engine.terrain.movement import Ground
from anima_engine.terrain.tiles import OFF_THE_MAP, Patch, Shape

if TYPE_CHECKING:
    from anima_engine.terrain.sketch_patches import SketchPatches

_NO_SHAPE = Shape()
_SKETCHES_KEPT = 3
_CLEARING = 12  # the country is coarse, so a place that it puts in the sea or the rock gets this much land round it
BRITANNIA = (0, 1)  # the facets that the country describes


def tiles_of(shape: SketchShape) -> Iterator[tuple[int, int]]:
    west, north, east, south = area_of(shape.area)
    gaps = {(gap[0], gap[1]) for gap in shape.gaps}
    for x in range(west, east + 1, shape.every or 1):
        for y in range(north, south + 1, shape.every or 1):
            if (not shape.outline or x in (west, east) or y in (north, south)) and (x, y) not in gaps:
                yield x, y


def _spots(game: Game, locations: Mapping[str, Location]) -> Iterator[list[list[int]]]:
    """For each place, the points that must be on land."""
    for location in locations.values():
        yield [location.at, *(each.at for each in location.fixtures), *(each.at for each in location.vendors)]
    for link in game.links.values():
        yield from ([[stop.at[0] + shift_of(stop.facet, game.server.facet), stop.at[1]]] for stop in link.stops)


def _occupied(game: Game, locations: Mapping[str, Location]) -> Iterator[Area]:
    """Where no forest may put a tree."""
    yield from ((x, y, x, y) for spots in _spots(game, locations) for x, y, *_ in spots)
    for location in locations.values():
        yield from (area_of(area) for area in (location.area, *(shape.area for shape in location.sketch)) if area)


def _hills(locations: Mapping[str, Location]) -> Iterator[Hill]:
    for location in locations.values():
        x, y, *z = location.at
        if z and z[0]:
            yield area_of(location.area or (x, y, x, y)), z[0]


class Sketch:
    surveyed = False
    width, height = WIDTH, HEIGHT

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
        self._hills = Hills(list(_hills(locations)))
        self._country = Country([region for region in game.country.values() if not region.every])
        self._lands = [self.default_land, *(game.ground[each].land or 0 for each in self._country.grounds)]
        self._drawn_shifts = {shift_of(facet, game.server.facet) for facet in BRITANNIA}
        self._clearings = [area for spots in _spots(game, locations) if (area := self._clearing(spots))]
        self._cleared_rows = {y for _, north, _, south in self._clearings for y in range(north, south + 1)}
        self._row = lru_cache(1024)(self._paint)
        for location in locations.values():
            self._draw(game, location)
        drawn = [location.sketch for location in locations.values() if location.sketch]
        self._is_open = bytes(land not in self.blocking_land for land in self._lands).ljust(256)
        self._forests = Forests(game, self._open_row, list(_occupied(game, locations)))
        # An item that has the graphic of a kind of ground gives that its own shape.
        built = [self.shapes[kind.static] for kind in game.ground.values() if kind.static is not None]
        self._country_digest = _digest_of(game, built)
        self._digest = _digest_of(game, built, drawn, self._hills.all, self._clearings, self._forests.glades)

    def _open_row(self, y: int) -> bytearray:
        """Forests are drawn on the facet that is played on, and no other."""
        return self._row(0, y).translate(self._is_open) if 0 in self._drawn_shifts else bytearray(WIDTH)

    def _clearing(self, spots: list[list[int]]) -> Area | None:
        rows = ((self._country_row(x - x % FACET_STRIDE, y), x % FACET_STRIDE) for x, y, *_ in spots)
        if not any(x < WIDTH and self._lands[row[x]] in self.blocking_land for row, x in rows):
            return None
        xs, ys = [spot[0] for spot in spots], [spot[1] for spot in spots]
        return min(xs) - _CLEARING, min(ys) - _CLEARING, max(xs) + _CLEARING, max(ys) + _CLEARING

    def _country_row(self, shift: int, y: int) -> bytearray:
        return self._country.row(y) if shift in self._drawn_shifts else bytearray(WIDTH)

    def _paint(self, shift: int, y: int) -> bytearray:
        row = self._country_row(shift, y)
        if y in self._cleared_rows:
            row = row.copy()
            for west, north, east, south in self._clearings:
                first, last = max(west - shift, 0), min(east - shift + 1, WIDTH)
                if north <= y <= south and first < last:
                    row[first:last] = bytes(last - first)
        return row

    def _draw(self, game: Game, location: Location) -> None:
        for shape in location.sketch:
            kind = game.ground[shape.ground]
            for tile in tiles_of(shape):
                if kind.land is not None:
                    self._land[tile] = kind.land
                if kind.static is not None:
                    self._statics.setdefault(tile, []).append(kind.static)

    def land(self, x: int, y: int) -> tuple[int, int]:
        along = x % FACET_STRIDE
        if along >= WIDTH or not 0 <= y < HEIGHT:
            return OFF_THE_MAP, 0
        drawn = self._land.get((x, y))
        return self._lands[self._row(x - along, y)[along]] if drawn is None else drawn, self._hills.height(x, y)

    @cached_property
    def _patches(self) -> "SketchPatches":
        from anima_engine.terrain.sketch_patches import SketchPatches

        drawn = self._land, self._statics, self._hills.all, self._clearings
        return SketchPatches(self._row, self._lands, *drawn, self._forests)

    def patch(self, west: int, north: int, size: int) -> Patch:
        return self._patches.patch(west, north, size)

    def fingerprint(self, shift: int) -> str:
        return self._digest

    def mark(self, west: int, north: int, size: int) -> str:
        return f"{self._country_digest[:32]} {self._patches.digest(west, north, size)[:32]} {west} {north} {size}"

    def land_blocks(self, graphic: int) -> bool:
        return graphic in self.blocking_land

    def shape(self, graphic: int) -> Shape:
        return self.shapes.get(graphic, _NO_SHAPE)

    def statics(self, x: int, y: int) -> Sequence[tuple[int, int]]:
        tree = self._forests.tree_at(x, y)
        graphics = self._statics.get((x, y)) if tree is None else [tree]
        return [(graphic, self._hills.height(x, y)) for graphic in graphics] if graphics else ()


def _digest_of(game: Game, *more: object) -> str:
    parts = game.country, game.ground, game.server.ground, game.server.facet, *more
    return hashlib.sha256(msgspec.json.encode(parts, enc_hook=int)).hexdigest()


_last_drawn: dict[str, Ground] = {}


def sketched_ground(game: Game, locations: Mapping[str, Location]) -> Ground:
    """One run after another stands on the same ground, which then need not be drawn again."""
    solid = [(item.graphics, item.door) for item in game.items.values() if item.door or item.blocks]
    drawn = [(each.area, each.sketch) for each in locations.values()]
    key = _digest_of(game, solid, drawn, list(_spots(game, locations)))
    return keep_latest(_last_drawn, key, _last_drawn.get(key) or Ground(Sketch(game, locations)), _SKETCHES_KEPT)
