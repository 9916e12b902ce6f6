"""Trade with other characters, and with players."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from anima_engine.agent.actions.exchange import Exchange
from anima_engine.agent.actions.outcomes import Coroutine, Ended, Failed
from anima_engine.agent.procedures.interpreter import Run
from anima_engine.agent.procedures.verb_spec import MOVES, QUIET, Traits, verb
from anima_engine.agent.procedures.verbs.items import piles_of
from anima_engine.agent.procedures.verbs.talking import speak, worded
from anima_engine.agent.state.entities import Me, Thing
from anima_engine.agent.state.society import Quote
from anima_engine.navigation.pathfinding import Goal
from anima_engine.protocol import commands

_MEMBERS_PATIENCE_MS, _PLAYERS_PATIENCE_MS, _WARINESS_MS = 25_000, 45_000, (1_500, 6_000)
_QUOTE_S, _SHUNNED_MS, _CHEAT_SHUNNED_MS = 180, 300_000, 3_600_000
_HAILING_TILES, _STRAYED_TILES, _MOST_LEGS, _MOST_PILES = 7, 12, 12, 10


def _share_of(run: Run, item: str, amount: int) -> Iterator[tuple[Thing, int]]:
    for pile in piles_of(run, item):
        if amount > 0:
            yield pile, min(amount, pile.amount)
            amount -= pile.amount


def exchange(run: Run, partner: Thing, piles: list[tuple[Thing, int]], gets: Mapping[str, int]) -> Coroutine:
    """A stranger cannot tell when the tick will come, and so when to snatch the payment back."""
    registry = run.context.registry
    is_trusted = registry is not None and partner.serial in registry.names_by_serial
    return Exchange(run.context, run.client, partner, gets).carry_out(
        piles,
        _MEMBERS_PATIENCE_MS if is_trusted else _PLAYERS_PATIENCE_MS,
        0 if is_trusted else run.services.rng.between(*_WARINESS_MS),
        lambda: run.services.scheduler.break_off_if_urgent(run),
    )


def _seek(run: Run, other: Me) -> Coroutine:
    """Members of one population know where the others are."""
    context, me = run.context, run.me
    for _ in range(_MOST_LEGS):
        x, y = other.x, other.y

        def is_near() -> bool:
            return other.serial in run.beliefs.mobiles and me.distance(other.x, other.y) <= _HAILING_TILES

        def has_moved_on(x: int = x, y: int = y) -> bool:
            return max(abs(other.x - x), abs(other.y - y)) > max(_STRAYED_TILES, me.distance(x, y) // 2)

        if is_near():
            return
        if not context.places.in_radius(x, y):
            raise Failed("outside_radius", f"{other.name} to be within its `radius`", "they are not")
        yield from run.walk_until(Goal.near(x, y, 1), lambda: is_near() or has_moved_on())
        yield from run.rest(context.now_ms + 1_000) if not is_near() and not has_moved_on() else ()
    raise Failed("gone", f"to catch up with {other.name}", "they kept moving")


@verb("look for {who:text} as {name:new thing}", MOVES)
def look_for(run: Run, who: str, name: str) -> Coroutine:
    """Finds a person by name, as in `look for "Ash" as friend`. Later steps can then call them `friend`. If they are a
    member of the same population and out of sight, the character walks to them first. It fails with `not_found` if
    they are not online.
    """
    member = run.context.market.traders.get(who.lower())
    if member and member.me is not run.me:
        yield from _seek(run, member.me)
    found = next((each for each in run.beliefs.mobiles.values() if each.is_called(who)), None)
    if found is None:
        raise Failed("not_found", who, "nobody of that name is online or in sight")
    run.variables[name], run.target = found, found.key


@verb("deliver my goods saying {line:speech}", Traits(moves=True, exerts=True))
def deliver(run: Run, variants: list[list[Any]]) -> Coroutine:
    """Takes spare goods to the member of the population who needs them, says the line, and sells them through the
    trade window. If the buyer does not want them any more or cannot be reached, it counts as a `miss`, and that buyer
    is skipped for five minutes.
    """
    context, market = run.context, run.context.market
    if not (deal := market.best_deal(context.trader, context.now_s())):
        raise Ended("missed")
    buyer = deal.buyer.me
    market.book(deal, context.now_s())
    try:
        yield from _seek(run, buyer)
        most = market.amount(deal) if deal.buyer.deal is deal else 0
        if not (piles := list(_share_of(run, deal.item, most))[:_MOST_PILES]):
            raise Failed("not_wanted")
        deal.amount = sum(amount for _, amount in piles)
        line = worded(run, run.services.rng.pick(variants))
        if context.registry:  # as a reply, which nobody but the buyer answers
            context.registry.said(line, run.me.x, run.me.y, context.now_s(), is_reply=True)
        yield from speak(run, line, emote=False)
        if not (partner := run.beliefs.mobiles.get(buyer.serial)):
            raise Failed("gone")
        yield from run.approach(partner, 1)
        yield from exchange(run, partner, piles, {run.game.trade.currency: deal.amount * deal.price})
    except Failed as failure:
        context.places.ignore(buyer.serial, context.now_ms, _SHUNNED_MS)
        raise Ended("missed", failure.reason) from None
    finally:
        market.end(deal)


@verb("take the delivery")
def take_the_delivery(run: Run) -> Coroutine:
    """Waits for the member of the population who has brought goods, and pays for them."""
    context, deal = run.context, run.context.trader.deal
    if deal is None or deal.buyer is not context.trader:
        raise Ended("missed")
    seller = deal.seller.me.serial
    yield from run.client.watch_for(lambda: context.windows.with_(seller), _MEMBERS_PATIENCE_MS)
    with suppress(Failed):
        if context.windows.with_(seller) and (partner := run.beliefs.mobiles.get(seller)):
            coins = list(_share_of(run, run.game.trade.currency, deal.amount * deal.price))
            return (yield from exchange(run, partner, coins, {deal.item: deal.amount}))
    raise Ended("missed")


@verb("quote {goods:item} to {customer:thing}", QUIET)
def quote(run: Run, goods: str, customer: Thing) -> None:
    """Agrees to sell one of the character's `wares` to someone: as many as they asked for, if it has that many. The
    offer lasts for three minutes.
    """
    context = run.context
    if not (goods in context.persona.wares and context.pack[goods]):
        raise Failed("missing_resource", f"a `{goods}` among its wares", "it has none")
    asked = re.search(r"\b[0-9]{1,5}\b", run.task.trigger.text)
    most = context.pack[goods] if run.game.items[goods].stacks else min(context.pack[goods], _MOST_PILES)
    amount = min(max(int(asked[0]), 1) if asked else 1, most)
    context.society.quote(
        customer.serial, Quote(goods, amount, amount * context.persona.wares[goods], context.now_s() + _QUOTE_S)
    )


@verb("complete the sale to {customer:thing}")
def complete_the_sale(run: Run, customer: Thing) -> Coroutine:
    """Waits a while for the customer to open a trade window, and puts in the agreed goods. It accepts only the exact
    price in coins. A customer who takes anything back out of the window is ignored for an hour.
    """
    context = run.context
    if not (yield from run.client.watch_for(lambda: context.windows.with_(customer.serial), _MEMBERS_PATIENCE_MS)):
        raise Ended("missed")
    window, agreed = context.windows.with_(customer.serial), context.society.quotes.pop(customer.serial, None)
    if not window or not agreed or context.pack[agreed.item] < agreed.amount:
        run.client.outbox += [commands.CancelTrade(window.mine)] if window else []
        raise Failed("missing_resource", "the goods that were quoted", "it has them no longer")
    try:
        piles = list(_share_of(run, agreed.item, agreed.amount))
        yield from exchange(run, customer, piles, {run.game.trade.currency: agreed.gold})
    except Failed:
        if window.was_raided:
            context.places.ignore(customer.serial, context.now_ms, _CHEAT_SHUNNED_MS)
        raise
