"""The gold that a character makes, and the operator's cap on what all together add to the shard."""

from anima_engine.agent.core import signals
from anima_engine.agent.core.facts import Context, fact
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.base.json_type import Json
from anima_engine.conditions.vocabulary import NUMBER
from anima_engine.game.calendar import DAY_S

_AT_ONCE = 1 / 12  # of a day's allowance


class GoldCap:
    """The allowance comes in evenly, so that work goes on all day. What is overspent is paid back first."""

    def __init__(self, gold_a_day: float) -> None:
        self._most, self._each_second = gold_a_day * _AT_ONCE, gold_a_day * (1 - _AT_ONCE) / DAY_S
        self._left, self._counted_s = self._most, 0
        self._reached_until_s = 0

    def add(self, gold: int, now_s: int) -> None:
        self._left = min(self._left + max(now_s - self._counted_s, 0) * self._each_second, self._most) - gold
        self._counted_s = max(now_s, self._counted_s)
        if self._left <= 0:
            self._wait(now_s)

    def _wait(self, from_s: int) -> None:
        """For enough to be worth getting up for."""
        self._reached_until_s = from_s + int((self._most / 4 - self._left) / self._each_second)

    def save(self, epoch_s: int) -> Json:
        """What was spent is kept, and not what is left, so that it counts against a changed allowance too."""
        is_waiting = self.is_reached(self._counted_s)
        return {"spent": self._most - self._left, "at_s": epoch_s + self._counted_s, "is_waiting": is_waiting}

    def restore(self, saved: Json, epoch_s: int) -> None:
        self._left, self._counted_s = self._most - saved["spent"], min(saved["at_s"] - epoch_s, 0)
        self._reached_until_s = self._counted_s
        if self._left <= 0 or saved["is_waiting"]:
            self._wait(self._counted_s)

    def is_reached(self, now_s: int) -> bool:
        return now_s < self._reached_until_s

    def seconds_to_wait(self, now_s: int) -> int:
        return max(self._reached_until_s - now_s, 0)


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
        cap = self.cap
        return cap is not None and cap.is_reached(self.context.now_s())


@fact("me.played", NUMBER, says="the time since it logged in", unit="seconds")
def played(context: Context) -> int:
    """How long ago the character logged in."""
    return context.now_s() - context[Income].since_ms // 1000


@fact("me.gold_an_hour", NUMBER, says="its hourly profit", unit="gold")
def gold_an_hour(context: Context) -> int:
    """The character's profit per hour since it logged in: the gold earned minus the gold spent."""
    return context[Income].gold * 3_600 // max(played(context), 1)
