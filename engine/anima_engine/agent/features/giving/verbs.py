"""The steps that give something to a person, or take something from one."""

from collections import Counter
from collections.abc import Generator

from anima_engine.agent.core.interpreter.verb_spec import PERSON
from anima_engine.agent.core.languages import Languages
from anima_engine.agent.core.verbs import QUIET, Coroutine, Failed, Flow, Run, Thing, Traits, verb
from anima_engine.agent.features.containers import take as take_out
from anima_engine.agent.features.debts import Debts, Goods, Pieces
from anima_engine.agent.features.giving.state import Trust, Trusts, hand_over_soon
from anima_engine.agent.features.items import Favourites, may_part_with, to_part_with
from anima_engine.agent.features.people import is_player, is_staff
from anima_engine.agent.features.self_defence import Aggression
from anima_engine.agent.features.talk import speak
from anima_engine.agent.features.trade_windows.state import Present, TradeWindows, Window
from anima_engine.agent.features.trade_windows.verbs import Exchange, piles_for
from anima_engine.agent.features.wording import translated
from anima_engine.base.words import goods_in_words
from anima_engine.protocol import commands

_PATIENCE_MS = 45_000
_RETRY_MS, _BOUNCE_MS = 2_000, 1_000
_GIFT_COUNTS_FOR_S = 30
_OFFER_STANDS_S = 3  # before it is taken for all that will come
_KEPT = "kept"  # the key of a deposit that has become a part of the character's own pile
_TAKES = Traits(gains=Flow("goods", PERSON), attends=True)


def _picked(run: Run, what: str | Thing, amount: int | None) -> tuple[Goods, Pieces]:
    """Of a group, first what it has. What it lacks is made up with its favourite."""
    context = run.context
    if isinstance(what, Thing) and what.key == _KEPT and what.amount:
        return {what.kind: min(what.amount, what.amount if amount is None else amount)}, {}
    if isinstance(what, Thing):
        if not (run.beliefs.carries(what) and (piles := to_part_with(run, what, None))):
            raise Failed("not_its_own", "something that it may give away", "that is owed, kept or not in its backpack")
        if what.kind and run.game.items[what.kind].stacks:
            return {what.kind: min(piles[0][1], what.amount if amount is None else amount)}, {}
        return {}, {what.serial: what.kind}
    if what not in run.game.members:
        raise Failed("no_value")
    if not (kinds := [each for each in context[Favourites].among(what) if may_part_with(context, each)]):
        raise Failed("never_sells", "something that it may give away", "the persona keeps all of that")
    goods, lacking = Counter[str](), 1 if amount is None else amount
    for kind in kinds:
        goods[kind] = min(context.pack[kind], lacking)
        lacking -= goods[kind]
    goods[kinds[0]] += lacking
    return dict(+goods), {}


def _has_no_window(run: Run, someone: Thing) -> bool:
    """A vendor or a creature. Staff can be as invulnerable as a vendor, and one who has only been heard is a player."""
    seen = run.beliefs.mobiles.get(someone.serial, someone)
    return bool(seen.graphic) and not (is_player(run.context, seen) or is_staff(run.context, seen))


def _piles(run: Run, goods: Goods, pieces: Pieces) -> list[tuple[Thing, int]]:
    if any(run.context.pack[item] < amount for item, amount in goods.items()):
        raise Failed("missing_resource", goods_in_words(goods), "it has too few")
    return [*piles_for(run, goods), *((run.context.inventory.items[serial], 1) for serial in pieces)]


@verb(
    "give [{amount:amount}] {what:item|thing} to {person:thing}",
    Traits(spends=Flow("what", PERSON), aims_at="person"),
    continues=True,
)
def give(run: Run, amount: int | None, what: str | Thing, person: Thing) -> Coroutine:
    """Gives something to a player or a member through the trade window, as in `give 50 gold to guest`. From this step
    on it is owed: if they do not take it now, or the character has too few, the procedure goes on, and they get it
    later. A gift to one of the server's own people is dropped on them, and fails with `refused` if it comes back.
    """
    context, trusts = run.context, run.context[Trusts]
    if isinstance(what, Thing) and (trust := trusts.of(run, what)):
        if trust.owner.serial != person.serial:
            raise Failed("not_its_own", "to give it away", f"that belongs to {trust.owner.name} until a `keep` step")
        return trusts.end(trust, is_kept=False)
    goods, pieces = _picked(run, what, amount)
    if person is run.me or person.holder or not (person.name or person.serial in run.beliefs.mobiles):
        raise Failed("not_a_person", "somebody to give it to", "that is nobody")
    if isinstance(what, Thing) and what.key == _KEPT:
        what.amount -= goods[what.kind]
    if _has_no_window(run, person):
        yield from _drop_on(run, person, goods, pieces)
    elif context[Debts].is_bound:
        trusts.earn_fees(run, person)
        context[Debts].promise(person.serial, person.name, goods, pieces)
        hand_over_soon(run, person)
    elif goods or pieces:
        yield from _give_outright(run, person, goods, pieces)


def _drop_on(run: Run, npc: Thing, goods: Goods, pieces: Pieces) -> Coroutine:
    """It may keep a part, as a teacher does with too large a fee."""
    pack = run.context.pack
    for pile, amount in _piles(run, goods, pieces):
        yield from run.approach(npc, 1)
        before = pack.get(pile.kind, 0)

        def is_back(pile: Thing = pile, before: int = before) -> bool:
            return pack[pile.kind] >= before if pile.kind else pile.serial in run.context.inventory.items

        yield from run.client.move(pile, amount, commands.DropIn(pile.serial, npc.serial), lambda: True)
        if (yield from run.client.watch_for(is_back, _BOUNCE_MS + run.game.pacing.late_ms)):
            raise Failed("refused", f"{npc.name or 'them'} to take it", "it came back")


def _give_outright(run: Run, person: Thing, goods: Goods, pieces: Pieces) -> Coroutine:
    """No window opens while they trade with someone else, so it tries for a while."""
    deadline_ms = run.context.now_ms + _PATIENCE_MS
    while True:
        person = run.beliefs.mobiles.get(person.serial, person)
        yield from run.approach(person, 1)
        trade, piles = Exchange(run, person), _piles(run, goods, pieces)
        try:
            return (yield from trade.give(piles))
        except Failed:
            if trade.has_opened or run.context.now_ms >= deadline_ms:
                raise
        yield from run.client.sleep_until(run.context.now_ms + _RETRY_MS)


@verb(
    "take {amount:amount} {goods:item} from {person:thing} [within {time:duration}] [as {name:new thing}]",
    _TAKES,
)
def take_from(run: Run, amount: int, goods: str, person: Thing, time_ms: int | None, name: str | None) -> Coroutine:
    """Waits 45 seconds, or the time given, for someone to put just that in a trade window, and accepts it. It is a fee,
    which goes back unless the procedure succeeds. With `as`, it is only held: later steps call it by that name, and it
    goes back at the end unless you `keep` it. It fails with `refused` if it does not come, and with `cheated` if only a
    part does.
    """
    context = run.context
    if goods not in run.game.members:
        raise Failed("no_value")
    time_ms = _PATIENCE_MS if time_ms is None else time_ms
    is_a_being = person.serial in run.beliefs.mobiles
    trust, came = None, dict[str, int]()
    if run.beliefs.knows(person) and not (is_a_being and context[Aggression].is_person(person)):
        yield from take_out(run, goods, person, context.pack[goods] + amount)
    elif _has_no_window(run, person):
        yield from _receive(run, amount, goods, person, time_ms)
    elif amount:
        trust = context[Trusts].begin(run, person, is_a_fee=not name) if context[Debts].is_bound else None
        try:
            came = dict((yield from _collect(run, amount, goods, person, time_ms, trust)))
        except Failed:
            if trust:
                context[Trusts].end(trust, is_kept=False)
            raise
    if name:
        run.variables[name] = _named(run, trust, next(iter(came), goods), amount)


@verb(
    "take any {goods:item} from {person:thing} [within {time:duration}] [as {name:new thing}]",
    _TAKES,
)
def take_any(run: Run, goods: str, person: Thing, time_ms: int | None, name: str | None) -> Coroutine:
    """Takes one thing of a kind, as in `take any weapon from guest as job`. What is held under a name may be of any
    colour, and the very same thing goes back. Until then the character does not sell, bank, drop, wear or use it up.
    """
    return take_from(run, 1, goods, person, time_ms, name)


def _named(run: Run, trust: Trust | None, goods: str, amount: int) -> Thing:
    """What stacks has joined a pile of the character's own, so its name stands for no one thing."""
    inventory, kinds = run.context.inventory, run.game.members[goods]
    if trust:
        pieces = run.context[Debts].held[trust.number].pieces
        piece = inventory.items.get(next(iter(pieces), 0))
        thing = piece or Thing(0, kinds[0], 0, key=trust, amount=amount, holder=inventory.pack_serial)
        trust.key = thing.key
        return thing
    newest = (each for each in reversed(inventory.inside(inventory.pack_serial)) if each.kind in kinds)
    return next(newest, None) or Thing(0, kinds[0], 0, amount=0)


def _receive(run: Run, amount: int, goods: str, npc: Thing, time_ms: int) -> Coroutine:
    """The server's own people put things straight into the backpack."""
    changes, kinds = run.context.inventory.pack_changes, run.game.members[goods]
    if not (yield from run.listen(lambda: sum(changes.get(each, 0) for each in kinds) >= amount, time_ms)):
        raise Failed("refused", f"{npc.name or 'them'} to hand over {amount} `{goods}`", "that did not happen")


def _offer_in_words(goods: Goods) -> str:
    return "something unknown, of an odd colour or in a bag" if "" in goods else goods_in_words(goods)


def _explain(run: Run, person: Thing, phrase: str, detail: Goods | str) -> Coroutine:
    """Says why a trade does not go through. A scripted player says only what its steps do."""
    context, languages = run.context, run.context[Languages]
    if context[Debts].is_bound:
        with languages.using(languages.for_listener([person])):
            words = detail if isinstance(detail, str) else languages.speaking.goods(detail)
            line = f"{translated(context, phrase)} {words}."
        yield from speak(run, line)


def _collect(
    run: Run, amount: int, name: str, person: Thing, time_ms: int, trust: Trust | None
) -> Generator[int, None, Goods]:
    context, windows = run.context, run.context[TradeWindows]
    is_a_member = context.registry is not None and person.serial in context.registry.names_by_serial
    is_told_apart = not any(run.game.items[each].stacks for each in run.game.members[name])
    in_any_colour = is_told_apart and not (trust and trust.is_a_fee)

    def is_right(goods: Goods) -> bool:
        return sum(goods.values()) == amount and all(each in run.game.members[name] for each in goods)

    def on_offer() -> Goods:
        window = windows.with_(person.serial)
        goods = windows.goods(window, window.theirs, is_a_member or in_any_colour) if window else {}
        return goods if window and not window.is_ticked and is_right(goods) else {}

    def given_already() -> Present | None:
        gift = windows.last_gift
        is_fresh = gift and gift.giver == person.serial and context.now_s() - gift.at_s <= _GIFT_COUNTS_FOR_S
        return gift if gift and is_fresh and is_right(gift.goods) else None

    def wrong_offer() -> Window | None:
        window = windows.with_(person.serial)
        if not window or window is corrected or on_offer() or context.now_s() - window.since_s < _OFFER_STANDS_S:
            return None
        return window if windows.goods(window, window.theirs) else None

    def has_news() -> object:
        return on_offer() or given_already() or windows.unclaimed() or wrong_offer()

    corrected: Window | None = None
    instead = "that did not happen"
    deadline_ms = context.now_ms + time_ms
    windows.awaited.append(person.serial)
    try:
        while not (on_offer() or given_already()):
            if not (yield from run.attend(person, has_news, deadline_ms - context.now_ms)):
                windows.cancel([each for each in windows.open if each.partner == person.serial])
                raise Failed("refused", f"{person.name} to hand over {amount} `{name}`", instead)
            if others := windows.unclaimed():
                windows.cancel(others)  # a server allows one trade at a time
                yield from _explain(run, person, "<not_your_turn>", person.name)
            if window := wrong_offer():
                corrected, instead = window, f"the offer was {_offer_in_words(windows.goods(window, window.theirs))}"
                yield from _explain(run, person, "<not_what_was_asked>", {name: amount})
        if goods := on_offer():
            yield from Exchange(run, person).take_in_trust(goods, trust.number if trust else 0, in_any_colour)
        elif gift := given_already():
            goods, windows.last_gift = gift.goods, None
            things = (context.inventory.items[each] for each in gift.serials if each in context.inventory.items)
            if trust:
                pieces = {each.serial: each.kind for each in things if not run.game.items[each.kind].stacks}
                context[Debts].hold(trust.number, goods, pieces)
        return goods
    finally:
        windows.awaited.remove(person.serial)


@verb("keep {what:thing}", QUIET, continues=True)
def keep(run: Run, what: Thing) -> None:
    """Makes what was taken with `as` the character's own, such as a forfeit deposit. It can then go to anyone."""
    if trust := run.context[Trusts].of(run, what):
        run.context[Trusts].end(trust, is_kept=True)
        what.key = what.key if what.serial else _KEPT


@verb("keep the fee", QUIET, continues=True)
def keep_the_fee(run: Run) -> None:
    """Makes what the procedure has taken as a fee the character's own, however the procedure ends."""
    run.context[Trusts].earn_fees(run)
