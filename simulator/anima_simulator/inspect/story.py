"""A run as a short timeline in plain words."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from anima_engine.base.units import format_duration
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.journal.wording import joined

_CHAPTERS, _CHAPTERS_IN_A_CROWD = 14, 4
_SHORTEST_MS = 60_000
_GOODS_NAMED = 2
_NEWS = {"died": "Dies.", "resurrected": "Is brought back to life.", "disconnected": "Loses the connection."}


def _words(id: str) -> str:
    return id.replace("_", " ")


def _goods(counts: Counter[str]) -> str:
    named = [f"{_words(item)} ({n:,})" for item, n in (+counts).most_common()]
    return joined([*named[:_GOODS_NAMED], "more"] if len(named) > _GOODS_NAMED else named)


class _Chapter:
    def __init__(self, began_ms: int) -> None:
        self.began_ms = began_ms
        self.spent_ms: Counter[str] = Counter()
        self.places: dict[str, None] = {}
        self.goods: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by what became of them
        self.gold: Counter[str] = Counter()
        self.news: list[str] = []

    def told(self, currency: str) -> str:
        goods, total_ms = self.goods, self.spent_ms.total()
        doings = [_words(name) for name, ms in self.spent_ms.items() if ms >= total_ms / 8]
        where = f", at {joined([_words(place) for place in self.places][:3])}" if self.places else ""
        made = goods["pack"].copy()
        made.update(goods["sold"] + goods["banked"] + goods["stored"] + goods["given"])
        made.subtract(goods["bought"] + goods["restocked"] + goods["fetched"] + goods["received"])
        del made[currency]
        sentences = [
            doings and f"Spends the time on {joined(doings)}{where}.",
            +made and f"Makes or finds {_goods(made)}.",
            goods["looted"][currency] and f"Loots {goods['looted'][currency]:,} gold.",
            goods["sold"] and f"Sells {_goods(goods['sold'])} for {self.gold['sold']:,} gold.",
            goods["bought"] and f"Buys {_goods(goods['bought'])} for {self.gold['bought']:,} gold.",
            goods["banked"] and f"Banks {_goods(goods['banked'])}.",
            goods["stored"] and f"Stows {_goods(goods['stored'])}.",
            goods["fetched"] and f"Takes out {_goods(goods['fetched'])}.",
            goods["given"] and f"Hands over {_goods(goods['given'])}.",
            goods["received"] and f"Is given {_goods(goods['received'])}.",
            *self.news,
        ]
        return " ".join(each for each in sentences if isinstance(each, str)) or "Nothing happens."


class Story:
    """Give it each record of a run. A chapter ends at the first change of activity once it is long enough."""

    def __init__(self, end_ms: int, currency: str, chapters: int = _CHAPTERS) -> None:
        self._least_ms, self._currency = max(end_ms // chapters, _SHORTEST_MS), currency
        self._chapters: list[_Chapter] = []
        self._doing, self._since_ms = "", 0
        self._tens: dict[str, int] = {}

    def add(self, record: Record) -> None:
        self._chapters = self._chapters or [_Chapter(record.t_ms)]
        now_ms, chapter = record.t_ms, self._chapters[-1]
        if isinstance(record, records.Decision | records.Stopped):
            if self._doing:
                chapter.spent_ms[self._doing] += now_ms - self._since_ms
            chosen = isinstance(record, records.Decision) and (record.activity or record.rule)
            doing = chosen or "standing idle"
            least_ms = self._least_ms if doing != self._doing else 2 * self._least_ms
            if isinstance(record, records.Decision) and now_ms - chapter.began_ms >= least_ms:
                self._chapters.append(_Chapter(now_ms))
            self._doing, self._since_ms = doing, now_ms
        elif isinstance(record, records.Outcome):
            chapter.goods["pack"].update(record.pack)
        elif isinstance(record, records.Deal | records.Transfer):
            chapter.goods[record.kind].update(record.goods)
            chapter.gold[record.kind] += records.gold_in(record, self._currency)
        elif isinstance(record, records.Traded):
            chapter.goods["given"].update(record.given)
            chapter.goods["received"].update(record.received)
        elif isinstance(record, records.Arrived):
            chapter.places[record.place] = None
        elif news := self._news(record):
            is_crowded_out = isinstance(record, records.Said) and chapter.news
            if news not in chapter.news and not is_crowded_out:
                chapter.news.append(news)

    def _news(self, record: Record) -> str:
        if isinstance(record, records.Said):
            return f'Says "{record.text}"'
        if isinstance(record, records.Alerted):
            return f'Tells the operator "{record.text}"'
        if isinstance(record, records.Problem):
            return f"Problem: {record.message}"
        reached = []
        for skill, value in (records.skills_in(record) or {}).items():
            if value // 10 > self._tens.setdefault(skill, int(value // 10)):
                self._tens[skill] = int(value // 10)
                reached.append(f"Reaches {10 * self._tens[skill]} in {_words(skill)}.")
        return _NEWS.get(record.kind, " ".join(reached))

    def lines(self) -> Iterator[tuple[str, str]]:
        """When each chapter begins, and its text."""
        for chapter in self._chapters or [_Chapter(0)]:
            yield format_duration(chapter.began_ms // 60_000 * 60_000), chapter.told(self._currency)


class Stories:
    """One for each character that the records are about. In a crowd, each is told in fewer chapters."""

    def __init__(self, end_ms: int, currency: str, is_a_crowd: bool) -> None:
        chapters = _CHAPTERS_IN_A_CROWD if is_a_crowd else _CHAPTERS
        self._stories: defaultdict[str, Story] = defaultdict(lambda: Story(end_ms, currency, chapters))

    def add(self, record: Record) -> None:
        has_played = record.character in self._stories or not isinstance(record, records.Stopped)
        if has_played:
            self._stories[record.character].add(record)

    def lines(self) -> Iterator[tuple[str, str, str]]:
        """Whose chapter it is, when it begins, and its text."""
        return ((name, *line) for name in sorted(self._stories) for line in self._stories[name].lines())
