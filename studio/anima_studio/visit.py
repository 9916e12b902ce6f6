"""The author as a player. A visit is a scenario with one scripted player, which is played anew after each move."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from anima_engine.agent.core.clock import Clock
from anima_engine.agent.features.party import Party
from anima_engine.agent.features.scripted_players import Puppet
from anima_engine.agent.features.trade_windows.state import TradeWindows
from anima_engine.base.diagnostics import AnimaError, ContentError
from anima_engine.base.json_type import Json
from anima_engine.base.ticks import HOUR_MS, second_from
from anima_engine.base.units import exact_duration
from anima_engine.base.words import goods_in_words
from anima_engine.compiler.source.yaml_edits import document, inline
from anima_engine.plan.model import Plan
from anima_engine.plan.scenario import THE_CHARACTER, Scenario
from anima_simulator.run.transcript import Entry
from anima_simulator.scenarios.run import ScenarioRun
from anima_simulator.scenarios.stage import Stage
from anima_simulator.world.core.entities import Player
from anima_studio.silence import reasons_for_silence

Compiler = Callable[[str], tuple[Plan, Scenario]]
_LONGEST_MS = 2 * HOUR_MS
_NOON = 12
_TIME_TO_ANSWER = "wait 4s"
_LINES_EXPECTED, _LETTERS_EXPECTED = 30, 100
_PLACE_IN_A_FILE = re.compile(r" \([^\s()]+\.ya?ml:\d+\)")
_IF_REFUSED = " or else: wait 1s"
_TIME_TO_HEAR_MS, _LONG_QUIET_MS = 1_000, 10_000


class Move(Struct):
    """`words` are what is said, the item that is given, or a step as it is written."""

    does: Literal["say", "give", "step"]
    words: str
    amount: int = 1

    def lines(self) -> list[str]:
        if self.does == "say":
            escaped = re.sub(r'["\\{]', r"\\\g<0>", self.words)
            step = inline(f'say "{escaped}"')
        elif self.does == "give":  # being turned down is one of the things to try out
            step = inline(f"give {self.amount} {self.words} to {THE_CHARACTER} or else") + ": wait 1s"
        else:
            step = inline(self.words)
        return [step] if self.does == "step" and step.startswith(("wait", "follow")) else [step, _TIME_TO_ANSWER]


class Visit(Struct):
    persona: str
    name: str
    pack: dict[str, int]
    moves: Annotated[list[Move], Meta(max_length=500)]
    hour: Annotated[int, Meta(ge=0, le=23)] = _NOON
    stock: dict[str, int] = {}  # in the character's backpack

    def text(self, lasts_ms: int, expected: list[str], accepted: Container[int] = ()) -> str:
        """`accepted` are the lines whose gifts were taken. To turn one of those down is then a failure."""
        steps = [line for move in self.moves for line in move.lines()]
        lines = [
            f"players:\n  {inline(self.name)}:",
            f"    pack: {inline(self.pack)}",
            "    steps:" if steps else "    steps: []",
            *(f"      - {step}" for step in steps),
            "expect:\n  at_end:",
            *(f"    - {inline(condition)}" for condition in expected),
        ]
        head: Json = {"persona": self.persona, "lasts": exact_duration(lasts_ms)}
        head |= {"start": f"{self.hour}:00"} if self.hour != _NOON else {}
        head |= {"given": {"pack": self.stock}} if self.stock else {}
        numbered = enumerate((document(head) + "\n".join(lines)).split("\n"), 1)
        return "".join(f"{line.removesuffix(_IF_REFUSED) if at in accepted else line}\n" for at, line in numbered)


def _quoted(text: str) -> str:
    return "'" + re.sub(r"['\\]", r"\\\g<0>", text) + "'"


class PlayedVisit:
    """Up to the end of the last move."""

    def __init__(self, visit: Visit, compiled: Compiler, maps: Path | None) -> None:
        self._visit, self._compiled = visit, compiled
        self._maps = maps
        self._stage = stage = Stage(*self._checked(visit.text(_LONGEST_MS, ["!me.dead"])), 1, maps=maps)
        self._guest, self._mishap = stage.performers[0], ""
        self._guest.on_mishap = lambda step, message: setattr(self, "_mishap", message)
        self._accepted: set[int] = set()
        self._silences: dict[int, list[str]] = {}  # the reasons, by the place in the transcript of what was said
        stage.world.trade_windows.closed.connect(self._traded)
        clock = stage.world.clock
        while not (self._guest.is_done and clock.now_ms):
            if clock.now_ms >= _LONGEST_MS:
                raise AnimaError(f"A visit can last {exact_duration(_LONGEST_MS)}. Keep it, or start again.")
            told = len(stage.transcript.entries)
            stage.run_until(second_from(clock.now_ms + 1))
            for at in range(told, len(stage.transcript.entries)):
                if stage.transcript.entries[at].words.startswith(f"{visit.name}: "):
                    self._ask_why(at)

    def _traded(self, giver: Player, taker: Player, goods: Mapping[str, int], went_through: bool) -> None:
        if went_through and goods and giver is self._guest.player and (step := self._guest.agent.step_under_way):
            self._accepted.add(step.line)

    def _ask_why(self, at: int) -> None:
        """Before the character has forgotten the words, whether or not it goes on to answer them."""
        stage, serial = self._stage, self._guest.player.serial
        line = next(each for each in reversed(stage.transcript.lines) if each.speaker == serial)
        if stage.players[0].serial in line.hearers:
            stage.run_until(stage.world.clock.now_ms + _TIME_TO_HEAR_MS)
            self._silences[at] = [_PLACE_IN_A_FILE.sub("", each) for each in reasons_for_silence(stage.agents[0])]
        else:
            self._silences[at] = ["It did not hear you. Press Follow to get nearer."]

    def _story(self) -> Iterator[Json]:
        entries, now_ms = self._stage.transcript.entries, self._stage.world.clock.now_ms
        host = self._stage.players[0].name

        def told(entry: Entry, why: Iterable[str] = ()) -> Json:
            return {"time": entry.time, "words": entry.words, "is_detail": entry.is_detail, "why": [*why]}

        for at, entry in enumerate(entries):
            if entry.words != self._mishap:
                yield told(entry._replace(words=_PLACE_IN_A_FILE.sub("", entry.words)) if entry.is_detail else entry)
            if at in self._silences:
                after = next((each.words for each in entries[at + 1 :] if not each.is_detail), "")
                if not after.startswith(host):
                    yield told(Entry(entry.at_ms, f"{host} does not answer.", False), self._silences[at])
        if now_ms - max((each.at_ms for each in entries if not each.is_detail), default=0) >= _LONG_QUIET_MS:
            yield told(Entry(now_ms, "Nothing more is said.", False))

    def _checked(self, text: str) -> tuple[Plan, Scenario]:
        try:
            return self._compiled(text)
        except ContentError as error:
            first = error.diagnostics[0]
            raise AnimaError(f"{first.message} {first.help}".strip()) from None

    def _pack(self) -> dict[str, int]:
        kinds = dict.fromkeys(pile.kind.id for pile in self._guest.player.pack.inside())
        return {item: self._stage.world.items.count(self._guest.player, item) for item in kinds}

    def shown(self) -> Json:
        stage, context = self._stage, self._guest.agent.context
        windows, host = context[TradeWindows], stage.players[0]
        offers = (goods_in_words(windows.goods(each, each.theirs, is_trusted=True)) for each in windows.open)
        return {
            "story": [*self._story()],
            "time_of_day_s": stage.agents[0].context[Clock].calendar.seconds(stage.world.clock.now_ms),
            "pack": self._pack(),
            "offer": next(offers, None),
            "is_invited": context[Puppet].is_invited and not context[Party].members,
            "distance": self._guest.player.distance(host.x, host.y),
            "doing": stage.agents[0].doing,
            "mishap": _PLACE_IN_A_FILE.sub("", self._mishap.partition(": ")[2] or self._mishap),
        }

    def _expectations(self) -> Iterator[str]:
        """What the character said, and what changed hands."""
        stage, name = self._stage, _quoted(self._visit.name)
        heard = [line for line in stage.transcript.lines if self._guest.player.serial in line.hearers]
        if said := [_quoted(line.text[:_LETTERS_EXPECTED]) for line in heard[-_LINES_EXPECTED:]]:
            yield f"said_in_order([{', '.join(said)}])"
        else:
            yield f"heard_by({name}, '') == 0"
        for item in dict.fromkeys([*self._visit.pack, *self._pack()]):
            yield f"carried_by({name}, {item}) == {stage.world.items.count(self._guest.player, item)}"

    def as_a_scenario(self) -> str:
        """Its text, once it has been seen to pass."""
        if self._mishap:
            raise AnimaError("The last move failed, and so would the scenario. Take that move back first.")
        text = self._visit.text(self._stage.world.clock.now_ms, [*self._expectations()], self._accepted)
        if failure := ScenarioRun(*self._checked(text), 1, "", self._maps).result().failure:
            raise AnimaError(f"No scenario was saved, since it would not pass. {failure.message}")
        return document({"about": f"{self._visit.name} pays a visit."}) + text
