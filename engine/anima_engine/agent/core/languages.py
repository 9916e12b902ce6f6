"""Which language each person speaks, and so which one a line is said in."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.state import State, for_good, on
from anima_engine.base.latest import keep_latest
from anima_engine.game.languages.tables import ENGLISH
from anima_engine.game.languages.voice import Voice
from anima_engine.protocol import events

_PEOPLE_KEPT = 500


class Languages(State):
    of_people: dict[int, str] = for_good({}, "languages")  # by serial: the last that they were heard to use

    def read_plan(self) -> None:
        game = self.context.game
        self._book, own = game.phrasebook, self.context.persona.languages
        # The first is its default.
        self.own: Sequence[str] = own or game.server.languages or [ENGLISH, *self._book.languages]
        self.speaking = self._voice(self.own[0])  # while a line is being filled in, that of the line

    def _voice(self, language: str) -> Voice:
        return Voice(self._book, (language, self.own[0]))

    @on(events.Speech)
    def _heard(self, said: events.Speech) -> None:
        registry = self.context.registry
        if said.speaker in (events.SYSTEM, self.context.me.serial) or (
            registry and registry.is_member(said.speaker, said.name)
        ):
            return
        if language := self._book.language_of(said.text):
            keep_latest(self.of_people, said.speaker, language, _PEOPLE_KEPT)

    def of_text(self, text: str, speaker: Thing | None = None) -> str:
        """Where the words do not tell, it goes by the speaker, who is usually whoever has just spoken."""
        language = self._book.language_of(text) or self.of_people.get((speaker or self.context.event.source).serial)
        return language if language in self._book.languages else self.own[0]

    def find(self, text: str, words: str) -> tuple[int, int] | None:
        """Where a text first has some words, counted in words. If they name a phrase, any wording of that will do."""
        return self._book.find(text, words, self.of_text(text))

    def hears(self, text: str, words: str) -> bool:
        return self.find(text, words) is not None

    def for_listener(self, candidates: Iterable[object]) -> str:
        """That of the first person among them whom it has heard, if it speaks that."""
        heard = (self.of_people.get(each.serial) for each in candidates if isinstance(each, Thing))
        language = next(filter(None, heard), "")
        return language if language in self.own else self.own[0]

    @contextmanager
    def using(self, language: str) -> Iterator[None]:
        before, self.speaking = self.speaking, self._voice(language)
        try:
            yield
        finally:
            self.speaking = before
