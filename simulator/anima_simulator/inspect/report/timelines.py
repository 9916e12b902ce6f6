"""Each member's last day as a timeline: what it was doing, and what it said and traded."""

from collections import defaultdict, deque

from anima_engine.base.ticks import DAY_MS
from anima_engine.base.words import goods_in_words
from anima_engine.journal import records

_MOST_LINES = 400
Line = tuple[int, str, str]  # the second, the kind, and the words


class Timelines:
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
                gave, got = (goods_in_words(each) or "nothing" for each in (given, received))
                self._note(record, "trades", f"{gave} to {partner} for {got}")
            case records.Died():
                self._note(record, "dies", "")

    def _note(self, record: records.Record, kind: str, words: str) -> None:
        lines = self.by_character[record.character]
        lines.append((record.t_ms // 1000, kind, words))
        while 1000 * lines[0][0] < record.t_ms - DAY_MS:
            lines.popleft()
