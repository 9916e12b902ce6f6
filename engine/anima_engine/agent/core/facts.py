"""What a feature writes its facts and functions with, and the one vocabulary that they fill."""

from collections.abc import Iterable

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context
from anima_engine.base import limits
from anima_engine.conditions.vocabulary import Vocabulary

__all__ = ["AGES_S", "VOCABULARY", "Context", "Thing", "fact", "function", "nearest_first", "stored"]

AGES_S = 10**9  # how long ago something was that never happened
VOCABULARY = Vocabulary()
fact = VOCABULARY.fact
function = VOCABULARY.function
stored = VOCABULARY.stored


def nearest_first(context: Context, things: Iterable[Thing]) -> list[Thing]:
    """By steps, and then by the straighter way."""
    found = list(things)
    if len(found) > 1:
        x, y = context.me.x, context.me.y

        def rank(thing: Thing) -> tuple[int, int, int]:
            dx, dy = abs(thing.x - x), abs(thing.y - y)
            return (dx, dy, thing.serial) if dx > dy else (dy, dx, thing.serial)

        found.sort(key=rank)
        del found[limits.LIST_LENGTH :]
    return found
