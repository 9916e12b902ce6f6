"""The stories that a character has heard, and which of them it has told."""

from collections import deque
from typing import NamedTuple

from anima_engine.agent.core.state import State, for_the_run
from anima_engine.base.words import in_words

_NEWS_S = 6 * 3_600
_NEWS_TILES = 400
_BETWEEN_STORIES_S = 900
_STORIES_KEPT = 100


class Story(NamedTuple):
    kind: str
    who: str
    what: str
    where: str
    gold: int
    x: int
    y: int
    at_s: int


class News(State):
    told: deque[Story] = for_the_run(deque(maxlen=_STORIES_KEPT))
    _story_s: dict[str, int] = for_the_run({})  # by kind: when it last had one

    @property
    def stories(self) -> deque[Story]:
        """A population's members share them."""
        stories: deque[Story] = self.context.shared.setdefault(Story, deque(maxlen=_STORIES_KEPT))
        return stories

    def witness(self, kind: str, what: str = "", gold: int = 0) -> None:
        """One rich vein is worth talking about. The next, a minute later, is not."""
        context, now_s = self.context, self.context.now_s()
        if now_s - self._story_s.get(kind, -_BETWEEN_STORIES_S) >= _BETWEEN_STORIES_S:
            self._story_s[kind], me = now_s, context.me
            where = in_words(context.places.here() or context.places.last_reached or "wilds")
            self.stories.append(Story(kind, context.persona.name, in_words(what), where, gold, me.x, me.y, now_s))

    def latest(self) -> Story | None:
        """From nearby, that it has not told yet."""
        for story in reversed(self.stories):
            if self.context.now_s() - story.at_s > _NEWS_S:
                break
            if self.context.me.distance(story.x, story.y) <= _NEWS_TILES and story not in self.told:
                return story
        return None
