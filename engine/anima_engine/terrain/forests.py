"""What stands here and there on the sketch's open ground, such as the trees of a forest."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import compress, repeat

from anima_engine.base.geometry import Area
from anima_engine.game.index import Game
from anima_engine.terrain.country import WIDTH, Country


class Forests:
    """The regions of the country that have an `every`. Nothing grows in a glade, nor where `open_row` has a zero."""

    def __init__(self, game: Game, open_row: Callable[[int], bytearray], wanted_bare: list[Area]) -> None:
        self._open_row = open_row
        self._room = lru_cache(1024)(self._room_in)
        self._regions = [
            (Country([region]), region.every, static)
            for region in game.country.values()
            if region.every and (static := game.ground[region.ground].static) is not None
        ]
        # Only those that make a difference, so that most edits to a location leave the prepared map as it is.
        self.glades = [area for area in wanted_bare if self._has_trees(area)]
        self.row = lru_cache(1024)(self._row)

    def _planted(self, y: int, west: int, east: int) -> Iterator[tuple[int, int]]:
        for country, every, static in self._regions:
            if y % every == 0:
                xs = range(west + -west % every, min(east + 1, WIDTH), every)
                if xs and 1 in (inside := country.row(y)[xs.start : xs.stop : every]):
                    yield from zip(compress(xs, inside), repeat(static))

    def _has_trees(self, area: Area) -> bool:
        west, north, east, south = area
        return any(any(self._planted(y, max(west, 0), east)) for y in range(north, south + 1))

    def _room_in(self, y: int) -> bytearray:
        """Zero where no tree may grow."""
        room = self._open_row(y)
        for west, north, east, south in self.glades:
            if north <= y <= south:
                glade = slice(max(west, 0), east + 1)
                room[glade] = bytes(len(room[glade]))
        return room

    def tree_at(self, x: int, y: int) -> int | None:
        """Its graphic."""
        for country, every, static in reversed(self._regions):
            if x % every == 0 == y % every and 0 <= x < WIDTH and country.row(y)[x]:
                return static if self._room(y)[x] else None
        return None

    def _row(self, y: int) -> dict[int, int]:
        """The graphic of each tree, by its x."""
        room = self._room(y)
        return {x: static for x, static in self._planted(y, 0, WIDTH) if room[x]}
