"""Why a character chose a rule or a place, in the words that every page, command and problem uses."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec import json

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.planner.clauses import Condition, trees_by_text
from anima_engine.base.json_type import Json
from anima_engine.base.units import exact_duration
from anima_engine.base.words import in_words
from anima_engine.conditions.readings import said_with_values
from anima_engine.conditions.syntax import Flaw, Node, as_written
from anima_engine.journal.records import Attended, Decision, Headed, Preferred, Standing, Withheld
from anima_engine.monitoring.scenario_facts import VOCABULARY
from anima_engine.plan.model import Plan

_HELD_BACK = {
    "when": "it waits until {clause}",
    "needs": "its procedure cannot start until {clause}",
    "backing_off": "it failed, and will not try again until {until}",
    "cooling_down": "it is cooling down until {until}",
    "awaiting_answer": "it is waiting for a language model to answer",
    "in_talk": "it is in the middle of a talk with that person",
    "same_person": "it has only just dealt with that person, and is cooling down or has failed",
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
    "when": "Chosen, because {clause}.",
    "until": "It goes on until {clause}.",
    "suggestion": "Chosen, because the procedure before it suggested this.",
}
_PLACE_WON = {
    "step": "its procedure names that place",
    "home": "that is its home",
    "picked": "a rule picked it, by its `choose`",
    "routine": "its routine names it",
    "persona": "that is where it is told to work",
    "already_there": "it was there already",
    "only": "it is the only one that it can use",
    "nearest": "it is the nearest that it can use",
    "least_crowded": "it is the least crowded for the walk",
    "safest": "it fears the nearer ones",
    "better_trade": "the nearer ones have worse goods or prices",
}
_PLACE_LOST = {
    "outside_radius": "is outside its radius",
    "feared": "is feared, since it fled or died there",
    "worked_out": "is worked out or given up for now",
    "failed": "is where it failed a short while ago",
    "full": "is full",
    "crowded": "is crowded",
    "no_work": "has no work that it can get to",
    "not_picked": "was not picked",
    "further": "is further",
    "outranked": "would have done too",
}
_WITHHELD = {
    "repeat": "did not say {text}, because that was said nearby in the last ten minutes",
    "chorus": "did not say {text}, because another member had just given that answer",
    "echo": "did not say {text}, because that had been said already in the same exchange",
    "flood": "did not say {text}, because it had said that ten times in the last minute",
    "command": "stammered over {text}, because a server could take a player's words in it for a command",
    "reply": "did not answer {text}, because that was a member's reply, and its `when` asks for no words or name",
    "overheard": "did not answer {text}, because that was a member's reply to another, and its `when` names no speaker",
    "long_exchange": "did not answer {text}, because the exchange between members had gone on too long",
    "unknown_line": "did not answer {text}, because that was a member's order, or part of a longer line",
}
_ATTENDED = {
    "waiting": "began to wait for {name}, and is still waiting",
    "went_on": "stopped waiting for {name}, and went on",
    "time_up": "had waited for {name} in vain",
    "walked_off": "stopped waiting for {name}, who had gone",
    "dropped": "had to break off its talk with {name}",
}


class Row(NamedTuple):
    """What is said of one rule in a decision."""

    rule: str
    priority: int | None
    words: str
    facts: str  # the values that its condition read
    condition: str  # as it is written
    file: str
    line: int
    won: bool


def source_of(entry: Standing | Preferred | Row) -> str:
    return f"{entry.file}:{entry.line}"


def _held_back(entry: Standing, clause: str, decision: Decision | None = None) -> str:
    return _HELD_BACK.get(entry.reason, "ready").format(
        clause=clause,
        until=exact_duration(entry.until_ms or 0),
        activity=(entry.activity or "its activity").replace("_", " "),
        winner=decision and f"“{(decision.rule or '').replace('_', ' ')}”",
        winning_activity=decision and decision.activity.replace("_", " "),
    )


def headline(decision: Decision) -> str:
    if decision.rule is None:
        return "no rule was ready"
    details = [f"doing {decision.procedure}"] if decision.procedure else []
    details += [f"on the answer {decision.answer}"] if decision.answer else []
    details += [f"as {decision.activity}"] if decision.activity else []
    return f"{decision.rule} won" + "".join(f", {each}" for each in details)


def talk_in_words(record: Attended | Withheld) -> str:
    if isinstance(record, Attended):
        words = _ATTENDED.get(record.state, "dealt with {name}").format(name=record.name or "someone")
    else:
        words = _WITHHELD.get(record.reason, "withheld {text}").format(text=f"“{record.text}”")
    return f"At {exact_duration(record.t_ms)}, `{record.rule}` {words}."


def _place(id: str) -> str:
    return f"“{in_words(id)}”" + (" (found on the map)" if id.startswith("found_") else "")


def place_in_words(chosen: Headed) -> str:
    wanted = f" as its {chosen.wanted.replace('_', ' ')}" if chosen.wanted else ""
    words = f"It chose {_place(chosen.place)}{wanted}, because {_PLACE_WON.get(chosen.reason, 'it came first')}."
    others = [f"{_place(id)} {_PLACE_LOST.get(reason, 'came later')}" for id, reason in chosen.passed_over.items()]
    return f"{words} Of the others, {'; '.join(dict.fromkeys(others))}." if others else words


class Reasons:
    """`parse` reads a condition that a decision quotes. A run has no parser, so it uses `Reasons.within`."""

    def __init__(self, parse: Callable[[str], Node]) -> None:
        self._parse = parse
        self._said = lru_cache(4_000)(self._say)

    @classmethod
    def within(cls, plan: Plan, profession: str = "", more: Iterable[Condition] = ()) -> "Reasons":
        """For the decisions made with a plan, or by one of its professions."""
        rules = [rule for id, each in plan.professions.items() if profession in ("", id) for rule in each.rules]
        written = [each for rule in rules for each in (rule.when, rule.until)]
        written += (plan.procedures[rule.do].needs for rule in rules if rule.do)
        conditions: list[Condition] = [*(each for each in written if each), *more]
        trees = {text: tree for each in conditions for text, tree in trees_by_text(each).items()}

        def parse(text: str) -> Node:
            if text not in trees:
                raise Flaw(0, "bad-condition", "The plan has no such condition.", "")
            return as_written(trees[text], text)

        return cls(parse)

    def _say(self, clause: str, read: bytes, is_false: bool) -> tuple[str, str]:
        values, units = json.decode(read)
        try:
            sentence, readings = said_with_values(clause, values or {}, self._parse, VOCABULARY, units or {}, is_false)
        except Flaw:
            return f"`{clause}` is true", ""
        return sentence, "; ".join(readings)

    def said(
        self, clause: str | None, values: Json | None, units: Mapping[str, str] | None, is_false: bool = True
    ) -> tuple[str, str]:
        """A condition, and the values that it read."""
        return (
            ("its condition is true", "")
            if clause is None
            else self._said(clause, json.encode([values, units]), is_false)
        )

    def in_a_sentence(self, entry: Standing) -> str:
        clause, values = self.said(entry.clause, entry.values, entry.units)
        return f"{_held_back(entry, clause)}{f', but {values}' if values else ''} ({source_of(entry)})"

    def rows(self, decision: Decision) -> Iterator[Row]:
        """For the winner, and then for each other rule."""

        def row(entry: Standing, words: str, values: str, won: bool) -> Row:
            return Row(entry.rule, entry.priority, words, values, entry.clause or "", entry.file, entry.line, won)

        if won := decision.won:
            clause, values = self.said(won.clause, won.values, won.units, is_false=False)
            reason = "" if won.clause == "true" else won.reason
            words = _WON.get(reason, "Chosen, since nothing more urgent was ready.").format(clause=clause)
            words = f"{decision.constraint} {words}".strip()
            for each in decision.preferred or ():
                words += f" It prefers {each.choice} ({source_of(each)}): {each.because or 'no reason is given.'}"
            yield row(won, words, values, True)
        for entry in decision.held_back or ():
            clause, values = self.said(entry.clause, entry.values, entry.units)
            words = _held_back(entry, clause, decision).replace("it waits until", "waits until", 1)
            yield row(entry, f"{words[0].upper()}{words[1:]}.", values, False)

    def as_lines(self, decision: Decision, only: str | None = None, place: Headed | None = None) -> Iterator[str]:
        for row in self.rows(decision):
            if only in (None, row.rule) or row.won:
                yield f"{row.rule} (priority {row.priority})  {source_of(row)}"
                yield f"    {row.words}"
                if row.facts:
                    yield f"    At that moment, {row.facts}."
                if row.won and place:
                    yield f"    At {exact_duration(place.t_ms)}: {place_in_words(place)}"

    def explained(self, decision: Decision, place: Headed | None = None) -> Json:
        """For a page. `place` is the one that the winning rule chose last."""
        activity = f", as part of {decision.activity}" if decision.activity else ""
        chose = f"it chose “{decision.rule}”{activity}" if decision.rule else "no rule was ready"
        return {
            "at_s": decision.t_ms / 1000,
            "headline": chose.replace("_", " "),
            "place": place and {"id": place.place, "at_s": place.t_ms / 1000, "words": place_in_words(place)},
            "rows": [each._asdict() for each in self.rows(decision)],
        }


def obstacle_in_words(context: Context, entry: Standing) -> str:
    """For a watchdog's message, which is seldom needed."""
    return Reasons.within(context.plan, context.persona.profession).in_a_sentence(entry)
