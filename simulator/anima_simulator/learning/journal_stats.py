"""Sums journals up as they stream by. What it keeps does not grow with their length."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from anima_engine.base.json_type import Json
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.protocol.events import LOGGED_OUT
from anima_simulator.learning.item_values import Flows

LOADS = (0.0, 0.5, 0.85, 0.95)  # the least of each band
_EXAMPLES = 3
_LONGEST_GAP_MS = 120_000  # a longer silence is another run


@dataclass
class Tries:
    """Of one procedure, at one place, from one band of load."""

    count: int = 0
    ms: int = 0
    lost_ms: int = 0  # in failing, in standing about afterwards, and in the next try
    reasons: Counter[str] = field(default_factory=Counter)
    rules: set[str] = field(default_factory=set)
    gained: Counter[str] = field(default_factory=Counter)
    examples: list[Json] = field(default_factory=list)

    @property
    def failed(self) -> int:
        return self.reasons.total()

    def take_in(self, other: "Tries") -> None:
        self.count += other.count
        self.ms += other.ms
        self.lost_ms += other.lost_ms
        self.reasons += other.reasons
        self.gained += other.gained
        self.rules |= other.rules
        self.examples = sorted([*self.examples, *other.examples], key=lambda each: each["at_s"])[:_EXAMPLES]


@dataclass
class _Character:
    latest_ms: int
    place: str = ""
    load: float = 0
    state: str = "active"  # or what it is losing time to
    blamed: Tries | None = None
    setbacks: dict[str, Tries] = field(default_factory=dict)  # by procedure, until it is tried again
    repeated: int = 0  # tries that a fast run has settled with the next outcome


class JournalStats:
    def __init__(self, currency: str) -> None:
        self.flows = Flows(currency)
        self.tries: defaultdict[tuple[str, str, float], Tries] = defaultdict(Tries)
        self.time_ms: Counter[str] = Counter()
        self.first_lost: dict[str, Json] = {}
        self.gold = self.rows = 0
        self._characters: dict[str, _Character] = {}

    @property
    def characters(self) -> int:
        return len(self._characters)

    def add(self, record: Record) -> None:
        now_ms, name = record.t_ms, record.character
        self.rows += 1
        who = self._characters.get(name) or self._characters.setdefault(name, _Character(now_ms))
        passed_ms, who.latest_ms = now_ms - who.latest_ms, now_ms
        if passed_ms > 0 and (passed_ms < _LONGEST_GAP_MS or who.state == "offline"):
            if who.state == "idle" and who.blamed:
                who.blamed.lost_ms += passed_ms
            self.time_ms["active" if who.state == "idle" and who.blamed else who.state] += passed_ms
        is_work = self.flows.add(record)
        if isinstance(record, records.State):
            who.load = record.load
        elif isinstance(record, records.Outcome):
            self._outcome(who, record, is_work)
        elif isinstance(record, records.Repeated):
            who.repeated = record.succeeded + record.missed
        elif isinstance(record, records.Decision):
            if who.state != "dead":
                self._become(who, "active" if record.rule else "idle", record)
        elif isinstance(record, records.Arrived):
            who.place = record.place
        elif isinstance(record, records.Sold | records.Looted):
            self.gold += records.gold_in(record, self.flows.currency)
        elif isinstance(record, records.Disconnected):
            self._become(who, "away" if record.reason == LOGGED_OUT else "offline", record)
        elif isinstance(record, records.Died | records.Resurrected | records.Entered | records.Stopped):
            self._become(who, {"died": "dead", "stopped": "away"}.get(record.kind, "active"), record)

    def _become(self, who: _Character, state: str, record: Record) -> None:
        if state != who.state and state not in self.first_lost:
            self.first_lost[state] = _moment(record)
        who.state = state

    def _outcome(self, who: _Character, record: records.Outcome, is_work: bool) -> None:
        procedure, result = record.procedure, record.result
        repeated, who.repeated = who.repeated, 0
        if not procedure or result == "interrupted":
            return
        place = record.place or ("" if record.reason == "nowhere_to_go" else who.place)
        load = who.load if record.load is None else record.load
        tries = self.tries[procedure, place, next(least for least in reversed(LOADS) if load >= least or not least)]
        tries.count += 1 + repeated
        tries.ms += record.took_ms
        tries.rules.add(record.rule)
        self.time_ms["lingering"] += record.lingering_ms
        setback, who.blamed = who.setbacks.pop(procedure, None), None
        if result == "failed":
            tries.reasons[record.reason] += 1
            tries.lost_ms += record.took_ms
            who.blamed = who.setbacks[procedure] = tries
            if len(tries.examples) < _EXAMPLES:
                tries.examples.append(_moment(record, record.took_ms))
        elif setback:
            setback.lost_ms += record.took_ms
        if is_work:
            tries.gained.update(+Counter(record.pack))


def _moment(record: Record, earlier_ms: int = 0) -> Json:
    return {"character": record.character, "at_s": (record.t_ms - earlier_ms) / 1000}
