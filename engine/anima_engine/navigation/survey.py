"""Finds work on the map: where a resource lies within reach of ground that can be walked to."""

from collections.abc import Iterator
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from anima_engine.base.geometry import Area, distance_to, tiles_in
from anima_engine.game.index import Game
from anima_engine.game.work import Resource
from anima_engine.navigation.atlas import Atlas, Place, Tile
from anima_engine.navigation.links import Position
from anima_engine.navigation.map_format import SIDE, SIDE_BITS, TILE_FIELDS
from anima_engine.navigation.pathfinding import Goal
from anima_engine.navigation.router import Router
from anima_engine.terrain.tiles import NOWHERE, Array

_SITE = 64  # tiles each way, at most
_FEWEST_CELLS = 3
_LUCK = 0.5  # the share of a worker's tries that bring something


class Site(NamedTuple):
    at: Position
    area: Area
    workers: float  # who can work it without pause before it gives out

    def as_place(self, tag: str) -> Place:
        id = f"found_{tag}_{self.at[0]}_{self.at[1]}"
        return Place(id, *self.at, self.area, "", frozenset((tag,)), (), room=self.workers)


def workers_on(cells: int, resource: Resource, game: Game) -> float:
    regrown = cells * fmean(resource.stock) / fmean(resource.refill_ms)
    taken = _LUCK * resource.amount / (resource.takes_ms + game.pacing.between_actions_ms)
    return max(round(regrown / taken, 1), 0.1)


@lru_cache(64)
def sites_near(atlas: Atlas, router: Router, resource_id: str, start: Position, area: Area) -> list[Site]:
    """Those in an area to which there is a way from `start`."""
    game, piece = atlas.game, router.piece_under(*start)
    if piece is None:
        return []
    resource, reached = game.resources[resource_id], np.append(router.network.far.reached_from(piece), False)
    sites = []
    for column, row in _districts(area):
        heights, pieces = _floors(router, column, row)
        standing = np.logical_or.reduce(reached[pieces])
        if not standing.any():
            continue
        west, north = column * SIDE, row * SIDE
        holds = _holding(atlas, resource, west, north)
        for x, y in tiles_in((0, 0, SIDE // _SITE - 1, SIDE // _SITE - 1)):
            part = np.s_[y * _SITE : (y + 1) * _SITE, x * _SITE : (x + 1) * _SITE]
            if found := _site(holds[part], standing[part], west + x * _SITE, north + y * _SITE, resource):
                (at_x, at_y), bounds, cells = found
                floors = np.s_[:, at_y - north, at_x - west]
                z = int(heights[floors][reached[pieces[floors]]][0])
                sites.append(Site((at_x, at_y, z), bounds, workers_on(cells, resource, game)))
    return [site for site in sites if not distance_to(area, *site.at[:2])]


def _districts(area: Area) -> Iterator[tuple[int, int]]:
    west, north, east, south = (max(each, 0) >> SIDE_BITS for each in area)
    return tiles_in((west, north, east, south))


def _floors(router: Router, column: int, row: int) -> tuple[Array, Array]:
    """Of a district, by storey, row and column: the heights, and the pieces, with -1 for none."""
    data, first_piece = router.map.district(column, row)
    tiles = np.frombuffer(data, TILE_FIELDS).reshape(-1, SIDE, SIDE)
    return tiles["z"], np.where(tiles["z"] == NOWHERE, -1, tiles["piece"].astype(np.int32) + first_piece)


def _holding(atlas: Atlas, resource: Resource, west: int, north: int) -> Array:
    land, _, statics = atlas.ground.terrain.patch(west, north, SIDE)
    holds = np.isin(land, [each for each in np.unique(land).tolist() if resource.in_land(each)])
    wanted = [each for each in np.unique(statics[:, 3]).tolist() if resource.in_static(each)]
    x, y, _, _ = statics[np.isin(statics[:, 3], wanted)].T
    holds[y, x] = True
    return holds


def _within(mask: Array, reach: int) -> Array:
    from scipy.ndimage import maximum_filter

    grown: Array = maximum_filter(mask, 2 * reach + 1, mode="constant")
    return grown


def _site(
    holds: Array, standing: Array, west: int, north: int, resource: Resource
) -> tuple[tuple[int, int], Area, int] | None:
    """Where to stand, the area, and how many of the resource's cells it has."""
    deposits = holds & _within(standing, resource.reach)
    y, x = np.nonzero(deposits)
    cells = len(np.unique((x + west) // resource.cell[0] * SIDE * SIDE + (y + north) // resource.cell[1]))
    if cells < _FEWEST_CELLS:
        return None
    stand_y, stand_x = np.nonzero(standing & _within(deposits, resource.reach))
    best = np.argmin((stand_x - x.sum() // len(x)) ** 2 + (stand_y - y.sum() // len(y)) ** 2)
    xs, ys = np.append(x, stand_x) + west, np.append(y, stand_y) + north
    bounds = int(xs.min()), int(ys.min()), int(xs.max()), int(ys.max())
    return (int(stand_x[best]) + west, int(stand_y[best]) + north), bounds, cells


def stations_near(atlas: Atlas, router: Router, start: Position, area: Area) -> Iterator[tuple[str, Tile]]:
    """Forges and the like that are part of the map, and that can be walked up to."""
    game = atlas.game
    named = (name for each in game.interactions.values() for name in (each.on, *each.near))
    kinds = {name for name in named if any(game.items[id].blocks for id in game.members.get(name, ()))}
    items = {graphic: id for kind in sorted(kinds) for id in game.members[kind] for graphic in game.items[id].graphics}
    for column, row in _districts(area):
        statics = atlas.ground.terrain.patch(column * SIDE, row * SIDE, SIDE).statics
        for x, y, z, graphic in sorted(statics[np.isin(statics[:, 3], list(items))].tolist()):
            tile = Tile(column * SIDE + x, row * SIDE + y, z, graphic)
            if not distance_to(area, *tile[:2]) and router.reaches(start, Goal.near(*tile[:2], 1, z)):
                yield items[graphic], tile
