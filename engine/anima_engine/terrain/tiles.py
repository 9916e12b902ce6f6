"""What any source of terrain provides."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Shape(NamedTuple):
    """How a static tile or an item stands in the way."""

    blocks: bool = False
    surface: bool = False
    bridge: bool = False  # stairs and ramps: stood on at half height
    door: bool = False
    height: int = 0


class Terrain(Protocol):
    surveyed: bool  # from the real map, so that its heights are the server's
    width: int
    height: int

    def land(self, x: int, y: int) -> tuple[int, int]:
        """Graphic and height."""

    def statics(self, x: int, y: int) -> Sequence[tuple[int, int]]:
        """Graphic and height of each."""

    def land_blocks(self, graphic: int) -> bool: ...

    def shape(self, graphic: int) -> Shape: ...
