"""A* over the tiles of a short way, in slices, so that one detour never stalls other characters."""

from collections.abc import Callable, Collection, Generator
from heapq import heappop, heappush
from typing import NamedTuple

from anima_engine.base.geometry import OFFSETS, Area, distance_to
from anima_engine.navigation.links import Position
from anima_engine.terrain.movement import PERSON_HEIGHT, Exits, Ground, Obstacles, obstructed

NODES_PER_SLICE = 400
# A diagonal takes no longer than a straight step, and a turn a quarter of one. The small extra keeps routes straight.
_STRAIGHT = 20
_DIAGONAL = 21
_TURN = 5
BERTH, _RISK = 16, 30  # a step costs this much more for each tile by which it comes nearer to a danger
# Overestimating the way left trades a few percent of length for a far smaller search.
_GREED = 30
_ASIDES = 8
# For each facing, and last for none: the eight ways on, with their offsets and costs.
_WAYS = [
    [(way, *OFFSETS[way], (_DIAGONAL if way & 1 else _STRAIGHT) + (0 if way == facing else _TURN)) for way in range(8)]
    for facing in range(9)
]

# On the level, a sharper turn only leads where the tile before led sooner.
_ONWARD = [
    [each for each in ways if facing == 8 or (each[0] - facing) % 8 in ((0, 1, 7) if facing & 1 else (0, 1, 2, 6, 7))]
    for facing, ways in enumerate(_WAYS)
]

Route = tuple[int, ...]  # directions


class Found(NamedTuple):
    steps: Route
    end: Position


class Goal(NamedTuple):
    """Anywhere in an area, on the floor at `z` if that is given, from where all of `sees` are in sight."""

    area: Area
    z: int | None = None
    sees: tuple[tuple[int, int], ...] = ()

    @classmethod
    def near(cls, x: int, y: int, reach: int, z: int | None = None, in_sight: bool = False) -> "Goal":
        return cls((x - reach, y - reach, x + reach, y + reach), z, ((x, y),) if in_sight else ())

    def also(self, other: "Goal") -> "Goal":
        a, b = self.area, other.area
        area = max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])
        return Goal(area, self.z, self.sees + other.sees)

    def holds(self, ground: Ground, x: int, y: int, z: int) -> bool:
        west, north, east, south = self.area
        if not (west <= x <= east and north <= y <= south):
            return False
        if self.z is not None and abs(z - self.z) > PERSON_HEIGHT:
            return False
        for to_x, to_y in self.sees:  # noqa: SIM110 (a generator costs more than the test itself)
            if not ground.in_sight(x, y, z, to_x, to_y):
                return False
        return True


def beside_if_taken(ground: Ground, goal: Goal, obstacles: Obstacles) -> Goal:
    """Widens a goal of one tile on which nobody can stand."""
    x, y, east, south = goal.area
    if (x, y) == (east, south) and ((x, y) in obstacles or ground.stand(x, y, goal.z or 0) is None):
        return goal._replace(area=(x - 1, y - 1, x + 1, y + 1))
    return goal


def beeline(
    ground: Ground, start: Position, goal: Goal, obstacles: Obstacles, dangers: Collection[tuple[int, int]]
) -> Found | None:
    """The way to a goal with no search, if there is nothing in between that one step aside does not pass."""
    (x, y, z), steps = start, list[int]()
    west, north, east, south = goal.area
    asides_left = _ASIDES
    berths = _berths(start, goal.area, dangers)
    while not goal.holds(ground, x, y, z):
        offset = (x < west) - (x > east), (y < north) - (y > south)
        if offset == (0, 0):
            return None
        ahead = OFFSETS.index(offset)
        for way in (ahead, ahead + 1 & 7, ahead - 1 & 7)[: 3 if asides_left else 1]:
            if (landing := ground.step(x, y, z, way, obstacles)) is not None:
                break
        else:
            return None
        asides_left -= way != ahead
        x, y = x + OFFSETS[way][0], y + OFFSETS[way][1]
        z = landing
        steps.append(way)
        if berths and any(abs(x - at_x) < berth > abs(y - at_y) for at_x, at_y, berth in berths):
            return None
    return Found(tuple(steps), (x, y, z))


def search(
    exits: Callable[[int, int, int], Exits],
    start: Position,
    area: Area,
    arrived: Callable[[int, int, int], bool],
    aim: Area,
    obstacles: Obstacles,
    refused: Collection[tuple[int, int, int]],
    dangers: Collection[tuple[int, int]],
    most_nodes: int,
) -> Generator[None, None, tuple[Found | None, int]]:
    """To a tile of `area` where it has `arrived`, heading for the area `aim`. Yields after each slice of work, and
    gives their number too.

    `refused` holds steps not to try, as (x, y, direction). It gives `dangers` a wide berth, but none wider than they
    have at the start and at the end: a cost that no way avoids would only spread the search.
    """
    west, north, east, south = aim
    if west > east or north > south:
        return None, 0
    beside_obstacle = {(x + dx, y + dy) for x, y in obstacles for dx, dy in OFFSETS}
    risk_at = _risks(_berths(start, aim, dangers))
    best: dict[Position, tuple[int, Position, int]] = {start: (0, start, -1)}  # cost, parent, direction
    frontier = [(0, start)]
    done: set[Position] = set()
    while frontier and len(done) < most_nodes:
        here = heappop(frontier)[1]
        if here in done:
            continue
        x, y, z = here
        if area[0] <= x <= area[2] and area[1] <= y <= area[3] and arrived(x, y, z):
            return Found(_route(best, start, here), here), len(done) // NODES_PER_SLICE
        done.add(here)
        if len(done) % NODES_PER_SLICE == 0:
            yield
        cost, parent, facing = best[here]
        crowded, landings = (x, y) in beside_obstacle, exits(x, y, z)
        is_plain = not (refused or crowded) and parent[2] == z and landings.count(z) + landings.count(None) == 8
        for way, east_by, south_by, step_cost in (_ONWARD if is_plain else _WAYS)[facing]:
            landing = landings[way]
            if landing is None or (crowded and obstructed(x, y, landing, way, obstacles)):
                continue
            to_x, to_y = x + east_by, y + south_by
            there = to_x, to_y, landing
            total, known = cost + step_cost, best.get(there)
            if (known and (known[0] <= total or there in done)) or (refused and (x, y, way) in refused):
                continue
            if dangers:
                total += risk_at(to_x, to_y)
                if known and known[0] <= total:
                    continue
            dx = west - to_x if to_x < west else to_x - east if to_x > east else 0
            dy = north - to_y if to_y < north else to_y - south if to_y > south else 0
            best[there] = total, here, way
            heappush(frontier, (total + (dx * _GREED + dy * 4 if dx > dy else dy * _GREED + dx * 4), there))
    return None, len(done) // NODES_PER_SLICE


def _berths(start: Position, aim: Area, dangers: Collection[tuple[int, int]]) -> list[tuple[int, int, int]]:
    here = *start[:2], *start[:2]
    return [(x, y, min(BERTH, distance_to(aim, x, y), distance_to(here, x, y))) for x, y in dangers]


def _risks(berths: list[tuple[int, int, int]]) -> Callable[[int, int], int]:
    """What a step onto a tile costs more. Few of a hunter's many dangers matter to any one column."""
    by_column: dict[int, list[tuple[int, int, int]]] = {}

    def risk_at(x: int, y: int) -> int:
        if x not in by_column:
            by_column[x] = [(dx, at_y, berth) for at_x, at_y, berth in berths if (dx := abs(x - at_x)) < berth]
        nearer = 0
        for dx, at_y, berth in by_column[x]:
            if (dy := abs(y - at_y)) < berth:
                nearer += berth - (dx if dx > dy else dy)
        return _RISK * nearer

    return risk_at


def _route(best: dict[Position, tuple[int, Position, int]], start: Position, end: Position) -> Route:
    directions = []
    while end != start:
        _, end, direction = best[end]
        directions.append(direction)
    return tuple(reversed(directions))
