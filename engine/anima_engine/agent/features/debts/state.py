"""What a character owes, and the hand-over that it has agreed to without yet knowing how it went."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct, convert, to_builtins

from anima_engine.agent.core.beliefs.beliefs import Beliefs
from anima_engine.base.json_type import Json
from anima_engine.protocol import events

Goods = Mapping[str, int]
KEPT_DAYS = 30
_MOST_DEBTS, _FIRST_PAUSE_S, _LONGEST_PAUSE_S = 20, 10, 300


class Debt(Struct):
    serial: int  # a name proves nothing, since another player can take it
    name: str
    goods: dict[str, int]
    paid: dict[str, int]  # which goes back if the goods are gone
    since_s: int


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


class Ledger:
    def __init__(self, beliefs: Beliefs) -> None:
        self._inventory = beliefs.inventory
        self.debts: dict[int, Debt] = {}  # by serial
        self.pending: Handover | None = None
        # Whoever keeps the character's memory saves it before the step's commands go out, and clears this.
        self.must_save = False
        self._put_off: dict[int, tuple[int, int]] = {}  # by serial: until when, and for how long
        beliefs.subscribe(events.Speech, self._heard)

    @property
    def is_full(self) -> bool:
        return len(self.debts) >= _MOST_DEBTS

    def begin(self, handover: Handover) -> None:
        self.pending, self.must_save = handover, True

    def conclude(self, given: Goods, received: Goods, now_s: int) -> None:
        """Takes in what came of the pending hand-over."""
        handover, self.pending = self.pending, None
        if handover and handover.settles and handover.serial in self.debts:
            self._reduce(self.debts[handover.serial], given)
        elif handover and handover.in_return:
            came = {item: min(received[item], amount) for item, amount in handover.takes.items() if item in received}
            goods, paid = (handover.in_return, came) if came == handover.takes else (came, {})
            if goods:
                self.debts[handover.serial] = Debt(handover.serial, handover.name, goods, paid, now_s)
        self._changed()

    def _reduce(self, debt: Debt, given: Goods) -> None:
        left = dict(Counter(debt.goods) - Counter(given))
        share, whole = sum(left.values()), sum(debt.goods.values())
        debt.goods, debt.paid = left, {item: amount * share // whole for item, amount in debt.paid.items()}
        if not left:
            del self.debts[debt.serial]

    def turn_into_refund(self, debt: Debt) -> None:
        debt.goods, debt.paid = debt.paid, {}
        self._changed()

    def write_off_the_old(self, now_s: int) -> list[Debt]:
        """Goods that nobody comes for cannot be carried for ever."""
        old = [each for each in self.debts.values() if now_s - each.since_s > KEPT_DAYS * 86_400]
        for debt in old:
            del self.debts[debt.serial]
            self._changed()
        return old

    def put_off(self, serial: int, now_s: int) -> None:
        """For longer each time, so that one who will not take what is theirs cannot keep the character from work."""
        _, last_s = self._put_off.get(serial, (0, 0))
        pause_s = min(max(2 * last_s, _FIRST_PAUSE_S), _LONGEST_PAUSE_S)
        self._put_off[serial] = now_s + pause_s, pause_s

    def _heard(self, speech: events.Speech) -> None:
        if speech.speaker in self._put_off:
            self._put_off[speech.speaker] = 0, self._put_off[speech.speaker][1]

    def is_due(self, serial: int, now_s: int) -> bool:
        return serial in self.debts and self._put_off.get(serial, (now_s, 0))[0] <= now_s

    def _changed(self) -> None:
        self.must_save = True
        self._put_off = {serial: each for serial, each in self._put_off.items() if serial in self.debts}
        owed: Counter[str] = Counter()
        for debt in self.debts.values():
            owed.update(debt.goods)
            owed.update(debt.paid)
        self._inventory.reserve(owed)

    def save(self, epoch_s: int) -> Json:
        debts = [to_builtins(each) | {"since_s": epoch_s + each.since_s} for each in self.debts.values()]
        return {key: each for key, each in {"debts": debts, "pending": to_builtins(self.pending)}.items() if each}

    def restore(self, saved: Json, epoch_s: int) -> None:
        self.debts = {each.serial: each for each in convert(saved.get("debts", []), list[Debt])}
        for debt in self.debts.values():
            debt.since_s -= epoch_s
        self.pending = convert(saved["pending"], Handover) if "pending" in saved else None
        self._changed()
        self.must_save = False
