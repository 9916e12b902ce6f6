"""Buying from vendors and selling to them."""

from collections import Counter
from collections.abc import Callable, Container, Generator, Sequence
from typing import TypeVar

from anima_engine.agent.core.interpreter.verb_spec import VENDOR
from anima_engine.agent.core.temperament import temperament
from anima_engine.agent.core.verbs import Coroutine, Failed, Flow, Run, Thing, Traits, verb
from anima_engine.agent.features.finding import nearest_where, note_missing
from anima_engine.agent.features.income import Income
from anima_engine.agent.features.items import Favourites, to_part_with
from anima_engine.agent.features.market.state import Terms, Trading
from anima_engine.agent.features.news import News
from anima_engine.agent.features.vendors.facts import spendable
from anima_engine.agent.features.vendors.state import VendorDeal, Vendors
from anima_engine.game.model import Vendor
from anima_engine.journal import records
from anima_engine.protocol import commands, events

Listing = TypeVar("Listing", events.BuyList, events.SellList)
# Vendors stray, so stand well inside the reach of their menu.
_SPARE_TILES = 3
_REFUSALS = ("refused", "not_wanted", "sold_out")
_SHUNNED_MS = 1_800_000
_GLUTTED_MS, _GOOD_SALE = 14_400_000, 400
_poor_price = temperament("poor_price", 0.7)
_CALLS, _REPLIES = 3, (events.BuyList, events.SellList, events.Message)
_WHY_NOT = {"sold_out": "there is none in stock", "no_room": "it can carry no more", "too_poor": "it cannot pay"}


def _nearest_vendor(run: Run, suits: Callable[[Vendor], bool], but: Container[int] = ()) -> Thing | None:
    vendors = run.game.vendors
    return nearest_where(run, lambda it: it.kind in vendors and suits(vendors[it.kind]) and it.serial not in but)


def _come_near(run: Run, vendor: Thing, reach: int) -> Coroutine:
    return run.approach(vendor, max(reach - _SPARE_TILES, 1))


def meet(run: Run, suits: Callable[[Vendor], bool], reach: int) -> Generator[int, None, Thing]:
    """Walks up to the nearest vendor who suits. One who has only just come into sight has no name yet."""
    yield from run.client.watch_for(lambda: _nearest_vendor(run, suits))
    vendor = _nearest_vendor(run, suits)
    if vendor is None:
        for kind in run.place.vendors if run.place else ():
            note_missing(run, kind)
        raise Failed("no_vendor", "a vendor who deals in that", "none is in sight")
    yield from _come_near(run, vendor, reach)
    return vendor


def _with_some_vendor(run: Run, suits: Callable[[Vendor], bool], deal: Callable[[Thing], Coroutine]) -> Coroutine:
    """A refusal counts against that one vendor. The step fails only once all in sight have been tried."""
    reach, first = run.game.trade.menu_reach, None
    tried = set[int]()
    vendor: Thing | None = yield from meet(run, suits, reach)
    while vendor:
        try:
            yield from _come_near(run, vendor, reach)
            return (yield from deal(vendor))
        except Failed as failure:
            if failure.reason not in _REFUSALS:
                raise
            first = first or failure
            tried.add(vendor.serial)
            if (other := _nearest_vendor(run, suits, but=tried)) and failure.reason != "sold_out":
                run.context.places.ignored.add(vendor.key, _SHUNNED_MS)
            vendor = other
    if first:
        raise first


def _ask_by_menu(run: Run, vendor: Thing, label: int) -> Generator[int, None, bool]:
    """Whether the vendor has a menu at all."""
    client = run.client
    client.act(commands.AskContextMenu(vendor.serial))
    if not (yield from client.watch_for(lambda: events.ContextMenu in client.answers)):
        return False
    if (entry := dict(client.answers[events.ContextMenu].entries).get(label)) is None:
        raise Failed("refused", f"{vendor.name} to offer a trade", "none was offered")
    client.act(commands.PickContextMenu(vendor.serial, entry))
    return True


def _ask_by_speech(run: Run, vendor: Thing, is_buying: bool) -> Coroutine:
    """By name, or whoever stands nearest would answer."""
    client, spoken = run.client, run.game.trade.by_speech
    if spoken:
        phrase = spoken.buy if is_buying else spoken.sell
        name = vendor.name[: -len(run.game.vendors[vendor.kind].title)].lstrip(run.game.server.command_prefixes)
        for _ in range(_CALLS):  # they walk off
            yield from run.approach(vendor, spoken.reach)
            client.act(commands.Say(f"{name}{phrase.say}", (phrase.keyword,)))
            if (yield from client.watch_for(lambda: not client.answers.keys().isdisjoint(_REPLIES))):
                run.context[Vendors].answer_only_speech = True
                return
            if run.me.distance(vendor.x, vendor.y) <= spoken.reach:
                break
    raise Failed("refused", f"{vendor.name} to offer a trade", "none was offered")


def ask_for(run: Run, vendor: Thing, label: int, kind: type[Listing]) -> Generator[int, None, Listing]:
    client = run.client
    has_menus = not (run.game.trade.no_menus or run.context[Vendors].answer_only_speech)
    if not (has_menus and (yield from _ask_by_menu(run, vendor, label))):
        yield from _ask_by_speech(run, vendor, kind is events.BuyList)
    unwanted = run.game.trade.messages["nothing_to_sell"]
    yield from client.expect(lambda: kind in client.answers or unwanted in client.heard, "the vendor's list")
    if kind not in client.answers:
        raise Failed("not_wanted", f"an offer from {vendor.name}")
    return (yield from client.answer(kind))


def _terms(
    run: Run, vendor: Thing, listing: events.BuyList | events.SellList, order: Sequence[tuple[int, int]]
) -> VendorDeal:
    amounts, goods = dict(order), Counter[str]()
    gold = 0
    for offer in (each for each in listing.offers if each.serial in amounts):
        goods[run.game.identify(offer.graphic, offer.hue)] += amounts[offer.serial]
        gold += offer.price * amounts[offer.serial]
    return VendorDeal(vendor.kind, isinstance(listing, events.SellList), dict(goods), gold)


def _close_deal(
    run: Run, deal: commands.Buy | commands.Sell, goods: str, terms: VendorDeal
) -> Generator[int, None, dict[str, int]]:
    """How the backpack's counts changed. No message confirms a deal, so nothing else shows that it went through."""
    client, carried = run.client, run.context.inventory.carried
    messages = run.game.trade.messages
    before = {item: carried(item) for item in run.game.members[goods]}
    yield from client.sleep_until(run.context.now_ms + client.pace_ms)
    client.act(deal)
    run.context[Vendors].unanswered = terms, before, run.context.now_ms
    yield from client.expect(
        lambda: events.TradeClosed in client.answers or not client.heard.isdisjoint(messages.values())
    )
    run.context[Vendors].unanswered = None
    if messages["too_poor"] in client.heard:
        run.context.inventory.balance = 0
        raise Failed("too_poor")
    if isinstance(deal, commands.Buy) and messages["nothing_bought"] in client.heard:
        raise Failed("sold_out", "the goods to change hands", "somebody else had just bought them")
    if not (yield from client.watch_for(lambda: any(carried(item) != count for item, count in before.items()))):
        raise Failed("refused", "the goods to change hands")
    yield from client.settle()
    return {item: abs(carried(item) - count) for item, count in before.items() if carried(item) != count}


@verb("sell {goods:item} [keeping {keep:amount}]", Traits(spends=Flow("goods", VENDOR, "keep")))
def sell(run: Run, goods: str, keep: int | None) -> Coroutine:
    """Sells to the nearest vendor in sight who buys such things."""
    spare = {pile.serial: (pile.kind, amount) for pile, amount in to_part_with(run, goods, keep)}
    if not spare:
        return
    trade, carried = run.game.trade, run.context.inventory.carried

    def deal(vendor: Thing) -> Coroutine:
        listing = yield from ask_for(run, vendor, trade.sell_label, events.SellList)
        order = [(offer.serial, spare[offer.serial][1]) for offer in listing.offers if offer.serial in spare]
        if not order:
            raise Failed("not_wanted", f"an offer for `{goods}`", f"{vendor.name} made none")
        gold_before = carried(trade.currency)
        sale = commands.Sell(vendor.serial, tuple(order[: trade.most_entries]))
        sold = yield from _close_deal(run, sale, goods, _terms(run, vendor, listing, order[: trade.most_entries]))
        yield from run.client.watch_for(lambda: carried(trade.currency) > gold_before)
        gold = carried(trade.currency) - gold_before
        run.context.record(records.Sold, vendor=vendor.kind, goods=sold, gold=gold)
        _note_sale(run, Terms(goods, keep or 0, 0), listing, sold, gold)

    yield from _with_some_vendor(run, lambda kind: any(item in kind.buys for item, _ in spare.values()), deal)


def _note_sale(run: Run, terms: Terms, listing: events.SellList, sold: dict[str, int], gold: int) -> None:
    context, game = run.context, run.game
    context[Income].add(gold)
    vendor = run.beliefs.mobiles.get(listing.vendor)
    for offer in listing.offers:
        if (item := game.identify(offer.graphic, offer.hue)) in sold:
            context[Trading].trader.offers[item] = terms._replace(price=offer.price)
            usual = game.vendors[vendor.kind].buys.get(item, 0) if vendor else 0
            if run.place and offer.price < _poor_price(context) * usual:
                context.places.ignored.add((run.place.id, item, "glut"), _GLUTTED_MS)
    if gold >= _GOOD_SALE:
        context[News].witness("sale", max(sold, key=sold.__getitem__), gold)


@verb("buy up to {count:amount} {goods:item}", Traits(gains=Flow("goods", VENDOR, "count")))
def buy(run: Run, count: int, goods: str) -> Coroutine:
    """Buys from the nearest vendor in sight who sells the goods, until the backpack holds that many. It buys fewer if
    the stock or the gold runs out, or if it cannot carry more. If you name a group of items, it buys its favourite
    from the persona's `gear`.
    """
    context, trade = run.context, run.game.trade
    if goods not in run.game.members:
        raise Failed("no_value")
    if context.pack[goods] >= count:
        return
    kinds = context[Favourites].among(goods)

    def deal(vendor: Thing) -> Coroutine:
        listing = yield from ask_for(run, vendor, trade.buy_label, events.BuyList)
        order, cost = _fill_order(run, listing, kinds, count - context.pack[goods])
        from_bank, coins = cost > context.pack[trade.currency], context.inventory.carried(trade.currency)
        bought = yield from _close_deal(
            run, commands.Buy(vendor.serial, order), goods, _terms(run, vendor, listing, order)
        )
        if from_bank:
            context.inventory.balance = max(context.inventory.balance - cost, 0)
        # Another customer may have moved the price since the list was sent.
        paid = max(coins - context.inventory.carried(trade.currency), 0) or cost
        context.record(records.Bought, vendor=vendor.kind, goods=bought, gold=paid)
        context[Income].add(-paid)
        for item in bought:
            context[Trading].market.note_want(
                context[Trading].trader, item, Terms(goods, count, cost / sum(bought.values()))
            )

    try:
        yield from _with_some_vendor(run, lambda kind: any(item in kind.sells for item in kinds), deal)
    except Failed as failure:
        if failure.reason == "sold_out" and run.place:
            if (run.place.id, goods) not in context.places.ignored:
                failure.result = "missed"  # an empty shelf is bad luck, and to come back to it is a failure
            context.places.ignored.add((run.place.id, goods), _SHUNNED_MS)
        raise


def _fill_order(
    run: Run, listing: events.BuyList, kinds: list[str], wanted: int
) -> tuple[tuple[tuple[int, int], ...], int]:
    gold, room = spendable(run.context), float(run.me.max_weight - run.me.weight)
    order, cost = [], 0
    reason = "sold_out"
    for kind in kinds:
        weight = run.game.items[kind].weight
        for offer in listing.offers:
            if offer.amount and run.game.identify(offer.graphic, offer.hue) == kind:
                affordable = (gold - cost) // max(offer.price, 1)
                amount = min(wanted, offer.amount, affordable, int(room / weight) if weight else wanted)
                reason = "no_room" if affordable else "too_poor"
                if amount > 0:
                    order.append((offer.serial, amount))
                    wanted, cost = wanted - amount, cost + amount * offer.price
                    room = room - amount * weight
    if not order:
        raise Failed(reason, f"a `{kinds[0]}` to buy", _WHY_NOT[reason])
    return tuple(order), cost
