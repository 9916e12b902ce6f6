"""The latest local news."""

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import fact
from anima_engine.agent.features.news.state import News, Story
from anima_engine.conditions.vocabulary import NUMBER, TEXT

_NO_STORY = Story("", "", "", "", 0, 0, 0, 0)


def _story(context: Context) -> Story:
    return context[News].latest() or _NO_STORY


@fact("news.kind", TEXT)
def news_kind(context: Context) -> str:
    """The kind of the latest local news that the character has not passed on yet: 'death', 'find' or 'sale'. It is
    empty if there is no news.
    """
    return _story(context).kind


@fact("news.who", TEXT)
def news_who(context: Context) -> str:
    """The name of the character that the news is about."""
    return _story(context).who


@fact("news.what", TEXT)
def news_what(context: Context) -> str:
    """What was found or sold, according to the news."""
    return _story(context).what


@fact("news.where", TEXT)
def news_where(context: Context) -> str:
    """The place where the news happened."""
    return _story(context).where


@fact("news.gold", NUMBER)
def news_gold(context: Context) -> int:
    """If the news is of a sale: how much gold it brought."""
    return _story(context).gold
