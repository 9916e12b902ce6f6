"""What lives in an area, going by the ranges of the herds."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from statistics import fmean

from anima_engine.base.geometry import Area, around, distance_to, tiles_in
from anima_engine.game.combat_math import menace
from anima_engine.game.index import Game
from anima_engine.game.model import Herd

_RARE = 0.1  # fewer than this on average are not reckoned with
_NOTICED_TILES, TOLERABLE = 33 * 33, 5
_DOORSTEP = 20
_SQUARE_BITS = 8
_GROUND_SIDE, _FEWEST_PREY = 96, 4
_DEADLY = 60  # about what a new character can take


def range_of(herd: Herd) -> Area:
    return around(herd.at[0], herd.at[1], herd.range)


def _squares(area: Area) -> Iterator[tuple[int, int]]:
    west, north, east, south = (each >> _SQUARE_BITS for each in area)
    return tiles_in((west, north, east, south))


@lru_cache(2)
def _herds(game: Game) -> tuple[list[tuple[str, Herd]], dict[tuple[int, int], list[int]]]:
    """Each with its id; and for each square of the map, the numbers of those that reach into it."""
    herds = list(game.wildlife.items())
    by_square: dict[tuple[int, int], list[int]] = {}
    for number, (_, herd) in enumerate(herds):
        for square in _squares(range_of(herd)):
            by_square.setdefault(square, []).append(number)
    return herds, by_square


def herds_in(game: Game, area: Area) -> Iterator[tuple[str, Herd]]:
    """Those whose range reaches into an area, with their ids, in the order written."""
    herds, by_square = _herds(game)
    for number in sorted({number for square in _squares(area) for number in by_square.get(square, ())}):
        id, herd = herds[number]
        if distance_to(area, herd.at[0], herd.at[1]) <= herd.range:
            yield id, herd


def wildlife_in(game: Game, area: Area) -> list[tuple[str, float]]:
    """Each kind, with how many are there on average."""
    found = defaultdict[str, float](float)
    for _, herd in herds_in(game, area):
        west, north, east, south = range_of(herd)
        width, height = min(east, area[2]) - max(west, area[0]) + 1, min(south, area[3]) - max(north, area[1]) + 1
        for kind in herd.kinds:
            found[kind] += herd.count / len(herd.kinds) * (width * height) / (2 * herd.range + 1) ** 2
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
