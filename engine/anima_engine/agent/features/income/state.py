"""The gold that a character has made."""

from anima_engine.agent.core import signals
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.features.income.gold_cap import GoldCap


class Income(State):
    gold: int = for_the_run(0)  # since it last arrived in the world
    since_ms: int = for_the_run(0)

    @property
    def cap(self) -> GoldCap | None:
        return self.context.shared.get(GoldCap)

    @on(signals.Arrived)
    def _start_counting(self, signal: signals.Arrived) -> None:
        self.gold, self.since_ms = 0, self.context.now_ms

    def add(self, gold: int, from_the_shard: bool = True) -> None:
        """Gold that another player paid was in the shard already."""
        self.gold += gold
        if self.cap and from_the_shard:
            self.cap.add(gold, self.context.now_s())

    @property
    def is_capped(self) -> bool:
        return self.cap is not None and self.cap.is_reached(self.context.now_s())
