"""Directions, areas and distances on the grid of tiles."""

from collections.abc import Sequence

# Directions count clockwise from north, as the game's do.
OFFSETS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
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
