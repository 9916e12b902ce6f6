"""Fees, rewards, deposits and things taken in: nobody loses anything, whatever befalls the character."""

import json

import pytest

from anima_engine.agent.features.debts import Debts
from anima_engine.base.diagnostics import Span
from anima_engine.compiler.source.nodes import Text
from anima_engine.compiler.steps.parser import parse_sentence
from anima_engine.protocol import commands
from doc_support import examples
from population_support import SMITH
from support import MINUTE, ROOT, anima, tester, write
from trading_support import CALM, IDLE, Customer, Keeper, crowd, go_down, pair, stall

SERVE = "serve: {priority: 3, interrupt: true, on: heard, when: event.names_me, do: act, with: {guest: event.source}}"


def host(*steps, head="uses: [manners]"):
    act = f"takes: {{guest: thing}}\nsteps: {list(steps)}".replace("\\'", "''")
    files = tester(f"{SERVE}\n{IDLE}", SMITH, head, act=act)
    files["personas/tester.yaml"] = files["personas/tester.yaml"].replace("minoc_bank", "minoc_smithy")
    return stall(CALM | files)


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
    life.run(4_000)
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
        ["sell dagger"],
        ["go to minoc_bank", "put away dagger"],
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


def visitors(life, keeper, how, moments_ms):
    """A new one for each moment at which Anima goes down."""
    for at_ms in moments_ms:
        guest = Customer(life, f"Guest{at_ms}")
        life.run(1_000).world.clock.after(at_ms, go_down, keeper, how)
        guest.do(commands.Say("Tester!"))
        yield guest
        assert is_square(life), at_ms
        guest.leave()


MARK = "remember true as paid of guest"
REMEMBERS = "memory: {paid: {type: flag, per: person}}"


@pytest.mark.parametrize("how", ["stop", "crash"])
@pytest.mark.parametrize("order", [1, -1], ids=["marked first", "given first"])
def test_a_reward_is_given_once_whenever_anima_goes_down(how, order):
    reward = ['say "Here."', *[MARK, "give 50 gold to guest"][::order], 'say "Enjoy it."']
    life, wynn = host({"if memory.paid[guest] == false": reward}, head=REMEMBERS)
    wynn.leave()
    keeper = Keeper(life)
    for guest in visitors(life, keeper, how, range(0, 4_000, 250)):
        guest.collect(16_000)
        guest.say("Tester!")
        guest.collect(5_000)
        assert guest.has("gold_coin") == 1_050, guest.player.name
    assert life.world.items.count(life.player, "gold_coin") == 1_000 - 16 * 50


@pytest.mark.parametrize("how", ["stop", "crash"])
def test_a_thing_taken_in_goes_back_and_a_fee_buys_the_service_whenever_anima_goes_down(how):
    steps = "take 20 gold from guest", "take any weapon from guest as job", "wait 2s", MARK, "give job to guest"
    life, wynn = host(*steps, head=REMEMBERS)
    wynn.leave()
    keeper, paid = Keeper(life.give("dagger")), set()
    for guest in visitors(life, keeper, how, range(0, 11_000, 500)):
        life.world.items.give(guest.player, "dagger", 1, "test")
        daggers = set(life.world.items.carried(guest.player, "dagger"))
        for item, amount in (("gold_coin", 20), ("dagger", 1)):
            guest.hand(item, amount)
            guest.collect(3_000)
        guest.collect(20_000)
        guest.close()
        was_served = str(guest.player.serial) in json.loads(keeper.saved).get("people", {}).get("paid", ())
        assert set(life.world.items.carried(guest.player, "dagger")) == daggers
        assert guest.has("gold_coin") == (980 if was_served else 1_000)
        paid.add(was_served)
    assert paid == {True, False}


def test_a_reward_that_it_cannot_pay_yet_is_paid_when_it_can():
    life, wynn = host("give 1200 gold to guest", "give dagger to guest")
    life.give("dagger")
    daggers = wynn.has("dagger")
    wynn.say("Tester!")
    wynn.collect(10_000)
    assert (wynn.has("gold_coin"), wynn.has("dagger")) == (1_000, daggers + 1)
    life.give("gold_coin", 300)
    wynn.collect(20_000)
    assert wynn.has("gold_coin") == 2_200 and is_square(life)


def test_two_who_are_asked_to_pay_can_do_so_in_either_order():
    life, wynn = host("take 10 gold from guest", 'say "Thanks, {guest.name}."', head="")
    ann = Customer(life, "Ann")
    for each in (wynn, ann):
        each.say("Tester!")
    for each in (ann, wynn):
        pay(each, "gold_coin", 10)
    assert life.said() == ["Thanks, Ann.", "Thanks, Wynn."]


@pytest.mark.parametrize(("takes", "line"), [(True, "Taken."), (False, "Refused.")])
def test_a_gift_to_a_vendor_is_dropped_on_them_and_is_never_owed(takes, line):
    give = {"give 30 gold to clerk or else": ['say "Refused."', "succeed"]}
    life, wynn = host("find the nearest blacksmith as clerk", give, 'say "Taken."', head="")

    def swallow(player, pile, npc):
        return takes and not life.world.items.destroy(player, pile, pile.amount, "test")

    life.world.item_handling.hand_to = swallow
    wynn.say("Tester!")
    assert life.run(20_000).said() == [line] and gold(life, wynn) == (-30 if takes else 0, 0) and is_square(life)


def test_what_was_held_when_an_earlier_run_ended_is_owed():
    life, _ = host("wait 1s")
    life.agent.restore(json.loads((ROOT / "tests/formats/7/memory_of_deals.json").read_text()), 0)
    (debt,) = life.agent.context[Debts].owed.values()
    assert (debt.goods, debt.pieces) == ({"gold_coin": 70}, {1073741900: "dagger"})


def test_one_who_asks_twice_at_once_is_rewarded_once():
    talk = {'ask guest "Well?"': {"done": [MARK, "give 50 gold to guest"]}}
    _, wynn = host({"if memory.paid[guest] == false": [talk]}, head=REMEMBERS)
    for words in ("Tester!", "Tester!", "done", "done"):
        wynn.say(words)
    wynn.collect(20_000)
    assert wynn.has("gold_coin") == 1_050


def test_coins_that_are_heaped_on_after_the_tick_go_back():
    life, wynn = host("take 100 gold from guest")
    wynn.say("Tester!")
    wynn.hand("gold_coin", 100)
    life.run(3_000)
    coins = max(life.world.items.carried(wynn.player, "gold_coin"), key=lambda each: each.amount)
    wynn.do(
        commands.Lift(coins.serial, 25), commands.DropIn(coins.serial, wynn.window), commands.AcceptTrade(wynn.window)
    )
    wynn.collect(20_000)
    assert gold(life, wynn) == (100, -100)


@pytest.mark.parametrize(
    ("sentence", "verb", "amount"),
    [
        ("give job to guest", "give", None),
        ("give memory.prize[guest] gold to guest", "give", "memory.prize[guest]"),
        ("give (1 + count(ore)) memory.prize[guest] to person('Ann Lee')", "give", "(1 + count(ore))"),
        ("take min(2, 3) ore from guest within 1m as ore", "take_from", "min(2, 3)"),
        ("take any weapon from guest as job", "take_any", None),
        ("take makes(recipe) from first(chests) up to 3", "take", None),
    ],
)
def test_an_amount_is_told_from_the_goods(sentence, verb, amount):
    spec, trees = parse_sentence(Text.at(sentence, Span("")), len(sentence))
    found = dict(zip((slot.name for slot in spec.slots), trees, strict=True)).get("amount")
    assert (spec.name, found and sentence[found.meta.start_pos : found.meta.end_pos]) == (verb, amount)


@pytest.mark.parametrize(
    ("steps", "happenings", "left"),
    [
        ("wait 100s", "[]", 0),
        ("follow piers for 18s, take 100 gold from piers", "[{at: 20s, restart: crash}]", 100),
    ],
    ids=["she does not follow", "Anima crashes"],
)
def test_the_cookbooks_guide_keeps_the_fee_only_if_the_player_is_at_fault(tmp_path, steps, happenings, left):
    recipes = examples(ROOT / "docs/cookbook.md")
    files = {
        name: recipes[name] for name in recipes if name.endswith(("/piers.yaml", "pathfinder.yaml", "the_way.yaml"))
    }
    files["scenarios/it.yaml"] = f"""
        persona: piers
        lasts: 2m
        happenings: {happenings}
        players:
          Ann: {{pack: {{gold: 100}}, steps: [say "Take me to Vesper", wait 2s, give 100 gold to piers, {steps}]}}
        expect: {{at_end: ["carried_by('Ann', gold) == {left}", me.gold == {1_100 - left}]}}"""
    assert "1 passed, 0 failed" in anima("test", write(tmp_path, files)).stdout


def test_one_who_looks_like_a_player_and_pockets_a_gift_is_not_given_it_again():
    life, wynn = host("give 30 gold to guest", head="")

    def pocket(player, pile, other):
        life.world.items.destroy(player, pile, pile.amount, "test")
        return True

    life.world.item_handling.offer_to = pocket
    wynn.say("Tester!")
    assert gold(life.run(MINUTE), wynn) == (-30, 0) and is_square(life)
