"""What goods are worth, from what became of them: a price is credited back to all that went into the thing sold."""

from collections import Counter, defaultdict
from collections.abc import Container

from anima_engine.journal import records
from anima_engine.journal.records import Record

_DEEPEST_CHAIN = 6
_ARRIVALS = ("bought", "restocked")
_A_PILE = 10


class Flows:
    """Give it every record, each character's in order."""

    def __init__(self, currency: str) -> None:
        self.currency = currency
        self._sold: Counter[str] = Counter()
        self._fetched: defaultdict[str, float] = defaultdict(float)
        self._used: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by rule
        self._made: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._consuming: Counter[str] = Counter()  # outcomes that used something up, less those that only gained
        self._left: Counter[str] = Counter()
        self._trading: set[str] = set()  # characters whose procedure has traded

    def add(self, record: Record) -> bool:
        """Whether it is the outcome of work, which made or used up goods, and not of a trade."""
        if isinstance(record, records.Deal | records.Banked | records.Restocked):
            self._trading.add(record.character)
            (self._left.update if record.kind in _ARRIVALS else self._left.subtract)(record.goods)
            if isinstance(record, records.Sold):
                for item, amount in record.goods.items():
                    self._sold[item] += amount
                    self._fetched[item] += record.gold * amount / max(sum(record.goods.values()), 1)
        elif isinstance(record, records.Outcome):
            if record.character in self._trading:
                self._trading.discard(record.character)
                return False
            if changes := record.pack:
                rule = record.rule
                self._consuming[rule] += 1 if min(changes.values()) < 0 else -1
                self._left.update(changes)
                for item, change in changes.items():
                    (self._made if change > 0 else self._used)[rule][item] += abs(change)
            return True
        return False

    def piled_up(self) -> dict[str, int]:
        """Goods of which most were neither sold, used nor banked."""
        made = sum(self._made.values(), Counter[str]())
        piles = ((item, left) for item, left in self._left.most_common() if made[item] and item != self.currency)
        return {item: left for item, left in piles if left >= max(_A_PILE, 0.8 * made[item])}

    def is_gathering(self, rule: str) -> bool:
        """Now and then a tool wears out, but mostly it makes something from nothing."""
        return self._consuming[rule] < 0

    def worth(self, only: Container[str] | None = None) -> dict[str, float]:
        """Gold a piece."""
        worth: dict[str, float] = {self.currency: 1.0}
        for _ in range(_DEEPEST_CHAIN):
            gold, pieces = defaultdict(float, self._fetched), self._sold.copy()
            for rule, used in self._used.items():
                inputs = Counter({item: count for item, count in used.items() if only is None or item in only})
                if not self.is_gathering(rule):
                    made = sum(worth.get(item, 0) * count for item, count in self._made[rule].items())
                    for item, count in inputs.items():
                        gold[item] += made * count / inputs.total()
                        pieces[item] += count
            counted = (item for item, count in pieces.items() if count and (only is None or item in only))
            worth = {item: gold[item] / pieces[item] for item in counted}
            worth[self.currency] = 1.0
        return worth
