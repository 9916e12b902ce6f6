"""Sums one character's journal into the summary of a run, simulated or live."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence

from anima_engine.base.json_type import Json
from anima_engine.base.structs import to_json
from anima_engine.base.ticks import DAY_MS
from anima_engine.base.units import format_duration
from anima_engine.journal import records
from anima_engine.journal.days import DayBook, Entry, Totals, days_of
from anima_engine.journal.earnings import Earnings
from anima_engine.journal.problems import Finding, ProblemList
from anima_engine.journal.records import Journal, Record
from anima_engine.journal.summary_format import Alert, CharacterSummary, Problem, Summary
from anima_engine.journal.wording import failure_in_words
from anima_engine.plan.persona import Persona
from anima_engine.protocol.events import LOGGED_OUT

RESULTS = ("succeeded", "missed", "failed", "interrupted")
TIERS = ("small", "large")
_ANSWERS = ("model", "no_model", "late", "invalid", "outdated")
_STUCK_IS_A_PROBLEM_MS = 60_000
SHORTEST_JUDGED_MS = 600_000
_FAILURES_LISTED = 20
_MOST_TRADES = 200
_MOST_ALERTS = 50


class Tally:
    """Time runs from one decision to the next. It is stuck time if no rule was ready, or if the procedure failed
    with nothing gained. So is time spent on steps that the server refused. `replay` gives the command that shows a
    moment again."""

    def __init__(
        self,
        persona: Persona,
        currency: str,
        journal: Journal | None = None,
        replay: Callable[[int], str] = lambda at_ms: "",
    ) -> None:
        self._problem_list = ProblemList(persona.name, replay)
        self.earnings = Earnings(persona.profession, currency)
        self.on_problem: Callable[[Problem], None] = lambda problem: None
        self.on_alert: Callable[[Alert], None] = lambda alert: None
        self.alerts: deque[Alert] = deque(maxlen=_MOST_ALERTS)
        self.deaths = self.told_to_wait = 0
        self.trades = 0
        self.chosen: Counter[str] = Counter()  # by rule
        self.asked: Counter[str] = Counter()
        self.decisions: Counter[str] = Counter()  # by who makes them
        self.answers: Counter[str] = Counter()  # a model's, or by the reason for the default
        self.failed: Counter[str] = Counter()
        self._persona = persona
        self._currency = currency
        self._journal = journal
        self.problems, self.problem_counts = self._problem_list.problems, self._problem_list.announced
        self.last_break: records.Disconnected | None = None  # of the connection, until it has been judged
        self._procedures: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._reasons: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._goods: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.gold: Counter[str] = Counter()
        self._exchanges: defaultdict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
        self.targets: Callable[[], Mapping[str, float]] = lambda: persona.activities
        self._activity_ms: Counter[str] = Counter()
        self.unready_ms: Mapping[str, int] = {}  # by activity: how long it had no rule ready
        self._failures: dict[tuple[str, int, str], Json] = {}  # by step and reason: the first, and a count
        self._lingering_ms: Counter[str] = Counter()
        self.stuck_ms = 0
        self._stuck_in_a_row_ms = 0
        self._town_trips = 0
        self._stuck_on = ""
        self.lines: deque[str] = deque(maxlen=50)
        self._stuck_rules: list[str] = []
        self._offline_ms = self._now_ms = 0
        self._offline_since_ms: int | None = None
        self._span: tuple[int, str] | None = None  # since when, and the activity
        self._span_is_stuck = False
        self._town: str | None = None
        self._first: records.Account | None = None
        self._last: records.Account | None = None
        self._days = DayBook(self._totals)

    @property
    def has_begun(self) -> bool:
        return self._first is not None

    def add(self, record: Record) -> None:
        if self._journal:
            self._journal(record)
        if record.t_ms > self._days.day_ends_ms:
            self._days.turn_to(record.t_ms)
        if isinstance(record, records.Decision):
            self._chose(record)
            self._close_span(record.t_ms)
            self._span, self._span_is_stuck = (record.t_ms, record.activity), record.rule is None
            if record.rule is None and not self._stuck_in_a_row_ms:
                self._stuck_on, self._stuck_rules = "no rule was ready.", []
        elif isinstance(record, records.Outcome):
            self._outcome(record)
        elif isinstance(record, records.State):
            self._now_ms = record.t_ms
        elif isinstance(record, records.Died):
            self.deaths += 1
        elif isinstance(record, records.Slowed):
            self.told_to_wait += 1
        elif isinstance(record, records.Meanwhile):
            self._chose(record)
        elif isinstance(record, records.Said):
            self.lines.append(record.text)
        elif isinstance(record, records.Alerted):
            self.alerts.append({"character": record.character, "at_s": record.t_ms / 1000, "message": record.text})
            self.on_alert(self.alerts[-1])
        elif isinstance(record, records.Asked):
            self.decisions[record.tier] += 1
            self.asked[record.rule] += 1
        elif isinstance(record, records.Answered):
            self.answers[record.default or "model"] += 1
        elif isinstance(record, records.Repeated):
            for result, times in (("succeeded", record.succeeded), ("missed", record.missed)):
                if times:
                    self._procedures[record.procedure][result] += times
            self.chosen[record.rule] += record.succeeded + record.missed
            self.decisions["rules"] += record.succeeded + record.missed
        elif isinstance(record, records.Called):
            self._count(record)
        elif isinstance(record, records.Deal | records.Transfer):
            self.gold[record.kind] += records.gold_in(record, self._currency)
            for item, amount in record.goods.items():
                self._goods[item][record.kind] += amount
        elif isinstance(record, records.Traded):
            self._traded(record)
        elif isinstance(record, records.Arrived):
            self._town_trips += bool(record.town) and self._town not in (None, record.town)
            self._town = record.town
        elif isinstance(record, records.Problem):
            self._file(Finding(record.code, record.message, record.rules or [], record.t_ms, record.t_ms, record.t_ms))
        elif isinstance(record, records.Entered):
            self._first = self._first or record
            self._back_online(record.t_ms)
        elif isinstance(record, records.Stopped | records.Disconnected):
            self._close_span(record.t_ms)
            self._end_stuck_spell(record.t_ms)
            if isinstance(record, records.Stopped):
                self._last = record
                self._back_online(record.t_ms)
            elif self._offline_since_ms is None:
                self._offline_since_ms = record.t_ms
                self.last_break = None if record.reason == LOGGED_OUT else record

    def _traded(self, record: records.Traded) -> None:
        if not record.price or {*record.given, *record.received} != {self._currency}:  # a sale counts with its goods
            self.trades += 1
        for way, goods, back in (("given", record.given, record.received), ("received", record.received, record.given)):
            self.gold[way] += goods.get(self._currency, 0)
            for item, amount in goods.items():
                self._goods[item][way] += amount
                if item != self._currency and (
                    len(self._exchanges) < _MOST_TRADES or (record.partner, item, way) in self._exchanges
                ):
                    self._exchanges[record.partner, item, way].update(
                        times=1, amount=amount, gold=back.get(self._currency, record.price)
                    )

    @property
    def gold_earned(self) -> int:
        return self.gold["sold"] + self.gold["looted"] + self.gold["received"]

    @property
    def gold_spent(self) -> int:
        return self.gold["bought"] + self.gold["given"]

    def goods(self, fate: str) -> dict[str, int]:
        """How many of each it has `bought`, or `sold`."""
        return {item: counts[fate] for item, counts in self._goods.items() if counts[fate] and item != self._currency}

    def _totals(self) -> Totals:
        gained = self.earnings.summary()["gained"]
        return {"gold_earned": self.gold_earned, "gold_spent": self.gold_spent, "gained": gained, "deaths": self.deaths}

    def by_day(self) -> Iterator[Entry]:
        yield from self._days.entries()
        yield from ((day, "problems", count) for day, count in self._problem_list.by_day().items())

    def _chose(self, record: records.Decision | records.Meanwhile) -> None:
        if isinstance(record, records.Decision) and record.resumed:
            return
        self.chosen[record.rule or ""] += 1
        if record.rule and not record.answer:
            self.decisions["rules"] += 1

    def _back_online(self, now_ms: int) -> None:
        if self._offline_since_ms is not None:
            self._offline_ms, self._offline_since_ms = self._offline_ms + now_ms - self._offline_since_ms, None

    def endings(self, procedure: str, how: str) -> int:
        """`how` is a result, or the reason for a failure."""
        counts = self._procedures if how in RESULTS else self._reasons
        return counts[procedure][how] if procedure in counts else 0

    def _count(self, record: records.Outcome | records.Called) -> None:
        if record.procedure:
            self._procedures[record.procedure][record.result] += 1
            if record.result == "failed":
                self._reasons[record.procedure][record.reason] += 1

    def _outcome(self, record: records.Outcome) -> None:
        self._count(record)
        gained = False
        for item, change in record.pack.items():
            if change > 0:
                self._goods[item]["gained"] += change
                gained = True
        if self._span and record.lingering_ms:
            self._lingering_ms[self._span[1]] += record.lingering_ms
        self._span_is_stuck = False
        if record.result == "failed":
            self.failed[record.rule] += 1
            self._span_is_stuck = not gained
            self._note_failure(record)
        if self._span_is_stuck:
            if not (self._stuck_in_a_row_ms and self._stuck_rules):
                how = failure_in_words(record.failure) if record.failure else f"Its reason is `{record.reason}`."
                self._stuck_on, self._stuck_rules = f"`{record.rule}` failed. {how}", [record.rule]
        else:
            self.stuck_ms += record.stalled_ms

    def _note_failure(self, record: records.Outcome) -> None:
        if failure := record.failure:
            key = failure.file, failure.line, failure.reason
            if key not in self._failures:
                first = {"rule": record.rule, "procedure": record.procedure, "at_s": record.t_ms / 1000, "count": 0}
                self._failures[key] = {
                    **first,
                    **to_json(failure),
                    "at": [*failure.at],
                    "message": failure_in_words(failure),
                }
            self._failures[key]["count"] += 1

    def excuse(self, outcomes: Sequence[records.Outcome]) -> None:
        """These failed only because the server was silent."""
        for failure in filter(None, (each.failure for each in outcomes)):
            if entry := self._failures.get(key := (failure.file, failure.line, failure.reason)):
                entry["count"] -= 1
                if not entry["count"]:
                    del self._failures[key]
        self.earnings.excuse(outcomes[0].t_ms)
        self._stuck_in_a_row_ms, self._span_is_stuck = 0, False

    def _close_span(self, now_ms: int) -> None:
        if self._span is None:
            return
        (began_ms, activity), self._span = self._span, None
        self._activity_ms[activity] += now_ms - began_ms
        if self._span_is_stuck:
            self.stuck_ms += now_ms - began_ms
            self._stuck_in_a_row_ms += now_ms - began_ms
        elif self._stuck_in_a_row_ms:
            self._end_stuck_spell(began_ms)

    def _end_stuck_spell(self, now_ms: int) -> None:
        spell_ms, self._stuck_in_a_row_ms = self._stuck_in_a_row_ms, 0
        if spell_ms >= _STUCK_IS_A_PROBLEM_MS:
            message = f"Stuck for {format_duration(spell_ms)}: {self._stuck_on}"
            self._file(Finding("stuck", message, self._stuck_rules, now_ms - spell_ms, now_ms - spell_ms, now_ms))

    def report(self, finding: Finding) -> None:
        if self._file(finding) and self._journal:
            name = self._persona.name
            self._journal(records.Problem(finding.at_ms, name, finding.code, finding.message, finding.rules))

    def note_leaving(self, since_ms: int | None) -> None:
        """None if it stays after all, or has come back."""
        self._problem_list.leaving_since_ms = since_ms

    def _file(self, finding: Finding) -> bool:
        if problem := self._problem_list.file(finding):
            self.on_problem(problem)
        return bool(problem)

    def played_ms(self) -> int:
        return self._activity_ms.total() + (max(self._now_ms - self._span[0], 0) if self._span else 0)

    def shares(self) -> dict[str, float]:
        """Of the time so far, by activity, with the procedure that is under way."""
        spent_ms = self._activity_ms.copy()
        if self._span:
            spent_ms[self._span[1]] += max(self._now_ms - self._span[0], 0)
        total_ms = max(spent_ms.total(), 1)
        return {activity: ms / total_ms for activity, ms in spent_ms.items()}

    def summary(self) -> CharacterSummary:
        persona, total_ms = self._persona, max(self._activity_ms.total(), 1)
        blank = records.Account(0, persona.name, [], 0, 0, 0, {}, {})
        first, last = self._first or blank, self._last or blank
        activities = sorted({*persona.activities, *self._activity_ms} - {""})
        return {
            "name": persona.name,
            "persona": persona.id,
            "gold_earned": self.gold_earned,
            "gold_spent": self.gold_spent,
            "gold_added": self.gold["sold"] + self.gold["looted"] - self.gold["bought"],
            "gold_at_start": first.gold + last.banked_at_start,
            "gold_in_pack": last.gold,
            "gold_in_bank": last.banked,
            **self.earnings.summary(),
            "stuck_seconds": self.stuck_ms / 1000,
            "lingering_seconds": self._lingering_ms.total() / 1000,
            "offline_seconds": self._offline_ms / 1000,
            "town_trips": self._town_trips,
            "deaths": self.deaths,
            "told_to_wait": self.told_to_wait,
            "procedures": {
                id: {**{result: counts[result] for result in RESULTS}, "reasons": dict(self._reasons[id])}
                for id, counts in sorted(self._procedures.items())
            },
            "activities": {
                activity: {
                    "target": round(self.targets().get(activity, 0.0), 4),
                    "actual": round(self._activity_ms[activity] / total_ms, 4),
                    "lingering": round(self._lingering_ms[activity] / total_ms, 4),
                    "nothing_to_do": round(min(self.unready_ms.get(activity, 0) / total_ms, 1), 4),
                }
                for activity in activities
            },
            "failures": sorted(self._failures.values(), key=lambda each: -each["count"])[:_FAILURES_LISTED],
            "goods": {
                item: _goods_row(counts) for item, counts in sorted(self._goods.items()) if item != self._currency
            },
            "skills": _skill_rows(first, last),
            "trades": [
                {"partner": partner, "item": item, "way": way, **counts}
                for (partner, item, way), counts in sorted(self._exchanges.items())
            ],
        }


def summarise(seed: int, duration_ms: int, digest: str, tallies: Sequence[Tally]) -> Summary:
    hours, characters = duration_ms / 3_600_000, [tally.summary() for tally in tallies]
    decisions = {key: sum(tally.decisions[key] for tally in tallies) for key in ("rules", *TIERS)}
    summary: Summary = {
        "seed": seed,
        "hours": int(hours) if hours.is_integer() else round(hours, 6),
        "digest": digest,
        "speed": "live",
        "problems": sorted((each for tally in tallies for each in tally.problems), key=lambda each: each["at_s"]),
        "alerts": sorted((each for tally in tallies for each in tally.alerts), key=lambda each: each["at_s"]),
        "too_short_to_tell": duration_ms < SHORTEST_JUDGED_MS,
        "decisions": decisions,
        "model_calls_an_hour": {tier: round(decisions[tier] / hours, 1) if hours else 0 for tier in TIERS},
        "answers": {key: sum(tally.answers[key] for tally in tallies) for key in _ANSWERS},
        "gold_added_a_day": round(24 * sum(each["gold_added"] for each in characters) / hours) if hours else 0,
        "characters": characters,
    }
    if duration_ms > DAY_MS:
        books = [(each["persona"], tally.by_day()) for each, tally in zip(characters, tallies, strict=True)]
        summary["days"] = days_of(duration_ms, books)
    return summary


def _goods_row(counts: Counter[str]) -> dict[str, int]:
    produced = max(
        counts["gained"] - counts["bought"] - counts["restocked"] - counts["fetched"] - counts["received"], 0
    )
    return {
        "produced": produced,
        "bought": counts["bought"],
        "sold": counts["sold"],
        "given": counts["given"],
        "received": counts["received"],
        "banked": counts["banked"] - counts["restocked"],
    }


def _skill_rows(first: records.Account, last: records.Account) -> dict[str, dict[str, float]]:
    names = sorted({*first.skills, *last.skills})
    return {name: {"start": first.skills.get(name, 0.0), "end": last.skills.get(name, 0.0)} for name in names}
