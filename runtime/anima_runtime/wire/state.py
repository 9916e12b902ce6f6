"""What one connection must remember in order to read and write packets."""

from collections import deque
from typing import NamedTuple

from anima_engine.base.latest import keep_latest
from anima_engine.protocol import events


class MapShown(NamedTuple):
    serial: int
    west: int
    north: int
    east: int
    south: int
    width: int  # in pixels
    height: int
    facet: int | None = None


class WireState:
    def __init__(self, tooltips: bool = True) -> None:
        self.tooltips = tooltips  # whether the server names things by tooltip
        self.me = 0
        self.walk_sequence = 0
        # Unanswered steps: the direction, and whether the server has since restarted its count under them.
        self.steps: deque[tuple[int, bool]] = deque(maxlen=16)
        self.menu_types: dict[int, int] = {}
        self.item_menus: dict[int, int] = {}
        self.cursor_flags = 0
        self.map: MapShown | None = None  # the latest. Its pins follow it
        # A buy list comes in pieces: the vendor's container, what is in it, and then the prices.
        self.shop_owners: dict[int, int] = {}
        self.opened_container = 0
        self.listing: list[tuple[int, events.InContainer]] = []

    def restart_walk(self) -> None:
        self.walk_sequence = 0
        self.steps = deque(((direction, True) for direction, _ in self.steps), self.steps.maxlen)


def remember(table: dict[int, int], key: int, value: int) -> None:
    """Keeps only the latest few, since a server could send any number."""
    keep_latest(table, key, value, 32)
