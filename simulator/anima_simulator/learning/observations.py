"""The timings, chances and prices that one persona met, in a form in which two worlds can be compared."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import median_low

from anima_engine.base.json_type import Json
from anima_engine.game.index import Game
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_simulator.learning.item_values import Flows

_BIN_MS = 5
_LONGEST_MS = 10_000
_SKILL_BAND = 5
_KEPT = 500
_INSTANT_MS = 300  # a quicker miss is the server saying that nothing is left


@dataclass
class Work:
    """One rule's tries. Chances are kept by place and by band of skill."""

    took: Counter[int] = field(default_factory=Counter)
    tries: Counter[tuple[str, int]] = field(default_factory=Counter)
    finds: Counter[tuple[str, int]] = field(default_factory=Counter)
    pieces: Counter[tuple[str, int]] = field(default_factory=Counter)
    emptied: int = 0
    fact: tuple[str, str] | None = None  # the resource or the recipe that it works

    def median_ms(self) -> int:
        return median_low(self.took.elements())

    def take_in(self, other: "Work") -> None:
        for name in ("took", "tries", "finds", "pieces"):
            getattr(self, name).update(getattr(other, name))
        self.emptied, self.fact = self.emptied + other.emptied, self.fact or other.fact


class Observations:
    def __init__(self, game: Game) -> None:
        self.work: defaultdict[str, Work] = defaultdict(Work)
        self.pieces: Counter[tuple[str, str, str]] = Counter()  # by `sold` or `bought`, vendor and item
        self.gold: Counter[tuple[str, str, str]] = Counter()
        self.performed: defaultdict[str, list[records.Performed]] = defaultdict(list)  # successes, by interaction
        self.first_skills: Json = {}
        self.characters: dict[str, Json] = {}  # each one's latest skills
        self.played_ms = 0
        self._flows = Flows(game.trade.currency)
        self._sources = {
            each.makes: ("recipes", id, game.crafts[each.craft].skill) for id, each in game.recipes.items()
        }
        for id, resource in game.resources.items():
            gives = (item for vein in resource.veins for item in vein.gives)
            self._sources.update(dict.fromkeys(gives, ("resources", id, resource.skill)))
        self.is_from_a_fast_run = False
        self._skill_of: dict[str, str] = {}

    def add(self, record: Record) -> None:
        is_work = self._flows.add(record)
        self.is_from_a_fast_run |= isinstance(record, records.Repeated)
        if (skills := records.skills_in(record)) is not None:
            self.characters[record.character] = skills
            self.first_skills = self.first_skills or skills
        if isinstance(record, records.Sold | records.Bought) and len(record.goods) == 1:
            ((item, amount),) = record.goods.items()
            self.pieces[record.kind, record.vendor, item] += amount
            self.gold[record.kind, record.vendor, item] += record.gold
        elif isinstance(record, records.Performed) and record.result == "done":
            self.performed[record.interaction].append(record)
            del self.performed[record.interaction][:-_KEPT]
        elif isinstance(record, records.Outcome):
            self.played_ms += record.took_ms
            if is_work and record.result in ("succeeded", "missed"):
                self._tried(record)

    def _tried(self, record: records.Outcome) -> None:
        rule, took_ms = record.rule, record.took_ms
        gained = {item: count for item, count in record.pack.items() if count > 0 and item in self._sources}
        if gained and rule not in self._skill_of:
            section, id, self._skill_of[rule] = self._sources[next(iter(gained))]
            self.work[rule].fact = section, id
        if rule not in self._skill_of:
            return
        work = self.work[rule]
        if took_ms < _INSTANT_MS:
            work.emptied += 1
            return
        skill = self.characters.get(record.character, {}).get(self._skill_of[rule], 0)
        key = record.place or "", int(skill // _SKILL_BAND)
        work.took[min(round(took_ms / _BIN_MS) * _BIN_MS, _LONGEST_MS)] += 1
        work.tries[key] += 1
        work.finds[key] += bool(gained)
        work.pieces[key] += sum(gained.values())

    def take_in(self, other: "Observations") -> None:
        for rule, work in other.work.items():
            self.work[rule].take_in(work)
        for id, successes in other.performed.items():
            self.performed[id] += successes
        self.pieces += other.pieces
        self.gold += other.gold
