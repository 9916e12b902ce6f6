"""What the evidence shows, ranked by what each thing costs."""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterator

from anima_engine.base.json_type import Json
from anima_engine.base.ticks import HOUR_MS
from anima_engine.base.units import format_duration
from anima_simulator.learning.journal_stats import LOADS, JournalStats, Tries

_LEAST_FAILURES, _OFTEN = 3, 0.2
_POOR = 0.55  # of what other places give
_LEAST_TRIES = 30
_SURE = 4  # standard errors
_NOTABLE = 0.01  # of all the time
_LOSSES = {"idle": "with no rule ready", "dead": "as a ghost", "offline": "cut off from the server"}


def _bounds(failed: int, count: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    if not count:
        return 0, 1
    middle, margin = failed + 1.92, 1.96 * math.sqrt(failed * (count - failed) / count + 0.96)
    return (middle - margin) / (count + 3.84), (middle + margin) / (count + 3.84)


class Analysis:
    def __init__(self, evidence: JournalStats) -> None:
        self._evidence, self._worth = evidence, evidence.flows.worth()
        self._total_ms = max(sum(evidence.time_ms[state] for state in ("active", *_LOSSES)), 1)
        self._gold_a_ms = evidence.gold / self._total_ms
        self._at: defaultdict[tuple[str, str], Tries] = defaultdict(Tries)
        for (procedure, place, _), tries in sorted(evidence.tries.items()):
            self._at[procedure, place].take_in(tries)
        self._gathering = {
            key: each for key, each in self._at.items() if key[1] and any(map(evidence.flows.is_gathering, each.rules))
        }

    def _value(self, tries: Tries) -> float:
        return sum(self._worth.get(item, 0) * count for item, count in tries.gained.items())

    def _finding(self, kind: str, message: str, lost_ms: float, tries: Tries, **details: object) -> Json:
        return {
            "kind": kind,
            "message": message,
            "seconds_lost": round(lost_ms / 1000),
            "gold_lost": round(lost_ms * self._gold_a_ms),
            "rules": sorted(tries.rules),
            "tries": tries.count,
            "reasons": dict(tries.reasons.most_common()),
            "examples": tries.examples,
            "procedure": "",
            "place": "",
            **details,
        }

    def _by_load(self, procedure: str, places: Container[str]) -> tuple[float, Tries, Tries] | None:
        """The load that best tells failing from not, if one surely does, with the tries from it up and those below."""
        splits = []
        for least in LOADS[1:]:
            heavy, light = Tries(), Tries()
            for (name, place, load), tries in sorted(self._evidence.tries.items()):
                if name == procedure and place in places:
                    (heavy if load >= least else light).take_in(tries)
            gap = _bounds(heavy.failed, heavy.count)[0] - _bounds(light.failed, light.count)[1]
            if heavy.failed >= _LEAST_FAILURES and gap > 0:
                splits.append((gap, least, heavy, light))
        return max(splits, key=lambda split: split[:2])[1:] if splits else None

    def _failures(self) -> Iterator[Json]:
        """A place is blamed only for what the load does not explain, and the other way round."""
        blameless: defaultdict[str, set[str]] = defaultdict(set)
        for (procedure, place), tries in self._at.items():
            is_often = _bounds(tries.failed, tries.count)[0] > _OFTEN
            is_costly = tries.failed >= _LEAST_FAILURES and (is_often or tries.lost_ms > 3 * _NOTABLE * self._total_ms)
            if is_costly and not self._by_load(procedure, {place}):
                message = f"`{procedure}` {_fails(tries)}{f' at {place}' if place else ''}, {_why(tries)}."
                yield self._finding("failure", message, tries.lost_ms, tries, procedure=procedure, place=place)
            else:
                blameless[procedure].add(place)
        for procedure, places in blameless.items():
            if split := self._by_load(procedure, places):
                least, heavy, light = split
                message = (
                    f"When the character starts with a load of {least:.0%} or more, `{procedure}` "
                    f"{_fails(heavy)}, {_why(heavy)}. With a lighter load it {_fails(light)}."
                )
                yield self._finding("situation", message, heavy.lost_ms, heavy, procedure=procedure, least_load=least)

    def _poor_places(self) -> Iterator[Json]:
        for (procedure, place), here in self._gathering.items():
            rest = Tries()
            for (name, other), tries in self._gathering.items():
                if name == procedure and other != place:
                    rest.take_in(tries)
            if min(here.count - here.failed, rest.count) < _LEAST_TRIES or not rest.gained:
                continue
            found, usual = (each.gained.total() / (each.count - each.failed) for each in (here, rest))
            if found < _POOR * usual and (1 - found / usual) * math.sqrt(here.count * min(usual, 1)) > _SURE:
                message = (
                    f"On average, each try of `{procedure}` gives {found:.2f} items at {place}, and "
                    f"{usual:.2f} at other places."
                )
                lost_ms = here.ms * (1 - found / usual)
                yield self._finding("poor_place", message, lost_ms, here, procedure=procedure, place=place)

    def _lost_time(self) -> Iterator[Json]:
        for state, words in _LOSSES.items():
            if (ms := self._evidence.time_ms[state]) > _NOTABLE * self._total_ms:
                message = f"{format_duration(ms)}, or {ms / self._total_ms:.0%} of the time, is spent {words}."
                yield self._finding("time_lost", message, ms, Tries(examples=[self._evidence.first_lost[state]]))

    def result(self) -> Json:
        evidence, findings = self._evidence, [*self._failures(), *self._poor_places(), *self._lost_time()]
        spent_ms: Counter[str] = Counter()  # all that is done at a place goes into what it yields
        for (_, place), tries in self._at.items():
            spent_ms[place] += tries.ms
        failing = [(key, tries) for key, tries in self._at.items() if tries.failed]
        yields = [
            {
                "place": place,
                "procedure": procedure,
                "tries": tries.count,
                "seconds": round(tries.ms / 1000),
                "goods": dict(tries.gained.most_common()),
                "gold_a_try": round(self._value(tries) / tries.count, 1),
                "gold_an_hour": round(self._value(tries) * HOUR_MS / max(spent_ms[place], 1)),
            }
            for (procedure, place), tries in self._gathering.items()
            if tries.gained
        ]
        return {
            "rows": evidence.rows,
            "character_hours": round(self._total_ms / HOUR_MS, 3),
            "gold_an_hour": round(self._gold_a_ms * HOUR_MS),
            "findings": sorted(findings, key=lambda each: -each["seconds_lost"]),
            "failures": [
                {
                    "procedure": procedure,
                    "place": place,
                    "tries": tries.count,
                    "reasons": dict(tries.reasons.most_common()),
                    "seconds_lost": round(tries.lost_ms / 1000),
                }
                for (procedure, place), tries in sorted(failing, key=lambda entry: -entry[1].lost_ms)
            ],
            "yields": sorted(yields, key=lambda each: -each["gold_an_hour"]),
            "piled_up": evidence.flows.piled_up(),
            "seconds": {
                "failing": round(sum(tries.lost_ms for _, tries in failing) / 1000),
                **{state: round(evidence.time_ms[state] / 1000) for state in (*_LOSSES, "lingering")},
            },
        }


def _fails(tries: Tries) -> str:
    return f"fails {tries.failed / max(tries.count, 1):.0%} of the time ({tries.failed:,} of {tries.count:,})"


def _why(tries: Tries) -> str:
    (reason, count), *_ = tries.reasons.most_common()
    return f"{'always' if count == tries.failed else 'most often'} with `{reason}`"
