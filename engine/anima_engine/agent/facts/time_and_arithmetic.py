"""Time, happenings and arithmetic."""

from anima_engine.agent.facts.registry import fact, function, stored
from anima_engine.agent.state.context import Context
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING

_AGES_S = 10**9

stored("event.source", THING, "In an `on:` rule: who spoke, attacked, invited or offered a trade.")
stored("event.name", TEXT, "In an `on:` rule: their name.")
stored("event.text", TEXT, "In an `on: heard` rule: what they said, in lower case.")


@fact("time.elapsed", NUMBER)
def elapsed(context: Context) -> int:
    """Time since the run began. Compare it with a duration, such as `2h`."""
    return context.now_ms // 1000


@function("rule", gives=NUMBER)
def since(context: Context, rule: str) -> int:
    """Time since a rule last ran. If it never has, longer than any duration."""
    ran_ms = context.last_ran_ms.get(rule)
    return _AGES_S if ran_ms is None else context.now_ms // 1000 - ran_ms // 1000


@function(TEXT, gives=FLAG)
def known(context: Context, remembered: str) -> bool:
    """Whether a place, item, recipe or text, such as a memory, names anything."""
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
    """A number without its sign."""
    return abs(number)
