"""How a character has fared since it logged in."""

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import fact
from anima_engine.agent.features.income.state import Income
from anima_engine.conditions.vocabulary import NUMBER


@fact("me.played", NUMBER)
def played(context: Context) -> int:
    """How long ago the character logged in."""
    return context.now_s() - context[Income].since_ms // 1000


@fact("me.gold_an_hour", NUMBER)
def gold_an_hour(context: Context) -> int:
    """The character's profit per hour since it logged in: the gold earned minus the gold spent."""
    return context[Income].gold * 3_600 // max(played(context), 1)
