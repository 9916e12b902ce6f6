"""Time, happenings and arithmetic."""

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.planner.history import History
from anima_engine.agent.core.vocabulary import fact, function, stored
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING

_AGES_S = 10**9

stored("event.source", THING, "In a rule with `on:`, the one who spoke, attacked, invited or offered a trade.")
stored("event.name", TEXT, "In a rule with `on:`, the name of the one who spoke, attacked, invited or offered a trade.")
stored("event.text", TEXT, "In a rule with `on: heard`: what was said, in lower case.")


@fact("time.elapsed", NUMBER)
def elapsed(context: Context) -> int:
    """How long the run has lasted, as in `time.elapsed > 2h`."""
    return context.now_ms // 1000


@function("rule", gives=NUMBER)
def since(context: Context, rule: str) -> int:
    """How long ago a rule last ran. If it never has, it is a very long time."""
    ran_s = context[History].ran_s.get(rule)
    return _AGES_S if ran_s is None else context.now_s() - ran_s


@function(TEXT, gives=FLAG)
def known(context: Context, remembered: str) -> bool:
    """Whether a place, an item, a recipe or a text has a value and is not empty. Use it to check that a memory has
    been set, as in `known(memory.site)`.
    """
    return bool(remembered)


@function(NUMBER, NUMBER, gives=NUMBER, name="min")
def smaller(context: Context, first: float, second: float) -> float:
    """The smaller of two numbers."""
    return min(first, second)


@function(NUMBER, NUMBER, gives=NUMBER, name="max")
def larger(context: Context, first: float, second: float) -> float:
    """The larger of two numbers."""
    return max(first, second)


@function(NUMBER, gives=NUMBER, name="abs")
def magnitude(context: Context, number: float) -> float:
    """A number without its minus sign, so `abs(-3)` is 3."""
    return abs(number)
