"""Directions, areas and distances on the grid of tiles."""

from collections.abc import Iterator, Sequence
from itertools import product

# Directions count clockwise from north, as the game's do.
OFFSETS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
FACETS = 6
FACET_STRIDE = 8192

Area = tuple[int, int, int, int]  # west, north, east, south; all included


def area_of(corners: Sequence[int]) -> Area:
    x1, y1, x2, y2 = corners
    return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)


def distance_to(area: Area, x: int, y: int) -> int:
    """In steps, as the game counts them: a diagonal is one."""
    west, north, east, south = area
    dx = west - x if x < west else x - east if x > east else 0
    dy = north - y if y < north else y - south if y > south else 0
    return dx if dx > dy else dy


def direction_to(dx: int, dy: int) -> int:
    """The direction that best faces an offset."""
    east, south = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
    if abs(dx) >= 3 * abs(dy):
        south = 0
    elif abs(dy) >= 3 * abs(dx):
        east = 0
    return OFFSETS.index((east, south)) if east or south else 0


def shift_of(facet: int | None, usual: int) -> int:
    """What to add to an x on some facet. Facets are thought of as lying side by side, the usual one first."""
    return 0 if facet is None else (facet - usual) % FACETS * FACET_STRIDE


def facet_at(x: int, usual: int) -> int:
    return (usual + x // FACET_STRIDE) % FACETS


def around(x: int, y: int, reach: int) -> Area:
    return x - reach, y - reach, x + reach, y + reach


def tiles_in(area: Area) -> Iterator[tuple[int, int]]:
    return product(range(area[0], area[2] + 1), range(area[1], area[3] + 1))


def tiles_along(x: int, y: int, directions: Sequence[int]) -> list[tuple[int, int]]:
    """The first is the one that it starts from."""
    tiles = [(x, y)]
    for direction in directions:
        x, y = x + OFFSETS[direction][0], y + OFFSETS[direction][1]
        tiles.append((x, y))
    return tiles
