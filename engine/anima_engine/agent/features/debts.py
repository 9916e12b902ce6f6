"""What a character owes for payments taken, and the hand-over that it has agreed to without knowing how it went."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from anima_engine.agent.core import signals
from anima_engine.agent.core.facts import Context, Thing, fact, function
from anima_engine.agent.core.state import Moment, State, for_good, for_the_run, listed_by_serial, on
from anima_engine.agent.features.items import may_part_with
from anima_engine.base.words import goods_in_words
from anima_engine.conditions.vocabulary import FLAG, TEXT, THING, list_of
from anima_engine.protocol import events

Goods = Mapping[str, int]
KEPT_DAYS = 30
_MOST_DEBTS = 20
_FIRST_PAUSE_S = 10
_LONGEST_PAUSE_S = 300


class Debt(Struct):
    serial: int  # a name proves nothing, since another player can take it
    name: str
    goods: dict[str, int]
    paid: dict[str, int]  # which goes back if the goods are gone
    since_s: Moment


class Handover(Struct):
    """One trade window, in which goods go one way. A window closes alike whether or not they changed hands, so only
    the backpack tells, then or after the next login."""

    serial: int
    name: str
    takes: dict[str, int] = {}
    gives: dict[str, int] = {}
    in_return: dict[str, int] = {}  # what is owed once all of `takes` has come
    settles: bool = False  # whether `gives` is what was owed
    is_with_a_member: bool = False
    price: int = 0  # of the sale that it is one half of
    before: dict[str, int] = {}  # what the backpack holds if nothing changes hands
    pieces: dict[str, list[int]] = {}  # the serials of what it gives that does not stack, and so keeps them


class Debts(State):
    owed: dict[int, Debt] = for_good({}, "ledger.debts", listed_by_serial(Debt))
    pending: Handover | None = for_good(None, "ledger.pending")
    # Whoever keeps the character's memory saves it before the step's commands go out, and clears this.
    must_save: bool = for_the_run(False)
    _put_off: dict[int, tuple[int, int]] = for_the_run({})  # by serial: until when, and for how long

    def means_to_settle(self, debt: Debt) -> Goods:
        """The goods, or else the payment, or nothing if it has neither."""
        carried, is_refund = self.context.inventory.carried, not debt.paid
        for goods in (debt.goods, debt.paid):
            is_allowed = is_refund or goods is debt.paid or all(may_part_with(self.context, item) for item in goods)
            if is_allowed and all(carried(item) >= amount for item, amount in goods.items()):
                return goods
        return {}

    @property
    def is_full(self) -> bool:
        return len(self.owed) >= _MOST_DEBTS

    def begin(self, handover: Handover) -> None:
        self.pending, self.must_save = handover, True

    def conclude(self, given: Goods, received: Goods, now_s: int) -> None:
        """Takes in what came of the pending hand-over."""
        handover, self.pending = self.pending, None
        if handover and handover.settles and handover.serial in self.owed:
            self._reduce(self.owed[handover.serial], given)
        elif handover and handover.in_return:
            came = {item: min(received[item], amount) for item, amount in handover.takes.items() if item in received}
            goods, paid = (handover.in_return, came) if came == handover.takes else (came, {})
            if goods:
                self.owed[handover.serial] = Debt(handover.serial, handover.name, goods, paid, Moment(now_s))
        self._changed()

    def _reduce(self, debt: Debt, given: Goods) -> None:
        left = dict(Counter(debt.goods) - Counter(given))
        share, whole = sum(left.values()), sum(debt.goods.values())
        debt.goods, debt.paid = left, {item: amount * share // whole for item, amount in debt.paid.items()}
        if not left:
            del self.owed[debt.serial]

    def turn_into_refund(self, debt: Debt) -> None:
        debt.goods, debt.paid = debt.paid, {}
        self._changed()

    def write_off_the_old(self, now_s: int) -> list[Debt]:
        """Goods that nobody comes for cannot be carried for ever."""
        old = [each for each in self.owed.values() if now_s - each.since_s > KEPT_DAYS * 86_400]
        for debt in old:
            del self.owed[debt.serial]
            self._changed()
        return old

    def put_off(self, serial: int, now_s: int) -> None:
        """For longer each time, so that one who will not take what is theirs cannot keep the character from work."""
        _, last_s = self._put_off.get(serial, (0, 0))
        pause_s = min(max(2 * last_s, _FIRST_PAUSE_S), _LONGEST_PAUSE_S)
        self._put_off[serial] = now_s + pause_s, pause_s

    @on(events.Speech)
    def _heard(self, speech: events.Speech) -> None:
        if speech.speaker in self._put_off:
            self._put_off[speech.speaker] = 0, self._put_off[speech.speaker][1]

    def is_due(self, serial: int, now_s: int) -> bool:
        return serial in self.owed and self._put_off.get(serial, (now_s, 0))[0] <= now_s

    def _changed(self) -> None:
        self.must_save = True
        self._put_off = {serial: each for serial, each in self._put_off.items() if serial in self.owed}
        self._set_aside(None)

    @on(signals.Restored, signals.Reloaded)
    def _set_aside(self, signal: object) -> None:
        owed: Counter[str] = Counter()
        for debt in self.owed.values():
            owed.update(debt.goods)
            owed.update(debt.paid)
        self.context.inventory.reserve(owed)


@function(THING, gives=TEXT, says="what it owes {0}", if_any="it owes {0} [something|nothing]")
def owed(context: Context, someone: Thing) -> str:
    """What the character owes someone, such as '2 metal shield'. If the goods are gone, it is what was paid for them.
    It is empty if nothing is owed.
    """
    debt = context[Debts].owed.get(someone.serial)
    return goods_in_words(context[Debts].means_to_settle(debt) or debt.paid or debt.goods) if debt else ""


@function(THING, gives=FLAG, says="it [can|cannot] settle its debt to {0}")
def can_settle(context: Context, someone: Thing) -> bool:
    """Whether the character has with it what it owes someone, or else what they paid."""
    debt = context[Debts].owed.get(someone.serial)
    return bool(debt and context[Debts].means_to_settle(debt))


@fact("nearby.creditors", list_of(THING), says="[player|players] in sight to whom it owes something")
def creditors(context: Context) -> list[Thing]:
    """The players in sight to whom the character can hand something that it owes. One who has just failed to take it
    is left out for a while, of up to five minutes, or until they speak.
    """
    ledger, mobiles = context[Debts], context.beliefs.mobiles
    if not ledger.owed:
        return []
    members = context.registry.names_by_serial if context.registry else {}
    due = (serial for serial in ledger.owed if serial not in members and ledger.is_due(serial, context.now_s()))
    return [mobiles[serial] for serial in due if serial in mobiles and can_settle(context, mobiles[serial])]
