"""Conversations with players: a short memory of each, and what a model's line must be like to be said."""

import unicodedata

from anima_engine.agent.core.state import State, for_the_run
from anima_engine.game.index import Game
from anima_engine.protocol.commands import LONGEST_SPEECH

_SPEAKERS = 16
_LINES = 6
_KEPT_S = 1_800
_GOING_ON_S = 45
_MARKUP = frozenset("[]{}<>\\|")
Conversation = tuple[tuple[bool, str], ...]  # each line, with whether it is the character's own


class Conversations(State):
    _conversations: dict[int, tuple[int, Conversation]] = for_the_run({})
    _going_on_until_s: dict[int, int] = for_the_run({})

    def add(self, speaker: int, is_own: bool, line: str, now_s: int) -> Conversation:
        last_s, talk = self._conversations.pop(speaker, (now_s, ()))
        talk = (*(talk if now_s - last_s < _KEPT_S else ()), (is_own, line[:LONGEST_SPEECH]))[-_LINES:]
        self._conversations[speaker] = now_s, talk
        if len(self._conversations) > _SPEAKERS:
            oldest = next(iter(self._conversations))
            del self._conversations[oldest]
            self._going_on_until_s.pop(oldest, None)
        return talk

    def keep_going(self, speaker: int, now_s: int) -> None:
        self._going_on_until_s[speaker] = now_s + _GOING_ON_S

    def is_going_on(self, speaker: int, now_s: int) -> bool:
        return self._going_on_until_s.get(speaker, 0) > now_s


def fit_to_say(text: str, game: Game) -> str:
    """The line, or nothing. A doubtful one is never mended, since a written line is at hand."""
    line = unicodedata.normalize("NFKC", text).strip().strip('"').strip()
    if not (0 < len(line) <= LONGEST_SPEECH and line.isprintable() and line[0].isalnum() and _MARKUP.isdisjoint(line)):
        return ""
    unaccented = "".join(each for each in unicodedata.normalize("NFKD", line) if not unicodedata.combining(each))
    words = " ".join(unaccented.casefold().split())
    reserved = (game.banking.open.say, game.banking.withdraw.say, *(game.server.reserved_words or ()))
    return "" if line[0] in game.server.command_prefixes or any(each.casefold() in words for each in reserved) else line
