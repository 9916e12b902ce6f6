"""Whether a trade is under way."""

from anima_engine.agent.core.facts import Context, fact
from anima_engine.agent.features.trade_windows.state import TradeWindows
from anima_engine.conditions.vocabulary import FLAG


@fact("me.trading", FLAG, says="it [is|is not] trading with a player")
def trading(context: Context) -> bool:
    """Whether a trade window with a player is open."""
    return bool(context[TradeWindows].open)
