"""The ground as a picture."""

import numpy as np
from PIL import Image

from anima_engine.base.geometry import Area
from anima_engine.game.index import Game
from anima_engine.terrain.movement import VOID
from anima_engine.terrain.tiles import Array, Terrain

_PATCH = 256
_OPEN = (222, 230, 200)
_VOID = (40, 40, 48)
_CLIFF = (176, 168, 156)
_FLOOR = (226, 208, 176)
_WALL = (104, 92, 84)
_AT = {"mine": (150, 140, 132), "wood": (84, 140, 84), "shore": (160, 200, 228)}  # by where a resource is worked


def draw_ground(terrain: Terrain, game: Game, area: Area, most_pixels: int) -> Image.Image:
    """A pixel for each tile, or for every so many if it would be too large."""
    west, north, east, south = area
    every = 1 << ((max(east - west, south - north) // most_pixels).bit_length())
    rows = [
        np.hstack([_colours(terrain, game, x, y)[::every, ::every] for x in range(west, east + 1, _PATCH)])
        for y in range(north, south + 1, _PATCH)
    ]
    return Image.fromarray(np.vstack(rows)[: (south - north) // every + 1, : (east - west) // every + 1])


def _colours(terrain: Terrain, game: Game, west: int, north: int) -> Array:
    land, _, statics = terrain.patch(west, north, _PATCH)
    resources = game.resources.values()
    palette = np.zeros((0x10000, 3), np.uint8)
    for graphic in np.unique(land).tolist():
        plain = _VOID if graphic in VOID else _CLIFF if terrain.land_blocks(graphic) else _OPEN
        palette[graphic] = next(
            (_AT.get(each.found_at or "", plain) for each in resources if each.in_land(graphic)), plain
        )
    colours: Array = palette[land]
    for graphic in sorted(np.unique(statics[:, 3]).tolist(), key=lambda each: terrain.shape(each).surface):
        shape = terrain.shape(graphic)
        kinds = (_AT.get(each.found_at or "") for each in resources if each.in_static(graphic) and shape.blocks)
        if colour := next(kinds, None) or (_WALL if shape.blocks else _FLOOR if shape.surface else None):
            x, y, _, _ = statics[statics[:, 3] == graphic].T
            colours[y, x] = colour
    return colours
