"""What lives in an area, going by the ranges of the herds."""

from collections import defaultdict
from functools import lru_cache
from statistics import fmean

import numpy as np

from anima_engine.base.geometry import Area, around, tiles_in
from anima_engine.game.combat_math import menace
from anima_engine.game.index import Game
from anima_engine.game.model import Herd
from anima_engine.terrain.tiles import Array

_RARE = 0.1  # fewer than this on average are not reckoned with
_NOTICED_TILES, TOLERABLE = 33 * 33, 5
_DOORSTEP = 20
_GROUND_SIDE, _FEWEST_PREY = 96, 4
_DEADLY = 60  # about what a new character can take


def range_of(herd: Herd) -> Area:
    return around(herd.at[0], herd.at[1], herd.range)


@lru_cache(2)
def _herds(game: Game) -> tuple[list[Herd], Array]:
    herds = list(game.wildlife.values())
    return herds, np.array([range_of(each) for each in herds], np.int64).reshape(-1, 4)


def wildlife_in(game: Game, area: Area) -> list[tuple[str, float]]:
    """Each kind, with how many are there on average."""
    (herds, ranges), found = _herds(game), defaultdict[str, float](float)
    overlap = (np.minimum(ranges[:, 2:], area[2:]) - np.maximum(ranges[:, :2], area[:2]) + 1).clip(0).prod(1)
    for index in np.flatnonzero(overlap):
        herd = herds[index]
        for kind in herd.kinds:
            found[kind] += herd.count / len(herd.kinds) * int(overlap[index]) / (2 * herd.range + 1) ** 2
    return [(kind, round(count, 2)) for kind, count in sorted(found.items()) if count >= _RARE]


def share_in_sight(area: Area) -> float:
    """How much of an area notices someone who stands in it."""
    west, north, east, south = area
    return min(_NOTICED_TILES / ((east - west + 1) * (south - north + 1)), 1)


def threat_in(game: Game, area: Area) -> float:
    """The harm that those who would notice a visitor could do."""
    kinds = ((game.creatures[kind], count) for kind, count in wildlife_in(game, area))
    return share_in_sight(area) * sum(menace(kind) * count for kind, count in kinds if kind.hostile)


@lru_cache(20_000)
def is_calm(game: Game, area: Area) -> bool:
    west, north, east, south = area
    return threat_in(game, (west - _DOORSTEP, north - _DOORSTEP, east + _DOORSTEP, south + _DOORSTEP)) < TOLERABLE


@lru_cache(64)
def hunting_grounds_in(game: Game, area: Area) -> list[Area]:
    """The squares of open country that are calm, and have enough game to be worth a hunter's while."""

    def prey_in(square: Area) -> float:
        return sum(count for kind, count in wildlife_in(game, square) if game.creatures[kind].carves)

    west, north, east, south = (each // _GROUND_SIDE for each in area)
    corners = ((column * _GROUND_SIDE, row * _GROUND_SIDE) for column, row in tiles_in((west, north, east, south)))
    squares = ((x, y, x + _GROUND_SIDE - 1, y + _GROUND_SIDE - 1) for x, y in corners)
    return [each for each in squares if prey_in(each) >= _FEWEST_PREY and is_calm(game, each)]


def lairs_of(game: Game) -> list[Area]:
    """Ranges that are worth a detour."""
    threat = {id: menace(kind) if kind.hostile else 0 for id, kind in game.creatures.items()}
    return [
        range_of(herd)
        for herd in game.wildlife.values()
        if herd.count * fmean(threat[kind] for kind in herd.kinds) > _DEADLY
    ]
