"""What any source of terrain provides."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias

if TYPE_CHECKING:
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[Any]"
NOWHERE = -128  # as a height: no floor
OFF_THE_MAP = 2  # a land tile


class Shape(NamedTuple):
    """How a static tile or an item stands in the way."""

    blocks: bool = False
    surface: bool = False
    bridge: bool = False  # stairs and ramps: stood on at half height
    door: bool = False
    height: int = 0

    @property
    def aimed_above(self) -> int:
        """How far above a static's own z a client must aim. The server ignores a target at any other height."""
        return self.height if self.surface else 0


class Patch(NamedTuple):
    """A square of tiles at once, by row and column."""

    land: Array
    z: Array
    statics: Array  # a row for each: x and y within the patch, z, graphic


class Terrain(Protocol):
    """Its x runs on over all facets, as `geometry.shift_of` lays them out."""

    surveyed: bool  # from the real map, so that its heights are the server's
    width: int  # of the usual facet
    height: int

    def land(self, x: int, y: int) -> tuple[int, int]:
        """Graphic and height."""

    def statics(self, x: int, y: int) -> Sequence[tuple[int, int]]:
        """Graphic and height of each."""

    def patch(self, west: int, north: int, size: int) -> Patch: ...

    def fingerprint(self, shift: int) -> str:
        """Of one facet. It changes whenever the ground does."""

    def mark(self, west: int, north: int, size: int) -> str:
        """The same of one patch. It is far quicker to get than the patch."""

    def land_blocks(self, graphic: int) -> bool: ...

    def shape(self, graphic: int) -> Shape: ...
