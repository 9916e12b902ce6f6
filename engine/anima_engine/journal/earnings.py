"""What a character holds, and what its work has brought. This outlasts a new plan, and in part a restart."""

from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from anima_engine.base.json_type import Json
from anima_engine.journal.records import Failure, Standing
from anima_engine.journal.summary_format import Worth

SPELL_MINUTES = 10  # of work
SPELLS_AN_HOUR = 60 // SPELL_MINUTES
_SPELLS_KEPT = 3 * SPELLS_AN_HOUR
_MINUTES_KEPT = 180
_FADE = 0.9995  # a spell. What it could once do counts half after some 230 hours of work
BANK, CHESTS = "bank", "chests"


class Minute(NamedTuple):
    """One minute on duty."""

    at_ms: int
    rule: str
    excuse: str  # why no gain was due, if none was
    obstacles: tuple[Standing, ...]  # what kept it from its work


class Loss(NamedTuple):
    """By a death."""

    at_ms: int
    gold: int


class _Past(msgspec.Struct):
    profession: str
    best: float
    spells: list[float]


class Earnings:
    def __init__(self, profession: str, currency: str) -> None:
        self._profession, self._currency = profession, currency
        self.price: Callable[[str], float] = lambda item: 0
        self.at_start: Counter[str] = Counter()  # with all that it has since found to be its own already
        self.carried: Counter[str] | None = None
        self.stores: dict[str | int, Counter[str]] = {BANK: Counter(), CHESTS: Counter()}  # and by animal
        self.has_seen_the_bank = False
        self.paid: dict[str, float] = {}  # by item: what one cost
        # In gold. What was bought counts at its cost until it is used up, so stocking up is no loss.
        self.gain = self._gain_before_the_spell = 0.0
        self.minutes_on_duty = self.minutes_of_work = 0
        self.minutes: deque[Minute] = deque(maxlen=_MINUTES_KEPT)
        self.setbacks: deque[tuple[int, str, Failure]] = deque(maxlen=50)  # when, and under which rule
        self.purchases: deque[tuple[int, str, int]] = deque(maxlen=_MINUTES_KEPT)  # when, of what, and for how much
        self.sales: deque[tuple[int, int]] = deque(maxlen=_MINUTES_KEPT)  # when, and for how much in that minute
        self.losses: deque[Loss] = deque(maxlen=10)
        self.spells: deque[float] = deque(maxlen=_SPELLS_KEPT)  # the gain of each
        self.best = 0.0  # an hour, over as many spells as are kept

    def note_sale(self, at_ms: int, gold: int) -> None:
        """A busy seller's are added up, so that they reach as far back as the minutes do."""
        if self.sales and self.sales[-1][0] // 60_000 == at_ms // 60_000:
            gold += self.sales.pop()[1]
        self.sales.append((at_ms, gold))

    def held(self) -> Counter[str]:
        held = Counter(self.carried)
        for store in self.stores.values():
            held.update(store)
        return held

    def begin_again(self) -> None:
        """The server has lost all that it owned. That is no loss of its own, and a new kit is no gain."""
        self.at_start.subtract(self.held())
        self.carried = None
        for store in self.stores.values():
            store.clear()

    def worth(self, goods: Counter[str]) -> int:
        """Without the gold."""
        worth = 0.0
        for item, amount in goods.items():
            if item != self._currency:
                worth += amount * self.price(item)
        return round(worth)

    def work_a_minute(self) -> bool:
        """Whether that ends a spell."""
        self.minutes_of_work += 1
        if self.minutes_of_work % SPELL_MINUTES:
            return False
        self.spells.append(round(self.gain - self._gain_before_the_spell))
        self._gain_before_the_spell = self.gain
        if len(self.spells) >= SPELLS_AN_HOUR:  # the median, so that one windfall sets no standard
            spells = list(self.spells)
            hours = [sum(spells[end - SPELLS_AN_HOUR : end]) for end in range(SPELLS_AN_HOUR, len(spells) + 1)]
            self.best = max(self.best * _FADE, sorted(hours)[(len(hours) - 1) // 2])
        return True

    def an_hour(self, spells: int) -> float:
        """The gain over the latest spells."""
        return sum(list(self.spells)[-spells:]) * SPELLS_AN_HOUR / spells

    def excuse(self, since_ms: int) -> None:
        while self.setbacks and self.setbacks[-1][0] >= since_ms:
            self.setbacks.pop()

    def summary(self) -> Worth:
        held = self.held()
        before, now = self.worth(self.at_start), self.worth(held)
        return {
            "goods_worth_at_start": before,
            "goods_worth": now,
            "gained": now - before + held[self._currency] - self.at_start[self._currency],
            "bank_seen": self.has_seen_the_bank,
        }

    def save(self) -> Json:
        return {"profession": self._profession, "best": round(self.best), "spells": list(self.spells)}

    def restore(self, saved: Json) -> None:
        try:
            past = msgspec.convert(saved, _Past)
        except msgspec.ValidationError:  # it has none yet
            return
        if past.profession == self._profession:
            self.best, self.spells = past.best, deque(past.spells, maxlen=_SPELLS_KEPT)

    def take_up(self, profession: str) -> None:
        """What another trade brought is no measure of this one."""
        if profession != self._profession:
            self._profession, self.best = profession, 0
            self.spells.clear()
