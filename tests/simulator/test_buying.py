"""Buying from players: at a price that cannot be farmed, within a budget, and with nobody left short."""

import pytest

from anima_engine.agent.features.debts import Debts
from anima_engine.agent.features.prices import Prices
from anima_engine.protocol import commands, events
from lint_support import linted
from population_support import SMITH
from support import HOUR, tester
from trading_support import CALM, IDLE, Keeper, crowd, go_down, pair, stall

BUYER = "buys: {meat: 5, raw_ribs: 10}\nbudget_a_day: 300\nwares: {iron_ingot: 7}"


def buyer(persona=BUYER, **files):
    life, wynn = stall(CALM | tester(IDLE, f"{SMITH}\n{persona}", "uses: [manners]") | files)
    for item in ("raw_ribs", "raw_bird"):
        life.world.items.give(wynn.player, item, 50, "test")
    return life, wynn


def sell(wynn, item, amount):
    """The gold that it brought him."""
    before = wynn.has("gold_coin")
    wynn.hand(item, amount)
    wynn.life.run(2_000)
    wynn.collect(8_000)
    return wynn.has("gold_coin") - before


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("I have 10 raw ribs to sell", "I will take 10 raw ribs for 100 gold. Hand them to me."),
        ("What do you buy?", "I buy up to 60 raw bird"),
        ("will you take 31 ribs", "I buy up to"),
        ("ribs?", "I will take 1 raw ribs for 10 gold."),
        ("I want to sell 3 ingots", "I buy up to"),
        ("3 ingots please", "That is 3 iron ingot"),
        ("What do you sell?", "I have iron ingot"),
    ],
)
def test_an_offer_is_told_from_an_order(words, answer):
    life, wynn = buyer()
    wynn.say(words)
    (said,) = [each for each in life.said() if each.startswith(("I ", "That"))]
    assert said.startswith(answer)


def test_goods_that_are_simply_dropped_on_it_are_paid_for_as_they_come():
    life, wynn = buyer()
    wynn.hand("raw_ribs", 4)
    life.run(3_000)
    pile = wynn.player.in_hand = life.world.items.create("raw_ribs", 2, "test")
    wynn.do(commands.DropIn(pile.serial, wynn.window))  # which joins the first pile, and clears no tick
    assert sell(wynn, "raw_bird", 3) == 6 * 10 + 3 * 5
    assert (life.agent.context.pack["meat"], life.agent.context[Debts].owed) == (9, {})


@pytest.mark.parametrize("trouble", ["over budget", "too poor", "too heavy", "pack full", "odd colour", "with junk"])
def test_it_takes_nothing_that_it_should_not(trouble):
    life, wynn = buyer()
    items = life.world.items
    if trouble == "too poor":
        items.consume(life.player, "gold_coin", 950, "test")
    elif trouble == "too heavy":
        life.give("iron_ingot", 10 * (life.agent.context.me.max_weight - life.agent.context.me.weight - 5))
    elif trouble == "pack full":
        life.give("dagger", 120 - len(life.player.pack.contents))
    elif trouble == "odd colour":
        dyed = wynn.player.in_hand = items.create("raw_bird", 5, "test")
        dyed.look = dyed.look[0], 0x21
        wynn.do(commands.DropIn(dyed.serial, life.player.serial))
    elif trouble == "with junk":
        wynn.hand("copper_ingot", 1)
    assert sell(wynn, "raw_ribs", 31 if trouble == "over budget" else 10) == 0
    assert wynn.has("raw_ribs") == 50 and not wynn.is_trading() and not life.agent.context.pack["meat"]


@pytest.mark.parametrize(("change", "sold"), [(-7, 3), (30, 0)], ids=["taken back", "heaped past the budget"])
def test_a_change_at_the_tick_is_paid_for_or_goes_back(change, sold):
    life, wynn = buyer()
    keeper, ribs = Keeper(life), wynn.hand("raw_ribs", 10)

    def cheat():
        keeper.on_tick = lambda: None
        if change < 0:
            wynn.take_back(ribs, -change)
        else:
            wynn.hand("raw_ribs", change)
        wynn.tick()

    keeper.on_tick = cheat
    life.run(3_000)
    wynn.collect(25_000)
    assert (wynn.has("raw_ribs"), wynn.has("gold_coin")) == (50 - sold, 1_000 + 10 * sold)


def test_the_goods_go_back_if_its_gold_is_gone():
    life, wynn = buyer()
    wynn.hand("raw_ribs", 10)
    life.run(3_000)
    wynn.tick()
    wynn.leave()
    life.run(5_000).world.items.consume(life.player, "gold_coin", 1_000, "test")
    wynn.enter()
    wynn.collect(20_000)
    assert wynn.has("raw_ribs") == 50 and not life.agent.context[Debts].owed


@pytest.mark.parametrize("how", ["stop", "crash"])
def test_the_budget_and_the_payment_outlast_a_restart_at_any_moment(how):
    life, wynn = buyer()
    keeper = Keeper(life)
    for at_ms in range(0, 7_000, 500):
        life.world.clock.after(at_ms, go_down, keeper, how)
        sell(wynn, "raw_ribs", 1)
        wynn.collect(15_000)
        paid = wynn.has("gold_coin") - 1_000
        assert paid == 10 * (50 - wynn.has("raw_ribs")) == life.agent.context[Debts].spent_in_a_day()
    left = wynn.has("raw_ribs") - 20
    assert left < 25 and sell(wynn, "raw_ribs", left) == 10 * left
    assert sell(wynn, "raw_bird", 1) == 0 and "I am buying nothing more just now." in life.said()
    context = life.agent.context
    context.now_ms += 23 * HOUR
    assert context[Debts].spent_in_a_day() == 300
    context.now_ms += HOUR
    assert context[Debts].spent_in_a_day() == 0


CHEAP_TWIN = "items: {toy: {graphics: [0x9F1], stacks: true}}\nvendors: {cook: {sells: {toy: {price: 2}}}}"


@pytest.mark.parametrize(
    ("persona", "game", "item", "price"),
    [
        ("buys: {meat: 12}", "", "raw_bird", 9),
        ("buys: {meat: 9}", "", "raw_ribs", None),
        ("buys: {iron_ingot: 5}\nwares: {iron_ingot: 4}", "", "iron_ingot", 4),
        ("buys: {raw_ribs: 10}", CHEAP_TWIN, "raw_ribs", 2),
        ("buys: {raw_ribs: 10}", "prices_elsewhere: {raw_ribs: {asked: 3}}", "raw_ribs", 3),
        ("buys: {cooked_bird: 18}", "", "cooked_bird", 17),
        ("wares: {iron_ingot: 2}", "", "iron_ingot", 3),
    ],
)
def test_a_price_that_could_be_farmed_is_warned_of_and_not_used(persona, game, item, price):
    files = tester(IDLE, f"{SMITH}\n{persona}") | ({"game/shard.yaml": game} if game else {})
    warnings = [each.help for each in linted(files).diagnostics if each.code == "farmable-price"]
    prices = stall(CALM | files)[0].agent.context[Prices]
    assert (prices.pays if "buys" in persona else prices.asks)(item) == (price or 9)
    assert [each.split()[-1] for each in warnings] == ([f"{price}."] if price else [])


def test_prices_that_it_has_seen_count_too_and_are_remembered():
    life, wynn = buyer()
    keeper, agent = Keeper(life), life.agent
    vendor = next(serial for serial, each in agent.context.beliefs.mobiles.items() if each.kind)
    ribs, ingot = (life.world.game.items[each].graphics[0] for each in ("raw_ribs", "iron_ingot"))
    seen = (events.BuyList, ribs, 4), (events.SellList, ingot, 9)
    agent.take_in(agent.context.now_ms, [kind(vendor, (events.Offer(1, it, 0, 5, price),)) for kind, it, price in seen])
    go_down(keeper, "stop")
    life.run(8_000)
    assert sell(wynn, "raw_ribs", 10) == 40
    wynn.ask(2)
    assert any("for 18 gold" in each for each in life.said())


def test_it_pays_no_more_than_a_fellow_member_asks():
    files = pair(persona="buys: {raw_ribs: 15}")
    files["populations/folk.yaml"] = files["populations/folk.yaml"].replace("Brand,", "Brand, wares: {raw_ribs: 13},")
    simulation, _ = crowd(files, 0)
    assert [each.context[Prices].pays("raw_ribs") for each in simulation.agents] == [13, 13]
    assert [each.help for each in linted(files).diagnostics if each.code == "farmable-price"] == ["Pay at most 13."]
