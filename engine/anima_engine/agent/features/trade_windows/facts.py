"""Whether a trade is under way, and what the character owes to whom."""

from anima_engine.agent.core.facts import Context, Thing, fact, function
from anima_engine.agent.core.languages import Languages
from anima_engine.agent.features.debts import Debts, with_pieces
from anima_engine.agent.features.trade_windows.state import TradeWindows
from anima_engine.conditions.vocabulary import FLAG, TEXT, THING, list_of


@fact("me.trading", FLAG, says="it [is|is not] trading with a player")
def trading(context: Context) -> bool:
    """Whether a trade window with a player is open."""
    return bool(context[TradeWindows].open)


@function(THING, gives=FLAG, says="{0} [has|has not] opened a trade that it has no use for")
def trades_in_vain(context: Context, someone: Thing) -> bool:
    """Whether someone has had a trade window open for a few seconds, and no `take` is waiting for it."""
    return any(each.partner == someone.serial for each in context[TradeWindows].unclaimed())


@function(THING, gives=TEXT, says="what it owes {0}", if_any="it owes {0} [something|nothing]")
def owed(context: Context, someone: Thing) -> str:
    """What the character owes someone, such as '2 metal shield'. If the goods are gone, it is what was paid for them.
    It is empty if nothing is owed.
    """
    if (debt := context[Debts].owed.get(someone.serial)) is None:
        return ""
    goods = context[Debts].at_hand(debt) or debt.paid or with_pieces(debt.goods, debt.pieces)
    return context[Languages].speaking.goods(goods)


@function(THING, gives=FLAG, says="it [can|cannot] settle its debt to {0}")
def can_settle(context: Context, someone: Thing) -> bool:
    """Whether the character has with it what it owes someone, or else what they paid."""
    debt = context[Debts].owed.get(someone.serial)
    return bool(debt and context[Debts].at_hand(debt))


def _waiting(context: Context, for_a_promise: bool) -> list[Thing]:
    """Nobody while it holds something in trust, since to break off that service would undo it."""
    ledger, mobiles = context[Debts], context.beliefs.mobiles
    if any(each.goods or each.pieces for each in ledger.held.values()):
        return []
    debts = (each for each in ledger.owed.values() if each.is_promise == for_a_promise and each.serial in mobiles)
    due = (each for each in debts if ledger.is_due(each.serial, context.now_s()))
    return [mobiles[each.serial] for each in due if ledger.at_hand(each)]


@fact("nearby.creditors", list_of(THING), says="[player|players] in sight to whom it owes something")
def creditors(context: Context) -> list[Thing]:
    """The players in sight to whom the character can hand what it owes from a sale. One who has just failed to take it
    is left out for a while, or until they speak. After two offers, only speaking or coming back brings another.
    """
    if not context[Debts].owed:
        return []
    members = context.registry.names_by_serial if context.registry else {}
    return [each for each in _waiting(context, for_a_promise=False) if each.serial not in members]


@fact("nearby.promised", list_of(THING), says="[person|people] in sight to whom it has promised something")
def promised(context: Context) -> list[Thing]:
    """Like `nearby.creditors`, for what the character owes because of a `give` or a `take`. Members count too."""
    return _waiting(context, for_a_promise=True) if context[Debts].owed else []
