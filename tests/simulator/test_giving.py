"""Fees, rewards, deposits and things taken in: nobody loses anything, whatever befalls the character."""

import pytest

from anima_engine.agent.features.debts import Debts
from anima_engine.protocol import commands
from population_support import SMITH
from support import MINUTE, tester
from trading_support import CALM, IDLE, Customer, Keeper, crowd, pair, stall

SERVE = "serve: {priority: 3, interrupt: true, on: heard, when: event.names_me, do: act, with: {guest: event.source}}"


def host(*steps, rules="", head="uses: [manners]", persona="", **procedures):
    act = f"takes: {{guest: thing}}\nsteps: {list(steps)}".replace("\\'", "''")
    life, wynn = stall(CALM | tester(f"{SERVE}\n{rules}\n{IDLE}", f"{SMITH}\n{persona}", head, act=act, **procedures))
    return life, wynn


def gold(life, wynn):
    return life.world.items.count(life.player, "gold_coin") - 1_000, wynn.has("gold_coin") - 1_000


def pay(wynn, item, amount):
    pile = wynn.hand(item, amount)
    wynn.collect(4_000)
    return pile


def is_square(life):
    ledger = life.agent.context[Debts]
    return not (ledger.owed or ledger.held or life.agent.context.inventory.entrusted)


@pytest.mark.parametrize(
    ("rest", "kept"),
    [
        (["wait 5s"], 100),
        (["wait 5s", "fail broken"], 0),
        (["miss"], 0),
        (["keep the fee", "fail broken"], 100),
        (["give 30 gold to guest", "fail broken"], 70),
    ],
)
def test_a_fee_goes_back_unless_it_is_earned(rest, kept):
    life, wynn = host('say "That is 100."', "take 100 gold from guest", *rest)
    wynn.say("Tester!")
    pay(wynn, "gold_coin", 100)
    wynn.collect(15_000)
    assert gold(life, wynn) == (kept, -kept) and is_square(life)


@pytest.mark.parametrize(("rest", "kept"), [("give deposit to guest", 0), ("wait 1s", 0), ("keep deposit", 60)])
def test_a_deposit_goes_back_unless_it_is_kept(rest, kept):
    life, wynn = host("take (20 * 3) gold from guest as deposit", "wait 10s", rest)
    wynn.say("Tester!")
    pay(wynn, "gold_coin", 60)
    assert gold(life, wynn) == (60, -60) and life.agent.context.pack["gold"] == 1_000
    wynn.collect(20_000)
    assert gold(life, wynn) == (kept, -kept) and is_square(life)


@pytest.mark.parametrize(("item", "amount"), [("gold_coin", 99), ("gold_coin", 101), ("copper_ingot", 100)])
def test_only_just_what_was_asked_for_is_taken(item, amount):
    life, wynn = host({"take 100 gold from guest within 10s or else": ['say "No."', "fail unpaid"]}, 'say "Yes."')
    wynn.say("Tester!")
    pay(wynn, item, amount)
    wynn.collect(10_000)
    assert life.said()[-1] == "No." and gold(life, wynn) == (0, 0) and not wynn.is_trading() and is_square(life)


def test_coins_snatched_back_at_the_tick_buy_nothing_and_the_rest_goes_back():
    life, wynn = host("take 100 gold from guest", 'say "Yes."')
    keeper = Keeper(life)
    wynn.say("Tester!")
    coins = wynn.hand("gold_coin", 100)

    def snatch():
        keeper.on_tick = lambda: None
        wynn.take_back(coins, 70)
        wynn.tick()

    keeper.on_tick = snatch
    wynn.collect(20_000)
    assert "Yes." not in life.said() and gold(life, wynn) == (0, 0) and is_square(life)


def test_a_payment_that_comes_a_little_early_is_not_declined_and_a_strangers_is():
    life, wynn = host("wait 5s", "take 100 gold from guest")
    wynn.say("Tester!")
    pay(wynn, "gold_coin", 100)
    wynn.collect(4_000)
    ann = Customer(life, "Ann")
    ann.hand("gold_coin", 100)
    ann.collect(8_000)
    assert gold(life, wynn) == (100, -100) and not ann.is_trading()


def with_a_dagger(*steps, **more):
    life, wynn = host("take any weapon from guest as job", *steps, **more)
    life.give("dagger").world.items.give(wynn.player, "dagger", 1, "test")
    keeper = Keeper(life)
    dagger = max(life.world.items.carried(wynn.player, "dagger"), key=lambda each: each.serial)
    dagger.look = dagger.look[0], 0x8AB
    wynn.say("Tester!")
    wynn.do(commands.Lift(dagger.serial, 1), commands.DropIn(dagger.serial, life.player.serial))
    wynn.collect(4_000)
    assert dagger.holder is life.player.pack
    return life, wynn, keeper, dagger


@pytest.mark.parametrize(
    "steps",
    [
        ["go to a buyer of dagger", "sell dagger"],
        ["put away dagger"],
        ["drop dagger", "drop job"],
        ["drop dagger", "equip dagger"],
        ["equip job"],
        ["give job to person('Ann')"],
        ["give 9 dagger to person('Ann')", "wait 1s"],
        ["move job to person('Ann')"],
    ],
    ids=str,
)
def test_what_is_taken_in_never_leaves_for_anyone_but_its_owner(steps):
    life, wynn, _, dagger = with_a_dagger("wait 5s", *steps)
    wynn.leave()
    ann = Customer(life, "Ann")
    ann.collect(20_000)
    life.run(2 * MINUTE)
    assert dagger.holder is life.player.pack
    wynn.player.x, wynn.player.y, wynn.player.z = life.player.x, life.player.y, life.player.z
    wynn.enter()
    wynn.collect(15_000)
    assert dagger.holder is wynn.player.pack and wynn.player.serial not in life.agent.context[Debts].owed


def test_a_members_gift_counts_for_a_take_whichever_comes_first():
    rules = (
        "pay: {priority: 3, when: \"me.name == 'Dug'\", cooldown: 1h, do: pay}\n"
        "charge: {priority: 3, cooldown: 1h, do: charge, "
        f"when: \"me.name == 'Brand' && sees('Dug') && person('Dug').distance < 3\"}}\n{IDLE}"
    )
    for delay in ("0s", "15s"):
        charge = [f"wait {delay}", "take 40 gold from person('Dug') as deposit", "give 5 gold to person('Dug')"]
        files = pair(rules, pay=['look for "Brand" as friend', "give 40 gold to friend", "wait 1m"], charge=charge)
        simulation, _ = crowd(files, 4)
        assert [simulation.world.items.count(each, "gold_coin") for each in simulation.players] == [1_005, 995]
