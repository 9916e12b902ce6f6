"""Deliveries between the members of a population. The payment comes first, and the goods are then owed."""

from collections.abc import Callable, Generator
from typing import Any

from anima_engine.agent.core.beliefs.entities import Me
from anima_engine.agent.core.verbs import MOVES, Coroutine, Ended, Failed, Run, Thing, Traits, verb
from anima_engine.agent.features.debts import Debts
from anima_engine.agent.features.market.state import Deal, Trading
from anima_engine.agent.features.selling_to_players import MOST_PILES
from anima_engine.agent.features.talk import speak, worded
from anima_engine.agent.features.trade_windows.state import MEMBERS_PATIENCE_MS, TradeWindows
from anima_engine.agent.features.trade_windows.verbs import Exchange, hand_over, piles_for
from anima_engine.base.ticks import second_from
from anima_engine.navigation.pathfinding import Goal

_ATTENDANCE_MS = 60_000
_SHUNNED_MS = 300_000
_HAILING_TILES, _STRAYED_TILES = 7, 12
_CHASE_MS, _MEETING_MS = 300_000, 15_000
_HAILS = 5
_HAIL_MS = 12_000


def _stand_until(run: Run, happened: Callable[[], object], timeout_ms: int) -> Generator[int, None, bool]:
    """No event tells what another member has in mind, so it looks each second."""
    deadline_ms = run.context.now_ms + timeout_ms
    while not happened() and run.context.now_ms < deadline_ms:
        yield from run.client.sleep_until(second_from(run.context.now_ms + 1))
        run.give_way()
    return bool(happened())


def _seek(run: Run, other: Me, is_wanted: Callable[[], object] = lambda: True) -> Coroutine:
    """Members of one population know where the others are."""
    context, me = run.context, run.me
    deadline_ms = context.now_ms + _CHASE_MS
    while context.now_ms < deadline_ms:
        x, y = other.x, other.y

        def is_over() -> bool:
            me.meeting_until_ms = other.meeting_until_ms = context.now_ms + _MEETING_MS
            is_near = other.serial in run.beliefs.mobiles and me.distance(other.x, other.y) <= _HAILING_TILES
            return is_near or not is_wanted()

        def has_moved_on(x: int = x, y: int = y) -> bool:
            return max(abs(other.x - x), abs(other.y - y)) > max(_STRAYED_TILES, me.distance(x, y) // 2)

        if is_over():
            return
        if not context.places.in_radius(x, y):
            raise Failed("outside_radius", f"{other.name} to be within its `radius`", "they are not")
        yield from run.walk_until(Goal.near(x, y, 1), lambda: is_over() or has_moved_on())
        yield from run.rest(context.now_ms + 1_000) if not is_over() and not has_moved_on() else ()
    raise Failed("gone", f"to catch up with {other.name}", "they kept moving")


@verb("look for {who:text} as {name:new thing}", MOVES)
def look_for(run: Run, who: str, name: str) -> Coroutine:
    """Finds a person by name, as in `look for "Ash" as friend`. Later steps can then call them `friend`. If they are a
    member of the same population and out of sight, the character walks to them first. It fails with `not_found` if
    they are not online.
    """
    member = run.context[Trading].market.traders.get(who.lower())
    if member and member.me is not run.me:
        yield from _seek(run, member.me)
    found = next((each for each in run.beliefs.mobiles.values() if each.is_called(who)), None)
    if found is None:
        raise Failed("not_found", who, "nobody of that name is online or in sight")
    run.variables[name], run.target = found, found.key


@verb("deliver my goods saying {line:speech}", Traits(moves=True, exerts=True))
def deliver(run: Run, variants: list[list[Any]]) -> Coroutine:
    """Takes spare goods to the member of the population who needs them, says the line, takes the payment and hands
    them over. Goods that a member has already paid for go first. It is a `miss` if the buyer has logged out, has left
    the character's `radius`, or needs them no longer. Anything else that goes wrong is a failure, and that buyer is
    skipped for five minutes.
    """
    context, market = run.context, run.context[Trading].market
    if not (deal := context[Trading].best_deal()):
        raise Ended("missed")
    run.target = deal.buyer.me.serial
    market.book(deal, context.now_s())
    try:
        buyer = yield from _meet(run, deal, variants)
        if deal.gold:
            yield from _await_the_window(run, buyer, deal)
            yield from Exchange(run, buyer).take({run.game.trade.currency: deal.gold}, deal.goods, deal.gold)
        if buyer.serial in context[Debts].owed:
            yield from hand_over(run, buyer)
        else:
            yield from Exchange(run, buyer).give(piles_for(run, deal.goods))
    except Failed:
        context.places.ignored.add(deal.buyer.me.serial, _SHUNNED_MS)
        raise
    finally:
        market.end(deal)


def _meet(run: Run, deal: Deal, variants: list[list[Any]]) -> Generator[int, None, Thing]:
    """Has the buyer stand still, walks up, and fixes the terms."""
    context, buyer = run.context, deal.buyer.me

    def is_wanted() -> bool:
        is_about = deal.is_on and context.places.in_radius(buyer.x, buyer.y)
        return is_about and (buyer.serial in context[Debts].owed or context[Trading].amount(deal) > 0)

    for _ in range(_HAILS):  # the buyer may be in the middle of something
        yield from _seek(run, buyer, is_wanted)
        if deal.is_attended or not is_wanted():
            break
        line, deal.is_announced = worded(run, run.rng.pick(variants)), True
        if context.registry:  # as a reply, which nobody but the buyer answers
            context.registry.said(line, run.me.x, run.me.y, context.now_s(), is_reply=True)
        yield from speak(run, line, emote=False)
        if (yield from _stand_until(run, lambda: deal.is_attended or not deal.is_on, _HAIL_MS)):
            yield from _seek(run, buyer, is_wanted)
            break
    if not is_wanted():
        raise Ended("missed", "not_wanted")
    if not deal.is_attended or not (partner := run.beliefs.mobiles.get(buyer.serial)):
        raise Failed("no_answer", f"{buyer.name} to stop for the delivery", "they were busy with other things")
    partner.x, partner.y = buyer.x, buyer.y  # news of a fellow member's steps can be late
    partner.z = buyer.z
    yield from run.approach(partner, 1)
    if not is_wanted():
        raise Ended("missed", "not_wanted")
    if debt := context[Debts].owed.get(buyer.serial):
        deal.goods = dict(context[Debts].means_to_settle(debt))
    else:
        piles = list(piles_for(run, {deal.item: context[Trading].amount(deal)}))[:MOST_PILES]
        amount = sum(each for _, each in piles)
        deal.goods, deal.gold = {deal.item: amount}, amount * deal.price
    return partner


def _await_the_window(run: Run, partner: Thing, deal: Deal) -> Coroutine:
    """Somebody else's window would keep the partner's from opening."""
    windows = run.context[TradeWindows]
    yield from _stand_until(run, lambda: windows.open or not deal.is_on, MEMBERS_PATIENCE_MS)
    if windows.open and not windows.with_(partner.serial):
        yield from Exchange(run, partner).clear_the_way()
        yield from _stand_until(run, lambda: windows.open or not deal.is_on, MEMBERS_PATIENCE_MS)
    if not windows.with_(partner.serial):
        raise Failed("timeout", f"{partner.name} to open a trade window")


@verb("take the delivery")
def take_the_delivery(run: Run) -> Coroutine:
    """Waits for the member of the population who has brought goods, pays, and takes them. It is a `miss` if that
    member thinks better of it.
    """
    context, deal = run.context, run.context[Trading].trader.deal
    currency = run.game.trade.currency
    if deal is None or deal.buyer is not context[Trading].trader:
        raise Ended("missed")
    deal.is_attended, run.target = True, deal.seller.me.serial
    try:
        yield from _stand_until(run, lambda: deal.goods or not deal.is_on, _ATTENDANCE_MS)
        if not (deal.goods and deal.is_on and (seller := run.beliefs.mobiles.get(deal.seller.me.serial))):
            raise Ended("missed")
        if deal.gold:
            context[Trading].trader.is_paying = True
            yield from Exchange(run, seller).give(piles_for(run, {currency: deal.gold}), price=deal.gold)
        yield from _await_the_window(run, seller, deal)
        yield from Exchange(run, seller).take(deal.goods, price=deal.gold or deal.paid)
    finally:
        deal.is_attended = deal.is_announced = False
        context[Trading].trader.is_paying = False
        if deal.goods:
            context[Trading].market.withdraw(context[Trading].trader, deal)
