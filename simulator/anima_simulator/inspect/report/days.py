"""Each member's last day as a timeline: what it was doing, and what it said and traded."""

from collections import defaultdict, deque

from anima_engine.base.words import in_words
from anima_engine.journal import records

_DAY_MS, _MOST_LINES = 86_400_000, 400
Line = tuple[int, str, str]  # the second, the kind, and the words


def _goods(goods: records.Goods) -> str:
    return " and ".join(f"{amount} {in_words(item)}" for item, amount in goods.items()) or "nothing"


class Days:
    def __init__(self) -> None:
        self.by_character: defaultdict[str, deque[Line]] = defaultdict(lambda: deque(maxlen=_MOST_LINES))
        self._doing: dict[str, str] = {}

    def add(self, record: records.Record) -> None:
        match record:
            case records.Decision(activity=activity) if activity and activity != self._doing.get(record.character):
                self._doing[record.character] = activity
                self._note(record, "does", activity)
            case records.Disconnected():
                self._doing[record.character] = ""
                self._note(record, "does", "offline")
            case records.Said(text=text):
                self._note(record, "says", text)
            case records.Traded(partner=partner, given=given, received=received):
                self._note(record, "trades", f"{_goods(given)} to {partner} for {_goods(received)}")
            case records.Died():
                self._note(record, "dies", "")

    def _note(self, record: records.Record, kind: str, words: str) -> None:
        lines = self.by_character[record.character]
        lines.append((record.t_ms // 1000, kind, words))
        while 1000 * lines[0][0] < record.t_ms - _DAY_MS:
            lines.popleft()
