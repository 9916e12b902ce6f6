"""The bank: its box and the balance."""

from anima_engine.agent.core.interpreter.verb_spec import BANK
from anima_engine.agent.core.verbs import Coroutine, Failed, Flow, Run, Traits, verb
from anima_engine.agent.features.items import move_into, piles_of, surplus
from anima_engine.agent.features.vendors.verbs import meet
from anima_engine.game.model import Phrase
from anima_engine.journal import records
from anima_engine.protocol import commands


def _tell_banker(run: Run, phrase: Phrase, amount: int | None = None) -> Coroutine:
    yield from run.client.sleep_until(run.context.now_ms + run.client.pace_ms)
    words = phrase.say if amount is None else f"{phrase.say} {amount}"
    run.client.act(commands.Say(words, (phrase.keyword,)))


def _ask_balance(run: Run) -> Coroutine:
    yield from _tell_banker(run, run.game.banking.balance)
    last = run.beliefs.balance_told
    yield from run.client.watch_for(lambda: run.beliefs.balance_told is not last)


@verb("open the bank")
def open_the_bank(run: Run) -> Coroutine:
    """Asks the nearest banker in sight to open the bank box and tell the balance. The steps `put away` and `restock`
    do this by themselves.
    """
    if run.beliefs.bank_open:
        return
    banking = run.game.banking
    yield from meet(run, lambda kind: kind.id == banking.vendor, banking.reach)
    yield from _tell_banker(run, banking.open)
    yield from run.client.expect(lambda: run.beliefs.bank_open, "the bank box")
    yield from _ask_balance(run)


@verb("put away {goods:item} [keeping {keep:amount}]", Traits(spends=Flow("goods", BANK, "keep")))
def put_away(run: Run, goods: str, keep: int | None) -> Coroutine:
    """Moves items or gold from the backpack to the bank."""
    if any(surplus(run, goods, keep)):
        yield from open_the_bank(run)
    for pile, amount in list(surplus(run, goods, keep)):
        yield from move_into(run, pile, amount, run.context.inventory.bank_serial)
        run.context.record(records.Banked, goods={pile.kind: amount})


@verb("restock {goods:item} to {count:amount}", Traits(gains=Flow("goods", BANK, "count")))
def restock(run: Run, goods: str, count: int) -> Coroutine:
    """Takes items or gold from the bank until the backpack holds that many, or the bank has no more."""
    inventory, banking = run.context.inventory, run.game.banking
    if goods not in run.game.members:
        raise Failed("no_value")
    if inventory.pack[goods] >= count:
        return
    yield from open_the_bank(run)
    for pile in piles_of(run, goods, inventory.bank_serial):
        if (wanted := count - inventory.pack[goods]) > 0:
            amount = min(wanted, pile.amount)
            yield from move_into(run, pile, amount, inventory.pack_serial)
            run.context.record(records.Restocked, goods={pile.kind: amount})
    currency = run.game.trade.currency
    before = inventory.carried(currency)
    wanted = min(count + inventory.reserved.get(currency, 0) - before, inventory.balance, banking.most_withdrawn)
    if wanted > 0 and currency in run.game.members[goods]:
        yield from _tell_banker(run, banking.withdraw, wanted)
        yield from run.client.expect(lambda: inventory.carried(currency) > before, "the gold")
        run.context.record(records.Restocked, goods={currency: inventory.carried(currency) - before})
        yield from _ask_balance(run)
