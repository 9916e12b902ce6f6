"""Trade through the window, with players and between members."""

import pytest

from anima_engine.agent.features.items import heaviest
from anima_engine.agent.features.market.state import Trading
from anima_engine.protocol import commands
from population_support import SMITH
from support import MINUTE, Life, mistakes, tester
from trading_support import CALM, PRICE, SELLER, Customer, crowd, pair, stall


def test_a_player_is_quoted_a_price_pays_it_and_gets_the_goods():
    life, wynn = stall()
    wynn.ask()
    wynn.hand("gold_coin", 3 * PRICE)
    life.run(9_000)
    wynn.tick()
    life.run(3_000)
    wynn.tick()
    summary = life.run(3_000).summary()
    assert "That is 3 iron ingot for 21 gold, Wynn. Hand me just that, in coins." in life.said()
    assert (wynn.has("iron_ingot"), wynn.has("gold_coin")) == (3, 979)
    assert (summary["gold_earned"], summary["gold_added"], summary["goods"]["iron_ingot"]["given"]) == (21, 0, 3)
    assert summary["trades"] == [
        {"partner": "Wynn", "item": "iron_ingot", "way": "given", "times": 1, "amount": 3, "gold": 21}
    ]


def test_without_wares_or_without_a_quote_the_window_is_closed():
    for life in (Life(CALM | tester("idle: {priority: 9, do: rest}", SMITH, "uses: [manners]")), Life(SELLER)):
        wynn = Customer(life.run(3_000))
        wynn.hand("gold_coin", 50)
        assert life.world.trade_windows.open and not life.run(6_000).world.trade_windows.open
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


def with_spare_tongs(params="{}"):
    """Dug has sold tongs and Brand has bought some. Then Dug gets five more, and Brand runs out."""
    rules = """
    buy: {priority: 4, when: me.name == 'Brand', cooldown: 1h, do: shop, with: {goods: tongs, count: 8}}
    sell: {priority: 4, when: me.name == 'Dug', cooldown: 1h, do: sell_goods, with: {goods: tongs, keep: 0}}
    idle: {priority: 9, do: linger, with: {spot: minoc_bank}}
    """

    def later(simulation):
        items, (dug, brand) = simulation.world.items, simulation.players
        simulation.world.clock.after(3 * MINUTE, items.consume, brand, "tongs", 8, "test")
        simulation.world.clock.after(3 * MINUTE, items.give, dug, "tongs", 5, "test")

    return crowd(pair(rules, head="uses: [dealing]", persona=f"params: {params}"), 5, later)


def test_with_no_line_a_surplus_finds_a_need_and_both_do_better_than_at_the_shop():
    simulation, by_name = with_spare_tongs()
    assert simulation.agents[1].context[Trading].trader.notice().stock == {"tongs": 5}  # and nothing else that he has
    (trade,) = by_name["Dug"]["trades"]
    paid_by_the_shop = by_name["Dug"]["gold_earned"] - trade["gold"]
    asked_by_the_shop = (by_name["Brand"]["gold_spent"] - trade["gold"]) / 7
    assert trade["amount"] == 5 and paid_by_the_shop < trade["gold"] / 5 < asked_by_the_shop


def test_the_sellers_params_set_the_price_and_what_is_worth_the_walk():
    dug, brand = with_spare_tongs("{deal_markup: 100%}")[1].values()
    (trade,) = dug["trades"]
    assert trade["gold"] / 5 == round((brand["gold_spent"] - trade["gold"]) / 7)
    assert with_spare_tongs("{deal_least_gold: 1000}")[1]["Dug"]["trades"] == []


def test_a_supplier_who_is_not_in_the_population_is_a_mistake():
    (mistake,) = mistakes(pair(more="supplies: [{from: Doug, to: Brand, goods: iron_ingot, price: 4}]"))
    assert "Doug" in mistake.message and "dug" in mistake.help


def test_what_is_dropped_in_a_window_joins_the_pile_there_and_leaves_the_ticks():
    life, wynn = stall()
    ann = Customer(life, "Ann")
    first = wynn.hand("gold_coin", 5, ann.player)
    second = wynn.hand("gold_coin", 6, ann.player)
    ann.tick()
    rest = life.world.items.carried(wynn.player, "gold_coin")[0]
    wynn.do(commands.Lift(rest.serial, 7), commands.DropIn(rest.serial, wynn.window))
    assert (first.amount, second.amount) == (12, 6) and rest.serial not in life.world.items.piles
    wynn.tick()
    assert ann.has("gold_coin") == 1_018


def test_one_who_is_trading_cannot_be_offered_another_window():
    life, wynn = stall()
    ann = Customer(life, "Ann")
    wynn.hand("gold_coin", 5, ann.player)
    wynn.hand("gold_coin", 5)
    assert life.player not in life.world.trade_windows.open and wynn.has("gold_coin") == 995


SUPPLY = "supplies: [{from: Dug, to: Brand, goods: iron_ingot, price: 4, lot: 20, keep: 10, up_to: 500}]"


def in_piles(world, player, item, *amounts):
    for amount in amounts:
        world.items.put_in(player, world.items.create(item, amount, "test"), player.pack)


def holdings(simulation):
    count = simulation.world.items.count
    return [(count(each, "iron_ingot"), count(each, "gold_coin")) for each in simulation.players]


def test_goods_and_coins_from_several_piles_are_delivered():
    def scatter(simulation):
        world, (dug, brand) = simulation.world, simulation.players
        in_piles(world, dug, "iron_ingot", 30, 20, 10)
        world.items.consume(brand, "gold_coin", 900, "test")
        in_piles(world, brand, "gold_coin", 200, 200)

    simulation, by_name = crowd(pair(more=SUPPLY), 2, scatter)
    assert holdings(simulation) == [(10, 1_400), (150, 100)]
    assert by_name["Dug"]["procedures"]["make_a_delivery"].items() >= {"succeeded": 1, "missed": 0, "failed": 0}.items()


def test_a_delivery_that_the_server_will_not_allow_is_a_failure():
    def forbid(simulation):
        simulation.world.item_handling.offer_to = lambda player, pile, other: False

    simulation, by_name = crowd(pair(more=SUPPLY), 2, forbid)
    assert holdings(simulation) == [(50, 1_000), (50, 1_000)]
    assert by_name["Dug"]["procedures"]["make_a_delivery"].items() >= {"succeeded": 0, "missed": 0, "failed": 1}.items()


@pytest.mark.parametrize("seat", [0, 1], ids=["seller", "buyer"])
@pytest.mark.parametrize("tick", [1, 2, 3, 4])
@pytest.mark.parametrize("after_ms", [0, 200])
def test_a_member_cut_off_at_any_tick_loses_nothing_and_both_books_are_right(seat, tick, after_ms):
    def cut(simulation):
        world, ticks = simulation.world, []

        def accept(player, command):
            ticks.append(command)
            world.trade_windows.accept(player, command)
            if len(ticks) == tick:
                world.clock.after(after_ms, world.throw_out, simulation.players[seat], "cut")

        world._handlers[commands.AcceptTrade] = accept

    simulation, by_name = crowd(pair(more=SUPPLY), 8, cut)
    dug, brand = by_name["Dug"], by_name["Brand"]
    assert holdings(simulation) == [(10, 1_160), (90, 840)]
    assert (dug["gold_earned"], dug["gold_spent"], dug["goods"]["iron_ingot"]["given"]) == (160, 0, 40)
    assert (brand["gold_earned"], brand["gold_spent"], brand["goods"]["iron_ingot"]["received"]) == (0, 160, 40)


@pytest.mark.parametrize(
    "lines",
    [
        ["from: tester, to: tester"],
        ["from: Dug, to: Brand", "from: Brand, to: Dug"],
        ["from: Dug, to: Brand", "from: Brand, to: Cy", "from: Cy, to: Dug"],
    ],
    ids=["one line", "there and back", "three in a ring"],
)
def test_members_who_supply_each_other_even_out_their_goods_and_then_stop(lines):
    supplies = ", ".join(f"{{{line}, goods: iron_ingot, price: 1, lot: 20}}" for line in lines)
    files = pair(more=f"  - {{persona: tester, count: 1, name: Cy}}\nsupplies: [{supplies}]")
    simulation, by_name = crowd(files, 6, lambda run: run.world.items.give(run.players[0], "iron_ingot", 60, "test"))
    assert 1 <= sum(row["times"] for each in by_name.values() for row in each["trades"] if row["way"] == "given") <= 2
    assert all(50 <= ingots <= 80 for ingots, _ in holdings(simulation))


def test_a_member_is_supplied_with_a_group_of_goods_but_for_what_is_never_sold():
    files = pair(more=SUPPLY.replace("iron_ingot", "ingot"), persona="never_sells: [valorite_ingot]")
    simulation, _ = crowd(files, 3, lambda run: run.world.items.give(run.players[0], "valorite_ingot", 60, "test"))
    count, (dug, brand) = simulation.world.items.count, simulation.players
    assert (count(dug, "valorite_ingot"), count(brand, "iron_ingot")) == (60, 100)


def keeping_valorite(*steps, rules=""):
    persona = f"{SMITH}\nnever_sells: [valorite_ingot]\nwares: {{valorite_ingot: 5}}"
    rules = rules or "act: {priority: 5, when: sees('Wynn'), cooldown: 1h, do: act}"
    life = Life(CALM | tester(f"{rules}\nidle: {{priority: 9, do: rest}}", persona, act=list(steps or ["wait 1s"])))
    return life.give("valorite_ingot", 20)


@pytest.mark.parametrize("step", ["move ingot to friend", "drop ingot"])
def test_what_is_never_sold_is_not_given_away_or_dropped_with_the_rest_of_its_group(step):
    life = keeping_valorite('look for "Wynn" as friend', step).run(3_000)
    wynn = Customer(life)
    wynn.collect(20_000)
    assert [life.world.items.count(life.player, each) for each in ("iron_ingot", "valorite_ingot")] == [0, 20]


def test_what_is_never_sold_is_not_given_away_inside_a_bag():
    life = keeping_valorite('look for "Wynn" as friend', "move bag to friend").give("bag")
    items, player = life.world.items, life.player
    (pile,), (bag,) = items.carried(player, "valorite_ingot"), items.carried(player, "bag")
    items.take_out(player, pile)
    items.put_in(player, pile, bag)
    Customer(life.run(3_000)).collect(10_000)
    assert items.count(player, "valorite_ingot") == 20 and life.of("outcome", rule="act", reason="never_sells")


def test_what_is_never_sold_is_not_offered_though_it_is_among_the_wares():
    life = keeping_valorite().run(3_000)
    Customer(life).say("Tester, 2 valorite ingots please")
    assert life.said() == ["I have none to sell just now."]


def test_a_crushing_load_is_shed_from_other_things_first():
    life = Life(CALM | tester("idle: {priority: 9, do: rest}", f"{SMITH}\nnever_sells: [valorite_ingot]")).give(
        "valorite_ingot", 900
    )
    assert heaviest(life.run(3_000).agent.context) == "iron_ingot"


POTIONS = CALM | tester("idle: {priority: 9, do: rest}", f"{SMITH}\nwares: {{heal_potion: 20, cure_potion: 25}}")
QUESTION = "Which, and how many? Tell me both together. I have up to 3 heal potion at 20."


@pytest.mark.parametrize(
    ("order", "answer"),
    [
        ("2 cure potions please", QUESTION),
        ("2 potions please", QUESTION),
        ("some heal potions please", QUESTION),
        ("5 heal potions please", QUESTION),
        ("I have 100 gold. 1 heal potion please", "That is 1 heal potion for 20 gold, Wynn."),
    ],
)
def test_an_order_is_quoted_as_it_was_given_or_else_asked_about(order, answer):
    life = Life(POTIONS).give("heal_potion", 3).run(3_000)
    Customer(life).say(f"Tester, {order}")
    (line, *_) = (each for each in life.said() if not each.startswith("Fine goods"))
    assert line.startswith(answer)


def test_a_payment_is_not_taken_for_a_gift_when_the_seller_has_been_called_away():
    rules = "away: {priority: 0, interrupt: true, when: pack.tongs > 1, do: rest}\nidle: {priority: 9, do: rest}"

    def call_away(simulation):
        world = simulation.world

        def lift(player, command):
            world.items.give(simulation.players[0], "tongs", 1, "test")
            world.item_handling.lift(player, command)

        world._handlers[commands.Lift] = lift
        simulation.links[1].lag(2_000, world.rng("lag"))

    simulation, _ = crowd(pair(rules, more=SUPPLY), 2, call_away)
    assert holdings(simulation) == [(50, 1_000), (50, 1_000)]
