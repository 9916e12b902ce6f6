"""Whom a character has met, what it has heard, and the prices that it has quoted."""

from collections import deque
from typing import NamedTuple

from anima_engine.base.json_type import Json

_PEOPLE_KEPT, _QUOTES_KEPT = 200, 16
_NEWS_S, _NEWS_TILES, _BETWEEN_STORIES_S = 6 * 3_600, 400, 900
STORIES_KEPT = 100


class Story(NamedTuple):
    kind: str
    who: str
    what: str
    where: str
    gold: int
    x: int
    y: int
    at_s: int


class Quote(NamedTuple):
    item: str
    amount: int
    gold: int
    until_s: int


class Society:
    def __init__(self, stories: deque[Story] | None) -> None:
        """A population's members share their `stories`."""
        self.stories = deque[Story](maxlen=STORIES_KEPT) if stories is None else stories
        self.told: deque[Story] = deque(maxlen=STORIES_KEPT)
        self.met_s: dict[str, int] = {}  # by name: when they last spoke or traded
        self.quotes: dict[int, Quote] = {}
        self._story_s: dict[str, int] = {}

    def meet(self, name: str, now_s: int) -> None:
        name = name.partition("(")[0].strip()
        self.met_s.pop(name, None)
        self.met_s = dict([*self.met_s.items(), (name, now_s)][-_PEOPLE_KEPT:]) if name else self.met_s

    def quote(self, serial: int, quote: Quote) -> None:
        self.quotes.pop(serial, None)
        self.quotes = dict([*self.quotes.items(), (serial, quote)][-_QUOTES_KEPT:])

    def is_news(self, kind: str, now_s: int) -> bool:
        """One rich vein is a story. The next, a minute later, is not."""
        if is_news := now_s - self._story_s.get(kind, -_BETWEEN_STORIES_S) >= _BETWEEN_STORIES_S:
            self._story_s[kind] = now_s
        return is_news

    def latest(self, x: int, y: int, now_s: int) -> Story | None:
        """That it has not told yet."""
        for story in reversed(self.stories):
            if now_s - story.at_s > _NEWS_S:
                break
            if max(abs(story.x - x), abs(story.y - y)) <= _NEWS_TILES and story not in self.told:
                return story
        return None

    def save(self, epoch_s: int) -> Json:
        return {name: epoch_s + at_s for name, at_s in self.met_s.items()}

    def restore(self, saved: Json, epoch_s: int) -> None:
        self.met_s = {name: min(at_s - epoch_s, 0) for name, at_s in saved.items()}
