"""Finds, in a run's records, the decision that was in force at one moment."""

from collections.abc import Iterator

from anima_engine.base import limits
from anima_engine.base.latest import keep_latest
from anima_engine.base.units import exact_duration
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.monitoring import reasons

_TALK_KEPT = 20


class DecisionLookup:
    """Give it the records up to the moment."""

    def __init__(self) -> None:
        self.character = ""  # whose, if they are of several
        self.explained: records.Decision | None = None
        self._state: records.State | None = None
        self._offline: records.Disconnected | None = None
        self._last_outcomes: dict[str, records.Outcome] = {}
        self._answers: dict[str, records.Answered] = {}
        self._places: dict[str, records.Headed] = {}  # by rule
        self._talk: dict[tuple[str, int | str], records.Attended | records.Withheld] = {}  # by rule, and whom or what
        self.latest_ms = 0

    def add(self, record: Record) -> None:
        if self.character and record.character != self.character:
            return
        self.latest_ms = record.t_ms
        if isinstance(record, records.Decision) and record.held_back is not None:
            self.explained = record
        elif isinstance(record, records.State):
            self._state = record
        elif isinstance(record, records.Headed):
            self._places[record.rule] = record
        elif isinstance(record, records.Attended | records.Withheld):
            about = record.serial if isinstance(record, records.Attended) else record.text
            keep_latest(self._talk, (record.rule, about), record, _TALK_KEPT)
        elif isinstance(record, records.Answered):
            self._answers[record.rule] = record
        elif isinstance(record, records.Outcome):
            self._last_outcomes[record.rule] = record
        elif isinstance(record, records.Disconnected | records.Entered):
            self._offline = record if isinstance(record, records.Disconnected) else None

    def lines(self, decision: records.Decision, at_ms: int, rule: str | None, words: reasons.Reasons) -> Iterator[str]:
        now = f"{decision.character} at {exact_duration(at_ms)}"
        if self._offline:
            yield f"{now}: offline, because {self._offline.reason}."
        elif state := self._state:
            (x, y, *_) = state.at
            (hits, max_hits) = state.hits
            (weight, max_weight) = state.weight
            yield f"{now}: at {x},{y}, hits {hits}/{max_hits}, load {weight}/{max_weight}, gold {state.gold:,}"
        else:
            yield now
        yield f"Decided at {exact_duration(decision.t_ms)}: {reasons.headline(decision)}."
        yield ""
        yield from words.as_lines(decision, rule, self._places.get(decision.rule or ""))
        for each in self._talk.values():
            if each.rule == rule or (not rule and at_ms - each.t_ms <= limits.WAIT_ON_A_PERSON_MS):
                yield reasons.talk_in_words(each)
        if rule and (answered := self._answers.get(rule)):
            source = f"the default ({answered.default.replace('_', ' ')})" if answered.default else "the model's"
            yield f"At {exact_duration(answered.t_ms)}, `{rule}` got the answer `{answered.answer}`, {source}."
        if rule and (last := self._last_outcomes.get(rule)):
            ending = last.result + (f" ({last.reason})" if last.reason else "")
            yield f"`{rule}` last ran at {exact_duration(last.t_ms)}: {ending}."
        elif rule:
            yield f"`{rule}` has not run to an end so far."


def rules_in(decision: records.Decision) -> list[str]:
    return [name for name in (decision.rule, *(each.rule for each in decision.held_back or ())) if name]
