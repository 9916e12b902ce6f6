"""Finds, in a run's records, the decision that was in force at one moment."""

from collections.abc import Iterator

from anima_engine.base.json_type import Json
from anima_engine.base.units import exact_duration
from anima_engine.journal import wording


class DecisionLookup:
    """Give it one character's records, up to the moment."""

    def __init__(self) -> None:
        self.explained: Json | None = None
        self._state: Json | None = None
        self._offline: Json | None = None
        self._last_outcomes: dict[str, Json] = {}
        self._answers: dict[str, Json] = {}
        self.latest_ms = 0

    def add(self, record: Json) -> None:
        kind, self.latest_ms = record["kind"], record["t_ms"]
        if "held_back" in record:
            self.explained = record
        elif kind == "state":
            self._state = record
        elif kind == "answered":
            self._answers[record["rule"]] = record
        elif kind == "outcome":
            self._last_outcomes[record["rule"]] = record
        elif kind in ("disconnected", "entered"):
            self._offline = record if kind == "disconnected" else None

    def rules(self) -> list[str]:
        decision = self.explained or {}
        return [name for name in (decision.get("rule"), *(each["rule"] for each in decision["held_back"])) if name]

    def lines(self, decision: Json, at_ms: int, rule: str | None) -> Iterator[str]:
        now = f"{decision['character']} at {exact_duration(at_ms)}"
        if self._offline:
            yield f"{now}: offline, because {self._offline['reason']}."
        elif state := self._state:
            (x, y), (hits, max_hits), (weight, max_weight) = state["at"], state["hits"], state["weight"]
            yield f"{now}: at {x},{y}, hits {hits}/{max_hits}, load {weight}/{max_weight}, gold {state['gold']:,}"
        else:
            yield now
        yield f"Decided at {exact_duration(decision['t_ms'])}: {wording.headline(decision)}."
        yield ""
        yield from wording.as_lines(decision, rule)
        if rule and (answered := self._answers.get(rule)):
            source = f"the default ({answered['default'].replace('_', ' ')})" if answered["default"] else "the model's"
            yield f"At {exact_duration(answered['t_ms'])}, `{rule}` got the answer `{answered['answer']}`, {source}."
        if rule and (last := self._last_outcomes.get(rule)):
            ending = last["result"] + (f" ({last['reason']})" if last["reason"] else "")
            yield f"`{rule}` last ran at {exact_duration(last['t_ms'])}: {ending}."
        elif rule:
            yield f"`{rule}` has not run to an end so far."
