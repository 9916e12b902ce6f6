"""What a character owes, and to whom."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import fact, function
from anima_engine.agent.features.debts.state import Debts
from anima_engine.base.words import goods_in_words
from anima_engine.conditions.vocabulary import FLAG, TEXT, THING, list_of


@function(THING, gives=TEXT)
def owed(context: Context, someone: Thing) -> str:
    """What the character owes someone, such as '2 metal shield'. If the goods are gone, it is what was paid for them.
    It is empty if nothing is owed.
    """
    debt = context[Debts].owed.get(someone.serial)
    return goods_in_words(context[Debts].means_to_settle(debt) or debt.paid or debt.goods) if debt else ""


@function(THING, gives=FLAG)
def can_settle(context: Context, someone: Thing) -> bool:
    """Whether the character has with it what it owes someone, or else what they paid."""
    debt = context[Debts].owed.get(someone.serial)
    return bool(debt and context[Debts].means_to_settle(debt))


@fact("nearby.creditors", list_of(THING))
def creditors(context: Context) -> list[Thing]:
    """The players in sight to whom the character can hand something that it owes. One who has just failed to take it
    is left out for a while, of up to five minutes, or until they speak.
    """
    ledger, mobiles = context[Debts], context.beliefs.mobiles
    members = context.registry.names_by_serial if context.registry else {}
    due = (serial for serial in ledger.owed if serial not in members and ledger.is_due(serial, context.now_s()))
    return [mobiles[serial] for serial in due if serial in mobiles and can_settle(context, mobiles[serial])]
