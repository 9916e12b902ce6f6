"""Other members of the population, as buyers and sellers."""

from anima_engine.agent.core.facts import Context, Thing, fact, function
from anima_engine.agent.features.market.state import Trading
from anima_engine.conditions.vocabulary import FLAG, TEXT, THING


@function(TEXT, gives=FLAG, says="{0} [is|is not] online")
def is_online(context: Context, name: str) -> bool:
    """Whether the member of the population with that name is logged in. Only members played by the same `anima run`
    count.
    """
    return name.lower() in context[Trading].market.traders


@fact("market.has_a_buyer", FLAG, says="[another|no other] member needs something that it can spare")
def has_a_buyer(context: Context) -> bool:
    """Whether another member of the population, within the character's `radius`, needs something that the character
    can spare.
    """
    return context.registry is not None and context[Trading].best_deal() is not None


@function(THING, gives=FLAG, says="{0} [is|is not] bringing it goods")
def brings_goods(context: Context, someone: Thing) -> bool:
    """Whether someone has come to deliver goods to the character."""
    deal = context[Trading].trader.deal
    return deal is not None and deal.seller.me.serial == someone.serial and deal.is_announced
