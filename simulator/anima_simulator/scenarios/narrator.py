"""Adds to a scenario's transcript what its people do besides talking, so that it reads as a story."""

from anima_engine.base.words import goods_in_words, in_words
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.journal.wording import failure_in_words
from anima_engine.plan.scenario import Happening
from anima_simulator.run.transcript import Transcript


class Narrator:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._rules: dict[str, str | None] = {}  # by character: the last that it followed
        self._places: dict[str, str] = {}

    def tell_record(self, who: str, record: Record) -> None:
        if words := self._told(who, record):
            self._transcript.note(f"{who} {words}", is_detail=True)

    def _told(self, who: str, record: Record) -> str:
        match record:
            case records.Decision(rule=rule) if self._rules.get(who, "") != rule:
                self._rules[who] = rule
                return f"turns to `{rule}`." if rule else "has no rule ready."
            case records.Meanwhile():
                return f"meanwhile follows `{record.rule}`."
            case records.Outcome(result="failed"):
                why = failure_in_words(record.failure) if record.failure else f"The reason is `{record.reason}`."
                return f"fails at `{record.rule}`. {why}"
            case records.Outcome(reason="called_off", failure=records.Failure(instead=why)):
                return f"gives up `{record.rule}`, since {why}."
            case records.Outcome(result="missed", failure=records.Failure(reason="refused" | "cheated") as failure):
                return f"gives up `{record.rule}`. {failure_in_words(failure)}"
            case records.Arrived(place=place) if self._places.get(who) != place:
                self._places[who] = place
                return f"comes to {in_words(place)}."
            case records.Deal() | records.Transfer():
                return f"has {record.kind} {goods_in_words(record.goods)}."
            case records.Alerted():
                return f'tells the operator "{record.text}"'
            case records.Problem():
                return f"has a problem: {record.message}"
        return ""

    def tell_happening(self, who: str, happening: Happening) -> None:
        """What a passer-by says, and a restart, are told as they take place."""
        told = (
            happening.give and f"{who} is given {goods_in_words(happening.give)}.",
            happening.take and f"{who} loses {goods_in_words(happening.take)}.",
            happening.vanish and f"{who} loses {goods_in_words(happening.vanish)}, and is not told.",
            happening.hits is not None and f"{who}'s health becomes {happening.hits:.0%}.",
            happening.moved_to and f"{who} is moved to {in_words(happening.moved_to)}.",
            happening.attack and f"{who} is attacked: {in_words(happening.attack)}.",
            happening.player and f"A stranger turns up, and {happening.player['does']}.",
            happening.clear and f"The creatures of {in_words(happening.clear)} are gone.",
            happening.fault and f"A fault happens: {in_words(happening.fault)}.",
        )
        for words in (each for each in told if each and isinstance(each, str)):
            self._transcript.note(words, is_detail=True)
