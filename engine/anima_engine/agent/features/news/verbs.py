"""Passing news on."""

from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import QUIET, verb
from anima_engine.agent.features.news.state import News


@verb("count the news as told", QUIET, continues=True)
def count_as_told(run: Run) -> None:
    """Marks the latest news as told, so that `news.kind` and the others move on to the story before it."""
    news = run.context[News]
    news.told.extend(filter(None, [news.latest()]))
