"""The gold that a character has made."""

from collections.abc import Collection
from typing import NamedTuple

from anima_engine.agent.features.income.gold_cap import GoldCap


class VendorDeal(NamedTuple):
    vendor: str
    is_a_sale: bool
    goods: dict[str, int]
    gold: int


class Takings:
    def __init__(self) -> None:
        self.cap: GoldCap | None = None
        self.pastimes: Collection[str] = ()
        self.gold = self.since_ms = 0  # since it logged in
        self.unanswered: tuple[VendorDeal, dict[str, int], int] | None = None  # with what it carried before, and when

    def add(self, gold: int, now_ms: int, from_the_shard: bool = True) -> None:
        """Gold that another player paid was in the shard already."""
        self.gold += gold
        if self.cap and from_the_shard:
            self.cap.add(gold, now_ms // 1000)

    def is_capped(self, now_ms: int) -> bool:
        return self.cap is not None and self.cap.is_reached(now_ms // 1000)
