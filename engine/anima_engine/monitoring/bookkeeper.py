"""Keeps count of all that a character owns: with it, in the bank, on its animals and in chests."""

from collections import Counter
from collections.abc import Iterable, Mapping

from anima_engine.agent.agent import Agent
from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.features.animals import Pets
from anima_engine.agent.features.containers import container_of
from anima_engine.agent.features.orders import Orders
from anima_engine.journal import records
from anima_engine.journal.earnings import BANK, CHESTS, Earnings, Loss
from anima_engine.monitoring.worth import Worth
from anima_engine.protocol import events


def _counted(things: Iterable[Thing]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for thing in things:
        if thing.kind:
            counts[thing.kind] += thing.amount
    return counts


class Bookkeeper:
    """What is out of sight is known by what went in and out. Whatever else turns up there was its own from the start,
    and is no gain."""

    def __init__(self, agent: Agent, earnings: Earnings) -> None:
        self._agent = agent
        self._context = agent.context
        self._earnings = earnings
        self.read_plan()
        self._sees_its_pack = False
        self._opened: str | int = CHESTS
        self._animals: set[int] = set()  # whose packs it has opened
        self._coins_at_the_counter = 0
        self._died_ms: int | None = None
        beliefs = agent.context.beliefs
        beliefs.subscribe(events.Entered, self._entered)
        beliefs.subscribe(events.Contents, self._saw_inside)
        beliefs.subscribe(events.Message, self._heard)
        beliefs.subscribe(events.BuyList, self._at_the_counter)

    def read_plan(self) -> None:
        self._currency, self._worth = self._context.game.trade.currency, Worth(self._context)
        self._earnings.price = self._worth.of
        self._earnings.take_up(self._context.persona.profession)

    def look(self) -> None:
        if not self._sees_its_pack:
            return
        earnings, inventory = self._earnings, self._context.inventory
        self._write_off_lost_animals()
        before = earnings.carried
        earnings.carried = _counted([*inventory.inside(inventory.pack_serial), *inventory.wearing()])
        if before is None:
            earnings.at_start.update(earnings.carried)
            return
        changes = {item: earnings.carried[item] - before[item] for item in (*before, *earnings.carried)}
        gain = self._book(changes)
        if self._died_ms is not None and gain < 0:
            earnings.losses.append(Loss(self._died_ms, round(-gain)))
        self._died_ms = None

    def note(self, record: records.Record) -> None:
        if isinstance(record, records.Account):
            self._sees_its_pack |= isinstance(record, records.Entered)
            self.look()
        elif isinstance(record, records.Banked | records.Stored):
            self._move(BANK if isinstance(record, records.Banked) else self._opened, record.goods)
        elif isinstance(record, records.Restocked | records.Fetched):
            store = BANK if isinstance(record, records.Restocked) else self._opened
            self._move(store, {item: -amount for item, amount in record.goods.items()})
        elif isinstance(record, records.Bought):
            self._bought(record)
        elif isinstance(record, records.Sold):
            self._earnings.note_sale(record.t_ms, record.gold)
        elif isinstance(record, records.Died):
            self._died_ms = record.t_ms
        elif isinstance(record, records.Arrived) and not self._earnings.minutes_on_duty % 30:
            self._worth.look_again()

    def _book(self, changes: Mapping[str, int]) -> float:
        """What is done under orders is the operator's doing."""
        gain = 0.0
        for item, change in changes.items():
            if change:
                gain += change * max(self._worth.of(item), self._earnings.paid.get(item, 0))
        if not self._agent.context[Orders].in_charge:
            self._earnings.gain += gain
        return gain

    def _bought(self, record: records.Bought) -> None:
        earnings = self._earnings
        earnings.purchases.append((record.t_ms, next(iter(record.goods), ""), record.gold))
        for item in record.goods:
            earnings.paid[item] = record.gold / max(sum(record.goods.values()), 1)
        if not record.goods and not self._agent.context[Orders].in_charge:  # an animal
            earnings.gain += record.gold
        if record.gold > self._coins_at_the_counter:
            self._move(BANK, {self._currency: -record.gold})
        else:
            self.look()

    def _move(self, key: str | int, goods: Mapping[str, int]) -> None:
        store = self._earnings.stores.setdefault(key, Counter())
        store.update(goods)
        self._book(goods)
        self._found(store, {item: 0 for item in goods if store[item] < 0})
        self.look()

    def _found(self, store: Counter[str], seen: Mapping[str, int]) -> None:
        for item, amount in seen.items():
            self._earnings.at_start[item] += amount - store[item]
            store[item] = amount

    def _entered(self, event: events.Entered) -> None:
        self._sees_its_pack = False

    def _saw_inside(self, event: events.Contents) -> None:
        context, inventory = self._context, self._context.inventory
        if event.container == inventory.bank_serial:
            self._earnings.has_seen_the_bank = True
            self._take_stock(BANK, event.container)
        elif pet := next((it for it in context[Pets].in_sight if container_of(context, it) == event.container), None):
            self._opened = pet.serial
            self._animals.add(pet.serial)
            self._take_stock(pet.serial, event.container)
        elif event.container in context.beliefs.on_ground:
            self._opened = CHESTS

    def _take_stock(self, key: str | int, container: int) -> None:
        store = self._earnings.stores.setdefault(key, Counter())
        seen = _counted(self._context.inventory.inside(container))
        self._found(store, {item: seen[item] for item in (*store, *seen) if (key, item) != (BANK, self._currency)})

    def _heard(self, event: events.Message) -> None:
        if event is self._context.beliefs.balance_told:
            self._found(self._earnings.stores[BANK], {self._currency: self._context.inventory.bank[self._currency]})

    def _at_the_counter(self, event: events.BuyList) -> None:
        self._coins_at_the_counter = self._context.pack[self._currency]
        self.look()

    def _write_off_lost_animals(self) -> None:
        for serial in sorted(self._animals.difference(self._context[Pets].owned)):
            self._animals.remove(serial)
            self._book({item: -amount for item, amount in self._earnings.stores.pop(serial).items()})
