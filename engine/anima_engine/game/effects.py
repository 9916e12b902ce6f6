"""What an interaction costs and does, apart from goods. game.schema.json describes every field."""

from functools import cached_property
from typing import Any

from msgspec.structs import asdict

from anima_engine.base.structs import Number, Written

HIDDEN, TRANCE = "hidden", "trance"
CALM, WEAKENED = "calm", "weakened"
PROVOKED, TAME = "provoked", "tame"
# The properties of an item that effects work with.
DURABILITY, FULL_DURABILITY = "durability", "full_durability"
LOCKED, TRAPPED = "locked", "trapped"
PIECE, ORDERED = "piece", "ordered"
MADE, EXCEPTIONAL = "made", "exceptional"


class Costs(Written, frozen=True):
    health: int = 0
    stamina: int = 0
    mana: int = 0

    def lacking(self, health: int, stamina: int, mana: int) -> str:
        """In words, or empty. The last point of health cannot be spent."""
        if self.health and health <= self.health:
            return f"more than {self.health} health"
        if stamina < self.stamina:
            return f"{self.stamina} stamina"
        return f"{self.mana} mana" if mana < self.mana else ""


class Treatment(Written, frozen=True):
    least: list[Number]
    most: list[Number]


class Cure(Written, frozen=True):
    chance: Number | None = None
    needs_skill: Number = 0


class Summons(Written, frozen=True):
    kind: str
    count: int = 1
    chance: Number | None = None


class Guardians(Written, frozen=True):
    kinds: list[str]
    count: int = 1


class Chest(Written, frozen=True):
    item: str
    holds: dict[str, int]
    chance: Number | None = None
    guardians: Guardians | None = None


class Repair(Written, frozen=True):
    weakens_by: int


class Demand(Written, frozen=True):
    chance: Number
    from_skill: Number = 0


class Order(Written, frozen=True):
    deed: str
    recipes: list[str]
    amounts: list[int]
    demands: dict[str, Demand] | None = None


class Reward(Written, frozen=True):
    each: int
    share_of_price: Number | None = None


class Effects(Written, frozen=True, dict=True):
    """They happen in this order, so a treatment that cures poison does not heal as well."""

    health_by_skill: Treatment | None = None
    cure: Cure | None = None
    health: list[int] | None = None
    stamina: list[int] | None = None
    mana: list[int] | None = None
    state: str = ""
    alms: bool = False
    chest: Chest | None = None
    creature: Summons | None = None
    sets: dict[str, int] | None = None
    inscribes: str = ""
    shows_pin: bool = False
    repair: Repair | None = None
    order: Order | None = None
    adds_to_order: bool = False
    pays_for_order: Reward | None = None

    @cached_property
    def by_name(self) -> dict[str, Any]:
        """Only those that it has."""
        return {name: effect for name, effect in asdict(self).items() if effect}

    def __bool__(self) -> bool:
        return bool(self.by_name)
