"""What a character owes or holds in trust, and the hand-over that it has agreed to without knowing how it went."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from anima_engine.agent.core import signals
from anima_engine.agent.core.facts import AGES_S, Thing
from anima_engine.agent.core.state import Moment, State, for_good, for_the_run, listed_by_serial, on
from anima_engine.agent.features.items import may_part_with
from anima_engine.base.words import has_phrase
from anima_engine.game.calendar import DAY_S
from anima_engine.protocol import events

Goods = Mapping[str, int]
Pieces = dict[int, str]  # things for which no other of their kind will do: the kind of each, by its serial
KEPT_DAYS = 30
_MOST_UNFINISHED_SALES, _MOST_DEBTS = 20, 500
_HOUR_S = 3_600
_FIRST_PAUSE_S = 10
_LONGEST_PAUSE_S = 300
_PAUSE_IN_COMPANY_S = 60
_OFFERS_UNASKED, _FACE_TO_FACE = 2, 3


class Debt(Struct, omit_defaults=True):
    serial: int  # a name proves nothing, since another player can take it
    name: str
    goods: dict[str, int]
    paid: dict[str, int]  # which goes back if the goods are gone
    since_s: Moment
    pieces: Pieces = {}  # besides the goods
    is_promise: bool = False  # or else it is half of a sale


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
    trust: int = 0  # under which what comes is held
    prices: dict[str, int] = {}  # in a purchase, whatever comes of these is paid for
    most_gold: int = 0  # or, if it is worth more than this, goes back
    in_any_colour: bool = False
    had: list[int] = []  # the serials of the things in the backpack that are like those it takes

    @property
    def is_trusting(self) -> bool:
        return self.is_with_a_member or self.in_any_colour


class Moved(Struct):
    """What came of a hand-over."""

    given: Goods = {}
    received: Goods = {}
    pieces_given: Pieces = {}
    pieces_received: Pieces = {}


def with_pieces(goods: Goods, pieces: Pieces) -> Counter[str]:
    return Counter(goods) + Counter(pieces.values())


def _less_pieces(goods: Goods, pieces: Pieces) -> dict[str, int]:
    return dict(Counter(goods) - Counter(pieces.values()))


class Debts(State):
    owed: dict[int, Debt] = for_good({}, "ledger.debts", listed_by_serial(Debt))
    # Taken by a procedure that is still under way. If that never ends, it is all owed.
    held: dict[int, Debt] = for_good({}, "ledger.held")
    _spent: list[tuple[Moment, int]] = for_good([], "ledger.spent")  # on purchases from players: when, and how much
    is_bound: bool = for_the_run(True)  # a scripted player is not: it promises nothing, and holds nothing in trust
    pending: Handover | None = for_good(None, "ledger.pending")
    # Whoever keeps the character's memory saves it before the step's commands go out, and clears this.
    must_save: bool = for_the_run(False)
    _trusts: int = for_the_run(0)
    _put_off: dict[int, tuple[int, int]] = for_the_run({})  # by serial: until when, and for how long
    _not_taken: dict[int, int] = for_the_run({})  # by serial: how many offers in a row they have let pass

    def means_to_settle(self, debt: Debt) -> Goods:
        """The goods, or else the payment, or nothing if it has neither."""

        def has(item: str, amount: int) -> bool:
            in_trust = sum(each.goods.get(item, 0) for each in self.held.values())
            return self.context.inventory.carried(item) - in_trust >= amount

        if debt.is_promise:
            return {item: amount for item, amount in debt.goods.items() if has(item, amount)}
        for goods in (debt.goods, debt.paid):
            is_allowed = not debt.paid or goods is debt.paid or all(may_part_with(self.context, it) for it in goods)
            if is_allowed and all(has(item, amount) for item, amount in goods.items()):
                return goods
        return {}

    def pieces_at_hand(self, debt: Debt) -> Pieces:
        inventory = self.context.inventory
        carried = {each.serial for each in inventory.inside(inventory.pack_serial)} if debt.pieces else ()
        return {serial: kind for serial, kind in debt.pieces.items() if serial in carried}

    def at_hand(self, debt: Debt) -> Goods:
        return with_pieces(self.means_to_settle(debt), self.pieces_at_hand(debt))

    @property
    def is_full(self) -> bool:
        return sum(not each.is_promise for each in self.owed.values()) >= _MOST_UNFINISHED_SALES

    def promise(self, serial: int, name: str, goods: Goods, pieces: Pieces) -> None:
        """Adds to what someone is owed."""
        if goods or pieces:
            debt = Debt(serial, name, dict(goods), {}, Moment(self.context.now_s()), dict(pieces), is_promise=True)
            if old := self.owed.pop(serial, None):
                debt.goods = dict(Counter(goods) + Counter(self._outright(old)))
                debt.pieces |= old.pieces
            self.owed[serial] = debt
        self._changed()

    def _outright(self, debt: Debt) -> Goods:
        """Half of a sale has two ways to be settled, and a promise only one."""
        return (self.means_to_settle(debt) or debt.paid) if debt.paid else debt.goods

    def open_trust(self, owner: Thing) -> int:
        """Its number, which no other has had in this connection."""
        self._trusts += 1
        self.held[self._trusts] = Debt(owner.serial, owner.name, {}, {}, Moment(self.context.now_s()))
        return self._trusts

    def hold(self, trust: int, goods: Goods, pieces: Pieces) -> None:
        """The pieces are among the goods."""
        self.held[trust].goods, self.held[trust].pieces = _less_pieces(goods, pieces), pieces
        self._changed()

    def close_trust(self, trust: int, is_kept: bool) -> None:
        if held := self.held.pop(trust, None):
            if not is_kept:
                self.promise(held.serial, held.name, held.goods, held.pieces)
            self._changed()

    def begin(self, handover: Handover) -> None:
        self.pending, self.must_save = handover, True

    def conclude(self, moved: Moved, now_s: int) -> None:
        """Takes in what came of the pending hand-over."""
        handover, self.pending = self.pending, None
        if handover:
            serial, name = handover.serial, handover.name
            takes = Counter(handover.takes)
            came = dict(takes & Counter(moved.received))
            if handover.settles and serial in self.owed:
                self.reduce(self.owed[serial], moved.given, moved.pieces_given)
            elif handover.prices:
                self._owe_for_a_purchase(handover, moved, now_s)
            elif handover.trust in self.held and came == takes:
                self.hold(handover.trust, came, moved.pieces_received)
                # More can be added to a pile in the window without the ticks being cleared.
                stacked = Counter({it: moved.received[it] for it in takes if self.context.game.items[it].stacks})
                self.promise(serial, name, stacked - takes, {})
            elif handover.trust:
                self.promise(serial, name, _less_pieces(came, moved.pieces_received), moved.pieces_received)
            elif handover.in_return and came:
                goods, paid = (handover.in_return, came) if came == takes else (came, {})
                self.owed[serial] = Debt(serial, name, goods, paid, Moment(now_s))
        self._changed()

    def _owe_for_a_purchase(self, handover: Handover, moved: Moved, now_s: int) -> None:
        came = {item: amount for item, amount in moved.received.items() if item in handover.prices}
        gold = sum(handover.prices[item] * amount for item, amount in came.items())
        if not 0 < gold <= handover.most_gold:
            self.promise(handover.serial, handover.name, came, {})
            return
        earlier = self.owed.pop(handover.serial, None)
        payment = {self.context.game.trade.currency: gold}
        self.owed[handover.serial] = Debt(handover.serial, handover.name, payment, came, Moment(now_s))
        if earlier:
            self.promise(earlier.serial, earlier.name, self._outright(earlier), earlier.pieces)
        self._spent = self._spent_lately()
        if self._spent and self._spent[-1][0] // _HOUR_S == now_s // _HOUR_S:  # so that the list stays short
            gold += self._spent.pop()[1]
        self._spent.append((Moment(now_s), gold))

    def _spent_lately(self) -> list[tuple[Moment, int]]:
        return [each for each in self._spent if self.context.now_s() - each[0] < DAY_S]

    def spent_in_a_day(self) -> int:
        return sum(gold for _, gold in self._spent_lately())

    def reduce(self, debt: Debt, given: Goods, pieces: Pieces) -> None:
        """The pieces are among what was given."""
        returned = Counter(debt.pieces.pop(serial) for serial in pieces if serial in debt.pieces)
        left = dict(Counter(debt.goods) - (Counter(given) - returned))
        share, whole = sum(left.values()), sum(debt.goods.values())
        debt.goods, debt.paid = left, {item: amount * share // whole for item, amount in debt.paid.items()}
        if not (left or debt.pieces):
            del self.owed[debt.serial]
        self._changed()

    def turn_into_refund(self, debt: Debt) -> None:
        debt.goods, debt.paid = debt.paid, {}
        self._changed()

    def write_off_the_old(self, now_s: int) -> list[Debt]:
        """Goods that nobody comes for cannot be carried for ever."""
        surplus = len(self.owed) - _MOST_DEBTS
        debts = enumerate(self.owed.values())
        old = [each for rank, each in debts if rank < surplus or now_s - each.since_s > KEPT_DAYS * DAY_S]
        for debt in old:
            del self.owed[debt.serial]
            self._changed()
        return old

    def put_off(self, serial: int, now_s: int) -> None:
        """For longer each time, so that one who will not take what is theirs cannot keep the character from work."""
        _, last_s = self._put_off.get(serial, (0, 0))
        pause_s = min(max(2 * last_s, _FIRST_PAUSE_S), _LONGEST_PAUSE_S)
        self._put_off[serial] = now_s + pause_s, pause_s

    def note_not_taken(self, serial: int, has_company: bool) -> None:
        """They may be away from the keyboard. So others go first, and after one reminder it is up to them."""
        self._not_taken[serial] = self._not_taken.get(serial, 0) + 1
        until_s, pause_s = self._put_off.get(serial, (0, 0))
        if self._not_taken[serial] >= _OFFERS_UNASKED:
            until_s = AGES_S
        elif has_company:
            until_s = max(until_s, self.context.now_s() + _PAUSE_IN_COMPANY_S)
        self._put_off[serial] = until_s, pause_s

    @on(events.Speech)
    def _heard(self, speech: events.Speech) -> None:
        if speech.speaker in self._put_off and (speech.speaker not in self._not_taken or self._is_to_me(speech)):
            self.call_in(speech.speaker)

    def _is_to_me(self, speech: events.Speech) -> bool:
        me, speaker = self.context.me, self.context.beliefs.mobiles.get(speech.speaker)
        is_beside = speaker is not None and me.distance(speaker.x, speaker.y) <= _FACE_TO_FACE
        return is_beside or has_phrase(speech.text, self.context.persona.name)

    @on(events.Gone)
    def _left(self, gone: events.Gone) -> None:
        """One who comes back is at the keyboard again."""
        if gone.serial in self._not_taken:
            self._put_off[gone.serial] = self.context.now_s() + _PAUSE_IN_COMPANY_S, _PAUSE_IN_COMPANY_S

    def call_in(self, serial: int) -> None:
        """Makes it due at once."""
        if serial in self._put_off:
            self._put_off[serial] = 0, self._put_off[serial][1]

    def is_due(self, serial: int, now_s: int) -> bool:
        return serial in self.owed and self._put_off.get(serial, (now_s, 0))[0] <= now_s

    def _changed(self) -> None:
        self.must_save = True
        self._put_off = {serial: each for serial, each in self._put_off.items() if serial in self.owed}
        self._not_taken = {serial: each for serial, each in self._not_taken.items() if serial in self.owed}
        self._set_aside(None)

    @on(signals.Restored)
    def _owe_what_was_held(self, signal: signals.Restored) -> None:
        for trust in list(self.held):
            self.close_trust(trust, is_kept=False)
        self._set_aside(signal)

    @on(signals.Reloaded)
    def _set_aside(self, signal: object) -> None:
        owed: Counter[str] = Counter()
        debts = *self.owed.values(), *self.held.values()
        for debt in debts:
            owed.update(debt.goods)
            owed.update(debt.paid)
        self.context.inventory.entrust({serial for debt in debts for serial in debt.pieces})
        self.context.inventory.reserve(owed)
