"""Moongates, teleporters and dungeon entrances, as single hops from one spot to another."""

from itertools import permutations
from typing import NamedTuple

from anima_engine.base.geometry import Area, area_of, shift_of
from anima_engine.game.index import Game
from anima_engine.game.model import Link, Stop

Position = tuple[int, int, int]


class Hop(NamedTuple):
    link: str
    kind: str
    start: Position
    end: Position
    steps: int  # of walking, that it is taken to be worth
    item: str  # that is used. Without one, it is walked on to
    label: int | str | None  # of its end, in the item's menu
    area: Area  # all the tiles that set it off


def position_of(stop: Stop, game: Game) -> Position:
    x, y, z = (*stop.at, 0)[:3]
    return x + shift_of(stop.facet, game.server.facet), y, z


def hops_of(game: Game) -> list[Hop]:
    return [
        _hop(game, link, start, end)
        for _, link in sorted(game.links.items())
        for start, end in permutations(link.stops, 2)
        if not link.one_way or start is link.stops[0]
    ]


def _hop(game: Game, link: Link, start: Stop, end: Stop) -> Hop:
    here = position_of(start, game)
    west, north, east, south = area_of(start.area or start.at[:2] * 2)
    shift, steps = here[0] - start.at[0], max(link.costs_ms // game.movement.walk_ms, 1)
    area = west + shift, north, east + shift, south
    return Hop(link.id, link.kind, here, position_of(end, game), steps, link.use or "", end.label, area)
