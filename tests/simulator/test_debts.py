"""What has been paid for is handed over once, whatever the customer tries and whatever befalls the seller."""

import random
from collections import Counter

import pytest

from anima_engine.agent.agent import Agent
from anima_engine.agent.features.debts import Debts
from anima_engine.agent.program import Program
from anima_engine.protocol import commands
from population_support import SMITH
from support import MINUTE, plan_of, tester
from trading_support import CALM, IDLE, PRICE, Customer, Keeper, seller, stall

TRICKS = (
    "honest", "honest", "snatch", "snatch at the tick", "swap at the tick", "fakes at the tick", "short", "walk off",
    "log out", "refuse the goods", "close at the tick", "slip goods in", "claim twice", "namesake",
)  # fmt: skip
MISHAPS = ("none", "cut", "kill")
SALES_A_SEED = 25


class Sale:
    """One sale, in which the customer plays a trick and something may befall the seller."""

    def __init__(self, keeper, wynn, namesake, rng):
        self.keeper, self.life, self.wynn, self.namesake, self.rng = keeper, keeper.life, wynn, namesake, rng
        self.trick, self.mishap, self.count = rng.choice(TRICKS), rng.choice(MISHAPS), rng.randint(1, 5)
        self.ticks, self.mishap_tick, self.coins = 0, rng.choice([0, 1, 2]), None
        self.is_over = False

    def play(self):
        life, wynn, rng, after = self.life, self.wynn, self.rng, self.life.world.clock.after
        self.keeper.lag(rng.choice([0, 100, 300, 1_500]))
        self.keeper.on_tick = self.seller_ticks
        wynn.ask(self.count)
        self.coins = wynn.hand("gold_coin", self.count * PRICE - (self.trick == "short"))
        if not self.mishap_tick:
            after(rng.randint(0, 9_000), self.befall)
        if self.trick == "snatch":
            after(rng.randint(0, 5_000), self.snatch)
        for _ in range(rng.randint(15, 40)):
            life.run(rng.randint(100, 1_000))
            self.act()
        self.is_over = True
        life.run(10_000)

    def act(self):
        wynn, has_paid = self.wynn, self.coins.outermost().holder is not self.wynn.player
        has_paid |= self.coins.serial not in self.life.world.items.piles
        if has_paid and self.trick == "walk off":
            wynn.do(commands.Step(self.rng.randrange(8), False), commands.Step(wynn.player.facing, False))
        elif has_paid and self.trick in ("log out", "namesake"):
            wynn.leave()
            if self.trick == "namesake":
                self.namesake.enter()
                self.namesake.do(commands.Say("Tester, you owe me"))
                self.namesake.tick()
        elif has_paid and self.trick == "refuse the goods":
            wynn.close()
        else:
            wynn.tick()

    def seller_ticks(self):
        """This cheat knows the very moment, so he always wins the race."""
        self.ticks += 1
        if self.ticks == self.mishap_tick:
            self.life.world.clock.after(self.rng.choice([0, 30, 60, 200, 700, 1_500]), self.befall)
        if self.is_over:
            return
        if self.ticks == 1 and self.trick.startswith(("snatch at", "swap", "fakes")):
            self.snatch()
        elif self.ticks == 2 and self.trick == "close at the tick":
            self.wynn.close()
        elif self.ticks == 2 and self.trick == "slip goods in" and self.wynn.is_trading():
            self.wynn.hand("iron_ingot", self.rng.randint(1, self.count))
            self.wynn.tick()

    def snatch(self):
        wynn, amount = self.wynn, self.rng.choice([1, self.count * PRICE, self.rng.randint(1, self.count * PRICE)])
        if not wynn.is_trading():
            return
        wynn.take_back(self.coins, amount)
        if self.trick.startswith("swap"):
            wynn.hand("copper_ingot", 1)
        elif self.trick.startswith("fakes"):
            fakes = wynn.player.in_hand = self.life.world.items.create("copper_ingot", amount, "test")
            fakes.look = self.coins.look[0], 0x96D
            wynn.do(commands.DropIn(fakes.serial, self.life.player.serial))
        wynn.tick()

    def befall(self):
        if self.mishap == "cut" and not self.is_over:
            self.keeper.cut()
        elif self.mishap == "kill" and not self.is_over:
            self.keeper.kill(self.rng.choice([0, 1_000]))

    def wind_up(self):
        """He comes back and asks for what is his, and then asks again."""
        life, wynn = self.life, self.wynn
        self.namesake.leave()
        wynn.leave()
        wynn.player.x, wynn.player.y, wynn.player.z = life.player.x + 1, life.player.y, life.player.z
        self.keeper.start()
        self.keeper.lag(100)
        life.run(8_000)
        wynn.enter()
        for _ in range(2 + (self.trick == "claim twice")):
            wynn.say("Tester, you owe me")
            wynn.collect(20_000)
        life.agent.context.places.ignored.add(wynn.player.serial, 0)  # so that he may try again


@pytest.mark.parametrize("seed", [pytest.param(seed, marks=[pytest.mark.soak] * (seed > 2)) for seed in range(1, 41)])
def test_a_thousand_sales_to_a_cheat_with_cuts_and_restarts_lose_nothing(seed):
    rng, (life, wynn), sold = random.Random(seed), stall(seed=seed), Counter()
    keeper, namesake, count = Keeper(life.give("iron_ingot", 150)), Customer(life), life.world.items.count
    namesake.leave()
    life.world.items.give(wynn.player, "iron_ingot", 10, "test")
    for _ in range(SALES_A_SEED):
        sale, ingots, gold = Sale(keeper, wynn, namesake, rng), wynn.has("iron_ingot"), wynn.has("gold_coin")
        sale.play()
        sale.wind_up()
        got, paid = wynn.has("iron_ingot") - ingots, gold - wynn.has("gold_coin")
        assert (got, paid) in ((0, 0), (sale.count, sale.count * PRICE)), (sale.trick, sale.mishap)
        assert got or sale.trick != "honest" or sale.mishap != "none"
        assert not life.agent.context[Debts].owed and not life.world.trade_windows.open
        sold.update(iron_ingot=-got, gold_coin=paid)
    assert count(life.player, "iron_ingot") - 200 == sold["iron_ingot"] == keeper.books()["iron_ingot"] < -10
    assert count(life.player, "gold_coin") - 1_000 == sold["gold_coin"] == keeper.books()["gold_coin"]
    assert (namesake.has("iron_ingot"), namesake.has("gold_coin")) == (0, 1_000)


def in_debt(files=None, count=3):
    """Wynn has paid, and lost his connection."""
    life, wynn = stall(files or seller())
    keeper = Keeper(life)
    wynn.pay(count)
    wynn.leave()
    life.run(15_000)
    return life, wynn, keeper


def test_goods_and_payment_are_never_in_one_window():
    life, wynn = stall()
    wynn.ask()
    wynn.hand("gold_coin", 3 * PRICE)
    for _ in range(200):
        life.run(50)
        assert not any(a.box.contents and b.box.contents for a, b in life.world.trade_windows.open.get(life.player, ()))
        wynn.tick()
    assert wynn.has("iron_ingot") == 3


def test_a_customer_who_comes_back_is_sought_out_and_told_how_it_stands():
    life, wynn, keeper = in_debt()
    keeper.kill()
    life.run(MINUTE)
    keeper.start()
    wynn.player.x += 4
    wynn.enter()
    wynn.collect(15_000)
    assert wynn.has("iron_ingot") == 3
    assert [each for each in life.said() if "owe" in each] == [
        "I still owe you 3 iron ingot. Stand by me and speak when you are ready.",
        "I owe you 3 iron ingot. Accept the trade, and put nothing in.",
    ]


def test_the_payment_goes_back_if_the_goods_are_gone():
    life, wynn, _ = in_debt()
    life.world.items.consume(life.player, "iron_ingot", 48, "test")
    wynn.enter()
    wynn.collect(15_000)
    assert (wynn.has("iron_ingot"), wynn.has("gold_coin")) == (0, 1_000) and not life.agent.context[Debts].owed


def test_one_who_has_lost_everything_says_so_and_pays_when_he_can():
    life, wynn, _ = in_debt()
    life.world.items.consume(life.player, "iron_ingot", 50, "test")
    life.world.items.consume(life.player, "gold_coin", 1_021, "test")
    wynn.enter()
    wynn.say("Tester, my ingots?")
    assert life.said()[-1].startswith("I owe you 21 gold, and have not got it with me.")
    life.give("gold_coin", 30)
    wynn.collect(15_000)
    assert wynn.has("gold_coin") == 1_000 and life.agent.context.pack["gold_coin"] == 9


def test_death_with_the_goods_in_the_window_does_not_count_as_handing_them_over():
    life, wynn = stall()
    wynn.pay()
    life.run(4_000).world.vitals.hits_reached_zero.emit(life.player)
    assert life.run(10_000).player.dead
    assert life.agent.context[Debts].owed[wynn.player.serial].goods == {"iron_ingot": 3}


@pytest.mark.parametrize(
    "steps",
    [
        ["go to a buyer of iron_ingot", "sell iron_ingot"],
        ["put away ingot", "put away gold"],
        ["drop iron_ingot"],
        [{"for each iron_ingot as pile": ["drop pile"]}],
        [{"repeat 9 times": ["do craft with dagger as recipe"]}],
        ["go to the stations for dagger", {"repeat 9 times": ["use tongs", "choose dagger", "wait 3s"]}],
    ],
    ids=["sold", "banked", "dropped", "dropped by the pile", "forged", "forged without asking"],
)
def test_what_is_owed_is_not_got_rid_of_meanwhile(steps):
    rules = f"act: {{priority: 5, when: pack.tongs > 1, cooldown: 1h, do: act}}\n{IDLE}"
    life, _, _ = in_debt(seller(rules, act=steps), count=43)
    count = life.give("tongs").run(3 * MINUTE).world.items.count
    assert 43 <= count(life.player, "iron_ingot") < 46 and count(life.player, "gold_coin") >= 43 * PRICE


def test_what_is_owed_is_not_sold_to_the_next_customer():
    life, _, _ = in_debt(count=48)
    Customer(life, "Ann").ask(3)
    assert any(each.endswith("I have up to 2 iron ingot at 7.") for each in life.said())


def test_a_debt_outlasts_a_new_plan():
    life, _, _ = in_debt()
    role = life.simulation.program.role("tester", life.simulation.atlas)
    new = Agent(role, life.world.rng("new"), lambda record: None)
    new.take_over_from(life.agent)
    assert new.context[Debts].owed == life.agent.context[Debts].owed != {}


def test_goods_that_are_no_longer_to_be_sold_are_refunded():
    life, wynn, keeper = in_debt()
    keeper.kill()
    life.run(1_000)
    keeper.start(Program(plan_of(CALM | tester(IDLE, "never_sells: [ingot]", "uses: [manners]"))))
    wynn.enter()
    wynn.say("Tester, my ingots?")
    wynn.collect(15_000)
    assert (wynn.has("iron_ingot"), wynn.has("gold_coin")) == (0, 1_000)


def test_one_who_will_not_take_his_goods_is_not_tried_for_ever():
    life, wynn, _ = in_debt()
    wynn.enter()
    assert len(life.run(20 * MINUTE).of("outcome", rule="settle_a_debt")) == 2


def test_it_stops_selling_before_it_has_too_many_debts_to_keep():
    life, _ = stall()
    for number in range(21):
        customer = Customer(life, f"Wynn{number}")
        customer.ask(1)
        if number < 20:
            customer.hand("gold_coin", PRICE)
            life.run(4_000)
            customer.tick()
            customer.leave()
            life.run(10_000)
    assert len(life.agent.context[Debts].owed) == 20 and life.said()[-1] == "I have none to sell just now."


def test_a_debt_that_nobody_claims_in_a_month_is_reported_and_ends():
    life, _, keeper = in_debt()
    keeper.kill()
    keeper.saved = keeper.saved.replace('"since_s": ', '"since_s": -260000')
    life.run(1_000)
    keeper.start()
    (alert,) = life.run(5_000).of("alerted")
    assert "Wynn has not come for 3 iron ingot" in alert["text"] and life.agent.context.pack["iron_ingot"] == 50


@pytest.mark.parametrize("change", [2, 30, -2])
@pytest.mark.parametrize("is_taken", [True, False])
def test_what_else_enters_or_leaves_the_backpack_meanwhile_is_not_taken_for_the_trade(change, is_taken):
    life, wynn = stall()
    wynn.pay()
    items = life.run(4_000).world.items
    (items.give if change > 0 else items.consume)(life.player, "iron_ingot", abs(change), "test")
    life.run(500)
    wynn.tick() if is_taken else wynn.close()
    wynn.collect(30_000)
    assert (wynn.has("iron_ingot"), wynn.has("gold_coin")) == (3, 979)


def test_a_piece_that_is_slipped_in_at_the_tick_does_not_earn_another():
    life, wynn = stall(CALM | tester(IDLE, f"{SMITH}\nwares: {{pickaxe: 30}}"))
    life.world.items.give(wynn.player, "pickaxe", 1, "test")
    (junk,) = life.world.items.carried(wynn.player, "pickaxe")
    keeper = Keeper(life)
    wynn.say("Tester, a pickaxe please")
    wynn.hand("gold_coin", 30)
    life.run(4_000)

    def slip_in():
        keeper.on_tick = lambda: None
        wynn.hand("pickaxe", 1)
        wynn.tick()

    keeper.on_tick = slip_in
    wynn.tick()
    wynn.collect(30_000)
    assert wynn.has("pickaxe") == 1 and junk.holder is life.player.pack and not life.agent.context[Debts].owed
