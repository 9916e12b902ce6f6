"""The objects of a character's beliefs."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache


@dataclass(slots=True, eq=False)
class Thing:
    """An item, a person or creature, or a tile. `kind` is its id in the content, or empty if it has none."""

    serial: int  # 0 for a tile
    kind: str
    graphic: int
    x: int = 0
    y: int = 0
    z: int = 0
    key: Hashable = None  # what ignoring it ignores: its serial, unless another is given
    amount: int = 1
    holder: int = 0  # the container or the wearer
    layer: int = 0
    notoriety: int = 0
    hue: int = 0
    name: str = ""
    health: float = 1.0  # the server tells of others' health when it changes
    poisoned: bool = False
    active_s: int | None = None  # when it was last seen to swing or wave

    def __post_init__(self) -> None:
        self.key = self.key or self.serial

    def distance(self, x: int, y: int) -> int:
        dx, dy = abs(x - self.x), abs(y - self.y)
        return dx if dx > dy else dy

    def is_called(self, name: str) -> bool:
        return bool(name) and bare_name(self.name).lower() == name.lower()


class _Nobody(Thing):
    def __bool__(self) -> bool:
        return False


NOBODY: Thing = _Nobody(0, "", 0)  # what a memory of a person holds at first


@lru_cache(4_096)
def bare_name(name: str) -> str:
    return name.partition("(")[0].strip()  # ServUO adds "(Young)"


@dataclass(slots=True, eq=False)
class Me(Thing):
    facing: int = 0
    dead: bool = False
    strength: int = 0
    dexterity: int = 0
    intelligence: int = 0
    hits: int = 0
    max_hits: int = 0
    stamina: int = 0
    max_stamina: int = 0
    mana: int = 0
    max_mana: int = 0
    weight: int = 0
    max_weight: int = 0
    meeting_until_ms: int = 0  # a fellow member is looking for it, or it for one

    def load(self) -> float:
        return round(self.weight / max(self.max_weight, 1), 2)

    def remoteness(self, x: int, y: int) -> tuple[int, int]:
        """For sorting: steps first, then the straighter way."""
        dx, dy = abs(x - self.x), abs(y - self.y)
        return (dx, dy) if dx > dy else (dy, dx)
