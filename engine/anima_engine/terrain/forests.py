"""What stands here and there on the sketch's open ground, such as the trees of a forest."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from anima_engine.base.geometry import Area
from anima_engine.game.index import Game
from anima_engine.terrain.country import WIDTH, Country


class Forests:
    """The regions of the country that have an `every`. Nothing grows where the ground is not open, nor in a glade."""

    def __init__(self, game: Game, is_open: Callable[[int, int], bool], wanted_bare: list[Area]) -> None:
        self._is_open = is_open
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
                inside = country.row(y)
                yield from ((x, static) for x in range(west + -west % every, min(east + 1, WIDTH), every) if inside[x])

    def _has_trees(self, area: Area) -> bool:
        west, north, east, south = area
        return any(any(self._planted(y, max(west, 0), east)) for y in range(north, south + 1))

    def _may_grow(self, x: int, y: int, glades: list[Area]) -> bool:
        return self._is_open(x, y) and not any(w <= x <= e and n <= y <= s for w, n, e, s in glades)

    def tree_at(self, x: int, y: int) -> int | None:
        """Its graphic."""
        for country, every, static in reversed(self._regions):
            if x % every == 0 == y % every and 0 <= x < WIDTH and country.row(y)[x]:
                return static if self._may_grow(x, y, self.glades) else None
        return None

    def _row(self, y: int) -> dict[int, int]:
        """The graphic of each tree, by its x."""
        glades = [each for each in self.glades if each[1] <= y <= each[3]]
        return {x: static for x, static in self._planted(y, 0, WIDTH) if self._may_grow(x, y, glades)}
