"""The reasons in an explained decision, in words. The terminal, the report, scenarios and watchdogs share them."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from anima_engine.base.json_type import Json
from anima_engine.base.units import exact_duration
from anima_engine.journal.records import Decision, Failure, Preferred, Standing

_HELD_BACK = {
    "when": "`{clause}` is false",
    "needs": "its procedure needs `{clause}`",
    "backing_off": "it failed, and will not try again until {until}",
    "cooling_down": "it is cooling down until {until}",
    "awaiting_answer": "it is waiting for a language model to answer",
    "no_event": "nothing has happened for it to react to",
    "no_candidates": "it has nothing to choose from",
    "draw_held": "it is keeping the choice that it made earlier",
    "with": "a value under `with` cannot be worked out",
    "priority": "ready, but {winner} has a lower priority number",
    "outranked": "it was ready, but another rule went first",
    "suggestion": "ready, but a job that the last procedure suggested goes first",
    "no_share": "ready, but the persona's `activities` give {activity} no share",
    "mix": "ready, but it is the turn of {winning_activity}, not {activity}",
    "preference": "ready, but {winner} is preferred",
    "file_order": "ready, but {winner} is written first",
}
_WON = {
    "when": "`{clause}` is true",
    "until": "it goes on until `{clause}`",
    "suggestion": "the procedure before it suggested this",
}
# With these reasons a step gives up at once: it has waited for nothing.
_LACKS = ("missing_resource", "no_value", "not_ready", "nowhere_to_go", "outside_radius", "no_such_button", "too_poor")
_A_BEFORE_A_VOWEL = re.compile(r"\ba (?=`(?!uni|use|eu|ewe|one)[aeiou])")


def _value(value: Any) -> str:
    if value is None:
        return "unknown"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "never" if value == 10**9 else json.dumps(value, ensure_ascii=False)[:80]


def values_in(values: Json | None) -> str:
    return ", ".join(f"{name} = {_value(value)}" for name, value in (values or {}).items())


def source_of(entry: Standing | Preferred) -> str:
    return f"{entry.file}:{entry.line}"


def held_back(entry: Standing, decision: Decision | None = None) -> str:
    return _HELD_BACK.get(entry.reason, "ready").format(
        clause=entry.clause,
        until=exact_duration(entry.until_ms or 0),
        activity=entry.activity or "its activity",
        winner=decision and decision.rule,
        winning_activity=decision and decision.activity,
    )


def in_a_sentence(entry: Standing) -> str:
    values = values_in(entry.values)
    return f"{held_back(entry)}{f', with {values}' if values else ''} ({source_of(entry)})"


def headline(decision: Decision) -> str:
    if decision.rule is None:
        return "no rule was ready"
    details = [f"doing {decision.procedure}"] if decision.procedure else []
    details += [f"on the answer {decision.answer}"] if decision.answer else []
    details += [f"as {decision.activity}"] if decision.activity else []
    return f"{decision.rule} won" + "".join(f", {each}" for each in details)


def rows(decision: Decision) -> Iterator[tuple[str, str, str, str]]:
    """For the winner and then each other rule: its name, the reason, the values, and where it is written."""

    def row(entry: Standing, words: str) -> tuple[str, str, str, str]:
        return f"{entry.rule} (priority {entry.priority})", words, values_in(entry.values), source_of(entry)

    if won := decision.won:
        yield row(won, "Won: " + _WON.get(won.reason, "it was ready").format(clause=won.clause))
    for each in decision.preferred or ():
        yield each.choice, f"Preferred: {each.because or 'no reason is given'}", "", source_of(each)
    for entry in decision.held_back or ():
        yield row(entry, held_back(entry, decision))


def as_lines(decision: Decision, only: str | None = None) -> Iterator[str]:
    for name, words, values, source in rows(decision):
        if only in (None, name.split()[0]) or words.startswith(("Won", "Preferred")):
            yield f"{name}  {source}"
            yield f"    {words}"
            if values:
                yield f"    {values}"


def joined(parts: Sequence[str], joiner: str = "and") -> str:
    return f" {joiner} ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def listed(names: Iterable[str], joiner: str = "and") -> str:
    return joined([f"`{name}`" for name in names], joiner)


def minutes(count: int) -> str:
    return "a minute" if count == 1 else f"{count} minutes"


def spot(place: str, at: Sequence[int]) -> str:
    return f"{place} ({at[0]},{at[1]})" if place else f"{at[0]},{at[1]}"


def failure_in_words(failure: Failure) -> str:
    where = spot(failure.place, failure.at)
    words = f"`{failure.step}` ({failure.file}:{failure.line}) ended in `{failure.reason}` at {where}."
    if failure.awaited:
        return f"{words} {_wanted(failure)}, but {failure.instead}."
    return f"{words} Just before, {failure.instead}." if failure.instead else words


def _wanted(failure: Failure) -> str:
    awaited = _A_BEFORE_A_VOWEL.sub("an ", failure.awaited)
    if awaited.startswith("to "):
        return f"It tried {awaited}"
    return f"It needed {awaited}" if failure.reason in _LACKS else f"It waited for {awaited}"
