"""Whether a trade is under way."""

from anima_engine.agent.core.facts import Context, Thing, fact, function
from anima_engine.agent.features.trade_windows.state import TradeWindows
from anima_engine.conditions.vocabulary import FLAG, THING


@fact("me.trading", FLAG, says="it [is|is not] trading with a player")
def trading(context: Context) -> bool:
    """Whether a trade window with a player is open."""
    return bool(context[TradeWindows].open)


@function(THING, gives=FLAG, says="{0} [has|has not] opened a trade that it has no use for")
def trades_in_vain(context: Context, someone: Thing) -> bool:
    """Whether someone has had a trade window open for a few seconds, and no `take` is waiting for it."""
    return any(each.partner == someone.serial for each in context[TradeWindows].unclaimed())
