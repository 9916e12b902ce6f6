from collections import defaultdict, deque

from anima_engine.agent.features.surroundings import hostiles
from anima_engine.base.ticks import MINUTE_MS
from anima_engine.base.units import format_duration
from anima_engine.journal import records
from anima_engine.journal.wording import listed
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_TIMES = 12
_WITHIN_MS = 20 * MINUTE_MS
_SOON_MS = 3 * MINUTE_MS
_WORN, _BANKED = "put on and taken off", "banked and fetched back"


class Undoing(Watchdog):
    """Two rules have undone each other's work twelve times in twenty minutes. For example, one takes off what the
    other puts on, or withdraws what the other puts in the bank. It is reported even if the character still gets its
    work done.
    """

    code = "undoing"

    def reset(self) -> None:
        self._moves: dict[tuple[str, str], int] = {}  # in the procedure under way: how and what, and which way
        self._last: dict[tuple[str, str], tuple[int, str, int]] = {}  # which way, by which rule, and when
        self._undone_ms: defaultdict[frozenset[str], deque[int]] = defaultdict(lambda: deque(maxlen=_TIMES))

    def note(self, record: records.Record) -> None:
        if isinstance(record, records.Banked | records.Restocked):
            way = 1 if isinstance(record, records.Banked) else -1
            self._moves.update({(_BANKED, item): way for item in record.goods})

    def after(self, observed: ObservedOutcome) -> None:
        if observed.worn and not hostiles(self.context):  # to take up arms undoes nothing
            self._moves.update({(_WORN, item): way for item, way in observed.worn.items()})
        if not self._moves:
            return
        rule = observed.outcome.rule
        now_ms = self.context.now_ms
        undone = {}
        for move, way in self._moves.items():
            last_way, other, then_ms = self._last.get(move, (way, rule, 0))
            if last_way != way and other != rule and now_ms - then_ms <= _SOON_MS:
                undone[other] = move
            self._last[move] = way, rule, now_ms
        self._moves = {}
        for other, (how, item) in undone.items():
            times = self._undone_ms[pair := frozenset((rule, other))]
            times.append(now_ms)
            if len(times) == _TIMES and (span_ms := now_ms - times[0]) <= _WITHIN_MS:
                often = f"{_TIMES // 2} times in {format_duration(span_ms)}"
                message = f"{listed(sorted(pair))} undo each other: `{item}` has been {how} {often}."
                self.report(pair, message, times[0])
