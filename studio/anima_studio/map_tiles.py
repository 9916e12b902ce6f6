"""The ground, in the square pictures that a map pans over."""

import threading
from collections.abc import Callable
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image

from anima_engine.base.geometry import FACET_STRIDE, FACETS
from anima_engine.game.index import Game
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.model import Plan
from anima_engine.terrain.mapfiles import maps_in
from anima_engine.terrain.picture import draw_ground
from anima_engine.terrain.tiles import Terrain

_SIDE, _FURTHEST_OUT = 256, 3


class GroundTiles:
    def __init__(self, plan: Callable[[], Plan], maps: Path | None) -> None:
        self._plan = plan
        self._maps = maps
        self._lock = threading.Lock()
        self._drawn = lru_cache(2_000)(self._draw)

    @cached_property
    def _world(self) -> tuple[Terrain, Game]:
        plan = self._plan()
        game = Game(plan.game)
        return Atlas(game, plan.locations, maps_in(self._maps, game.server.facet)).ground.terrain, game

    def size(self) -> tuple[int, int]:
        with self._lock:
            return self._world[0].width, self._world[0].height

    def tile(self, out: int, x: int, y: int) -> bytes:
        """Each step `out` doubles the ground that it shows."""
        with self._lock:
            return self._drawn(min(out, _FURTHEST_OUT), x, y)

    def _draw(self, out: int, x: int, y: int) -> bytes:
        (terrain, game), side = self._world, _SIDE << out
        west, north = x * side, y * side
        picture = Image.new("RGBA", (_SIDE, _SIDE))
        if west % FACET_STRIDE < terrain.width and west < FACETS * FACET_STRIDE and north < terrain.height:
            picture = draw_ground(terrain, game, (west, north, west + side - 1, north + side - 1), _SIDE)
        picture.save(file := BytesIO(), "PNG")
        return file.getvalue()
