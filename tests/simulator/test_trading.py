"""Trade through the window: between members, and with players who cheat."""

import random
from collections import Counter

import pytest

from anima_engine.protocol import commands, events
from anima_simulator.run.population import PopulationSimulation
from population_support import SMITH
from support import MINUTE, Life, lines_into, mistakes, plan_of, tester

PRICE = 7
CALM = {"game/calm.yaml": "wildlife: off"}
SELLER = CALM | tester("idle: {priority: 9, do: rest}", f"{SMITH}\nwares: {{iron_ingot: {PRICE}}}", "uses: [manners]")
GOODS = ("gold_coin", "iron_ingot", "copper_ingot")


def totals(world):
    return {item: sum(pile.amount for pile in world.items.piles.values() if pile.kind.id == item) for item in GOODS}


class Customer:
    """A player at the keyboard, with no lag."""

    def __init__(self, life, name="Wynn"):
        self.life, self.world, self.window = life, life.world, None
        at = life.player.x + 1, life.player.y, life.player.z
        self.player = self.world.create_player(name, [100, 20, 10], {}, at)
        self.world.items.give(self.player, "copper_ingot", 200, "test")
        self.enter()

    def enter(self):
        self.world.enter(self.player, self.hear)

    def hear(self, event):
        self.window = event.window if isinstance(event, events.TradeOffered) else self.window

    def do(self, *sent):
        for command in sent:
            self.player.next_action_ms = 0
            self.world.handle(self.player, command)

    def has(self, item):
        return self.world.items.count(self.player, item)

    def hand(self, item, amount):
        pile = next(iter(self.world.items.carried(self.player, item)))
        self.do(commands.Lift(pile.serial, amount), commands.DropIn(pile.serial, self.life.player.serial))
        return pile

    def take_back(self, pile, amount):
        self.do(commands.Lift(pile.serial, amount), commands.DropIn(pile.serial, self.player.pack.serial))

    def tick(self):
        self.do(commands.AcceptTrade(self.window))

    def ask(self, count=3):
        self.life.run(2_000)
        self.do(commands.Say(f"Tester, {count} ingots please"))
        self.life.run(3_000)


def stall(**options):
    life = Life(SELLER, **options).run(3_000)
    return life, Customer(life)


def test_a_player_is_quoted_a_price_pays_it_and_gets_the_goods():
    life, wynn = stall()
    wynn.ask()
    wynn.hand("gold_coin", 3 * PRICE)
    life.run(9_000)
    wynn.tick()
    summary = life.run(3_000).summary()
    assert "That is 3 iron ingot for 21 gold, Wynn. Hand me just that, in coins." in life.said()
    assert (wynn.has("iron_ingot"), wynn.has("gold_coin")) == (3, 979)
    assert (summary["gold_earned"], summary["gold_added"], summary["goods"]["iron_ingot"]["given"]) == (21, 0, 3)


def test_without_wares_or_without_a_quote_the_window_is_closed():
    for life in (Life(CALM | tester("idle: {priority: 9, do: rest}", SMITH, "uses: [manners]")), Life(SELLER)):
        wynn = Customer(life.run(3_000))
        wynn.hand("gold_coin", 50)
        assert life.world.trade_windows.open and not life.run(2_000).world.trade_windows.open
        assert wynn.has("gold_coin") == 1_000


def too_little(wynn):
    wynn.hand("gold_coin", 3 * PRICE - 1)


def something_else(wynn):
    wynn.hand("copper_ingot", 3 * PRICE)


def coins_of_another_colour(wynn):
    fakes = wynn.world.items.create("gold_coin", 3 * PRICE, "test")
    fakes.look, wynn.player.in_hand = (fakes.look[0], 0x96D), fakes
    wynn.do(commands.DropIn(fakes.serial, wynn.life.player.serial))


def coins_in_a_bag(wynn):
    wynn.world.items.give(wynn.player, "bag", 1, "test")
    bag = wynn.hand("bag", 1)
    coins = next(iter(wynn.world.items.carried(wynn.player, "gold_coin")))
    wynn.do(commands.Lift(coins.serial, 3 * PRICE), commands.DropIn(coins.serial, bag.serial))


def some_taken_back_after_the_tick(wynn):
    coins = wynn.hand("gold_coin", 3 * PRICE)
    wynn.life.run(9_000)
    wynn.take_back(coins, 5)


def swapped_after_the_tick(wynn):
    some_taken_back_after_the_tick(wynn)
    wynn.hand("copper_ingot", 5)


@pytest.mark.parametrize(
    "cheat",
    [
        too_little,
        something_else,
        coins_of_another_colour,
        coins_in_a_bag,
        some_taken_back_after_the_tick,
        swapped_after_the_tick,
    ],
)
def test_a_cheat_gets_nothing_however_often_he_ticks(cheat):
    life, wynn = stall()
    wynn.ask()
    cheat(wynn)
    for _ in range(600):
        wynn.tick()
        life.run(100)
    assert wynn.has("iron_ingot") == 0 and life.world.items.count(life.player, "iron_ingot") == 50
    assert not life.world.trade_windows.open and not life.of("traded")


def test_a_thousand_trades_with_cheating_lag_and_cuts_keep_the_totals():
    rng, outcomes = random.Random(5), Counter()
    life, wynn = stall(faults={"lag": 300})
    world = life.world
    life.give("iron_ingot", 2_000)
    world.items.give(wynn.player, "gold_coin", 20_000, "test")
    before = totals(world)
    for _ in range(1_000):
        life.agent.context.places.ignore(wynn.player.serial, 0, 0)  # so that he may try again
        kind = rng.choice(["honest", "honest", "short", "snatch", "customer cut", "seller cut"])
        ingots, gold = wynn.has("iron_ingot"), wynn.has("gold_coin")
        wynn.ask(2)
        coins = wynn.hand("gold_coin", 2 * PRICE - (kind == "short"))
        life.run(rng.randint(0, 9_000))
        if kind == "snatch":
            wynn.take_back(coins, rng.randint(1, 2 * PRICE))
        elif kind.endswith("cut"):
            wynn.tick() if rng.random() < 0.5 else None
            world.throw_out(wynn.player if kind == "customer cut" else life.player, "cut")
        wynn.tick()
        life.run(9_000)
        wynn.do(commands.CancelTrade(wynn.window))
        wynn.player.online or wynn.enter()
        life.simulation.links[0].log_in()
        life.run(8_000)
        got, paid = wynn.has("iron_ingot") - ingots, gold - wynn.has("gold_coin")
        outcomes[kind, "nothing" if got == paid == 0 else "fair" if (got, paid) == (2, 2 * PRICE) else "unfair"] += 1
        assert totals(world) == before
    assert outcomes["honest", "fair"] > 300 and not outcomes["short", "fair"]
    # Only a snatch that lands while the tick is on its way can succeed. The game's protocol allows no better.
    assert {kind for kind, result in outcomes if result == "unfair"} <= {"snatch"}
    assert outcomes["snatch", "unfair"] < 0.08 * outcomes["snatch", "nothing"]


def crowd(files, minutes, prepare=lambda simulation: None):
    records = []
    simulation = PopulationSimulation(plan_of(files), "folk", 1, journal=lines_into(records))
    prepare(simulation)
    simulation.run_until(minutes * MINUTE)
    return simulation, {each["name"]: each for each in simulation.finish()["characters"]}


def pair(rules="idle: {priority: 9, do: rest}", more="", head="", **procedures):
    members = (
        "members: [{persona: tester, count: 1, name: Dug}, "
        "{persona: tester, count: 1, name: Brand, homes: [minoc_inn]}]"
    )
    return {**CALM, **tester(rules, SMITH, head, **procedures), "populations/folk.yaml": f"{members}\n{more}"}


def test_a_gift_to_a_named_member_needs_no_rule_on_his_side():
    rules = (
        "give: {priority: 1, when: me.name == 'Dug' && pack.iron_ingot > 0, do: give}\nidle: {priority: 9, do: rest}"
    )
    simulation, by_name = crowd(pair(rules, give=['look for "Brand" as smith', "move iron_ingot to smith"]), 2)
    assert [simulation.world.items.count(each, "iron_ingot") for each in simulation.players] == [0, 100]
    assert (
        by_name["Brand"]["goods"]["iron_ingot"] | {"produced": 0, "received": 50}
        == by_name["Brand"]["goods"]["iron_ingot"]
    )
    assert by_name["Dug"]["goods"]["iron_ingot"]["given"] == 50


def test_one_line_has_a_member_supply_another_at_its_price():
    line = "supplies: [{from: Dug, to: Brand, goods: iron_ingot, price: 4, lot: 20, keep: 10, up_to: 500}]"
    _, by_name = crowd(pair(more=line), 2)
    assert by_name["Dug"]["trades"] == [
        {"partner": "Brand", "item": "iron_ingot", "way": "given", "times": 1, "amount": 40, "gold": 160}
    ]
    assert (by_name["Dug"]["gold_earned"], by_name["Brand"]["gold_spent"], by_name["Brand"]["gold_in_pack"]) == (
        160,
        160,
        840,
    )


def test_with_no_line_a_surplus_finds_a_need_and_both_do_better_than_at_the_shop():
    rules = """
    buy: {priority: 4, when: me.name == 'Brand', cooldown: 1h, do: shop, with: {goods: tongs, count: 8}}
    sell: {priority: 4, when: me.name == 'Dug', cooldown: 1h, do: sell_goods, with: {goods: tongs, keep: 0}}
    idle: {priority: 9, do: linger, with: {spot: minoc_bank}}
    """

    def later(simulation):
        items, (dug, brand) = simulation.world.items, simulation.players
        simulation.world.clock.after(3 * MINUTE, items.consume, brand, "tongs", 8, "test")
        simulation.world.clock.after(3 * MINUTE, items.give, dug, "tongs", 5, "test")

    _, by_name = crowd(pair(rules, head="uses: [dealing]"), 5, later)
    (trade,) = by_name["Dug"]["trades"]
    paid_by_the_shop = by_name["Dug"]["gold_earned"] - trade["gold"]
    asked_by_the_shop = (by_name["Brand"]["gold_spent"] - trade["gold"]) / 7
    assert trade["amount"] == 5 and paid_by_the_shop < trade["gold"] / 5 < asked_by_the_shop


def test_a_supplier_who_is_not_in_the_population_is_a_mistake():
    (mistake,) = mistakes(pair(more="supplies: [{from: Doug, to: Brand, goods: iron_ingot, price: 4}]"))
    assert "Doug" in mistake.message and "dug" in mistake.help
