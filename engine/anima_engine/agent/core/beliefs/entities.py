"""The objects of a character's beliefs."""

from collections.abc import Hashable


class Thing:
    """An item, a person or creature, or a tile. `kind` is its id in the content, or empty if it has none."""

    __slots__ = (
        "active_s",
        "amount",
        "graphic",
        "health",
        "holder",
        "hue",
        "key",
        "kind",
        "layer",
        "name",
        "notoriety",
        "poisoned",
        "serial",
        "x",
        "y",
        "z",
    )

    def __init__(self, serial: int, kind: str, graphic: int, x: int = 0, y: int = 0, z: int = 0) -> None:
        self.serial = serial  # 0 for a tile
        self.kind, self.graphic = kind, graphic
        self.x, self.y = x, y
        self.z = z
        self.key: Hashable = serial  # what ignoring it ignores
        self.amount = 1
        self.holder = 0  # the container or the wearer
        self.layer = self.notoriety = 0
        self.hue = 0
        self.name = ""
        self.health, self.poisoned = 1.0, False  # the server tells of others' health when it changes
        self.active_s: int | None = None  # when it was last seen to swing or wave

    def is_called(self, name: str) -> bool:
        return self.name.partition("(")[0].strip().lower() == name.lower()  # ServUO adds "(Young)"


class Me(Thing):
    __slots__ = (
        "dead",
        "dexterity",
        "facing",
        "hits",
        "intelligence",
        "mana",
        "max_hits",
        "max_mana",
        "max_stamina",
        "max_weight",
        "stamina",
        "strength",
        "weight",
    )

    def __init__(self, name: str) -> None:
        super().__init__(0, "", 0)
        self.name = name
        self.facing = 0
        self.dead = False
        self.strength = self.dexterity = 0
        self.intelligence = 0
        self.hits = self.max_hits = 0
        self.stamina = self.max_stamina = 0
        self.mana = self.max_mana = 0
        self.weight = self.max_weight = 0

    def distance(self, x: int, y: int) -> int:
        dx, dy = abs(x - self.x), abs(y - self.y)
        return dx if dx > dy else dy

    def remoteness(self, x: int, y: int) -> tuple[int, int]:
        """For sorting: steps first, then the straighter way."""
        dx, dy = abs(x - self.x), abs(y - self.y)
        return (dx, dy) if dx > dy else (dy, dx)
