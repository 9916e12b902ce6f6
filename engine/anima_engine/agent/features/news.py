"""What has happened nearby that is worth talking about."""

from collections import deque
from typing import NamedTuple

from anima_engine.agent.core.facts import Context, fact
from anima_engine.agent.core.state import State, for_the_run
from anima_engine.agent.core.verbs import QUIET, Run, verb
from anima_engine.agent.features.wording import spoken
from anima_engine.conditions.vocabulary import NUMBER, TEXT

_NEWS_S = 6 * 3_600
_NEWS_TILES = 400
_BETWEEN_STORIES_S = 900
_STORIES_KEPT = 100


class Story(NamedTuple):
    kind: str
    who: str
    what: str  # an item
    where: str  # a place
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
            where = context.places.here() or context.places.last_reached or "wilds"
            self.stories.append(Story(kind, context.persona.name, what, where, gold, me.x, me.y, now_s))

    def latest(self) -> Story | None:
        """From nearby, that it has not told yet."""
        for story in reversed(self.stories):
            if self.context.now_s() - story.at_s > _NEWS_S:
                break
            if self.context.me.distance(story.x, story.y) <= _NEWS_TILES and story not in self.told:
                return story
        return None


_NO_STORY = Story("", "", "", "", 0, 0, 0, 0)


def _story(context: Context) -> Story:
    return context[News].latest() or _NO_STORY


@fact("news.kind", TEXT, says="the kind of news that it has to tell", if_any="it has [some|no] news to tell")
def news_kind(context: Context) -> str:
    """The kind of the latest local news that the character has not passed on yet: 'death', 'find' or 'sale'. It is
    empty if there is no news.
    """
    return _story(context).kind


@fact("news.who", TEXT, says="the one whom the news is about")
def news_who(context: Context) -> str:
    """The name of the character that the news is about."""
    return _story(context).who


@fact("news.what", TEXT, says="the thing that the news is about")
def news_what(context: Context) -> str:
    """What was found or sold, according to the news."""
    return spoken(context, _story(context).what)


@fact("news.where", TEXT, says="the place that the news is about")
def news_where(context: Context) -> str:
    """The place where the news happened."""
    return spoken(context, _story(context).where)


@fact("news.gold", NUMBER, says="the price of the sale in the news", unit="gold")
def news_gold(context: Context) -> int:
    """If the news is of a sale: how much gold it brought."""
    return _story(context).gold


@verb("count the news as told", QUIET, continues=True)
def count_as_told(run: Run) -> None:
    """Marks the latest news as told, so that `news.kind` and the others move on to the story before it."""
    news = run.context[News]
    news.told.extend(filter(None, [news.latest()]))
