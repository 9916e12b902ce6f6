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
    found = list(things)
    if len(found) > 1:
        remoteness = context.me.remoteness
        found.sort(key=lambda thing: (*remoteness(thing.x, thing.y), thing.serial))
        del found[limits.LIST_LENGTH :]
    return found
