"""What everyone in a simulated world said and handed over, as the server saw it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from anima_engine.base.units import exact_duration
from anima_engine.base.words import goods_in_words
from anima_engine.monitoring.scenario_facts import Line
from anima_engine.protocol import commands
from anima_simulator.world import World
from anima_simulator.world.core.entities import Player

_TOLD_IN_A_ROW = 3


class Entry(NamedTuple):
    at_ms: int
    words: str
    is_detail: bool  # it belongs in the whole story, and not in an excerpt of the talk

    @property
    def time(self) -> str:
        return exact_duration(self.at_ms // 1000 * 1000)


class Transcript:
    def __init__(self, world: World) -> None:
        self._clock = world.clock
        self.lines: list[Line] = []  # what was said
        self.entries: list[Entry] = []  # all that happened
        self._last, self._in_a_row = "", 0
        self.labels: dict[int, str] = {}  # by serial, for one whose name would not tell it from another
        self.answering: dict[tuple[int, str], int] = {}  # by speaker and words: whom they are meant for
        world.speech.spoken.connect(self._spoken)
        world.trade_windows.closed.connect(self._traded)
        world.vitals.hits_reached_zero.connect(lambda player: self.note(f"{self.called(player)} dies."))

    def called(self, player: Player) -> str:
        label = self.labels.get(player.serial, player.name)
        return label if label == player.name else f"{label} (as {player.name})"

    def note(self, words: str, is_detail: bool = False) -> None:
        self._in_a_row = self._in_a_row + 1 if words == self._last else 1
        self._last = words
        if self._in_a_row <= _TOLD_IN_A_ROW:
            self.entries.append(Entry(self._clock.now_ms, words, is_detail))
        else:
            self.entries[-1] = self.entries[-1]._replace(words=f"{words} (This came {self._in_a_row} times in a row.)")

    def latest(self, most: int = 20) -> list[str]:
        return [f"{each.time:>7}  {each.words}" for each in self.entries if not each.is_detail][-most:]

    def _spoken(self, speaker: Player, speech: commands.Say | commands.Whisper, listeners: Iterable[Player]) -> None:
        hearers = frozenset(each.serial for each in listeners if each.online and each is not speaker)
        to = self.answering.pop((speaker.serial, speech.text), 0)
        label = self.labels.get(speaker.serial, speaker.name)
        self.lines.append(Line(speaker.serial, label, speech.text, to, hearers))
        if isinstance(speech, commands.Whisper):
            self.note(f'{self.called(speaker)} whispers: "{speech.text}"')
        elif not speech.keywords:  # such as "bank"
            self.note(f"{self.called(speaker)}: " + (f"*{speech.text}*" if speech.emote else f'"{speech.text}"'))

    def _traded(self, giver: Player, taker: Player, goods: Mapping[str, int], went_through: bool) -> None:
        if goods and went_through:
            self.note(f"{self.called(giver)} hands {self.called(taker)} {goods_in_words(goods)}.")
        elif goods:
            self.note(f"{self.called(giver)} offers {self.called(taker)} {goods_in_words(goods)}, but keeps it.")
