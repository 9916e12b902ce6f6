"""Passing news on."""

from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import QUIET, verb


@verb("count the news as told", QUIET, continues=True)
def count_as_told(run: Run) -> None:
    """Marks the latest news as told, so that `news.kind` and the others move on to the story before it."""
    society = run.context.society
    society.told.extend(filter(None, [society.latest(run.me.x, run.me.y, run.context.now_s())]))
