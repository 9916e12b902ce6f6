from collections import Counter
from statistics import mean

import pytest

from anima_engine.protocol import events
from anima_simulator.world.core.entities import HITS
from support import HOUR, MINUTE, Life, grimm_with, seeds

NO_TINKERING = ("  tinkering: {start: 20, lock: up}\n", "")
LOCKED = ("mining: {start: 50, lock: up}", "mining: {start: 50, lock: locked}")


def cycles(life):
    """Times that he mined, smelted, forged, sold and banked gold, in that order."""
    stages = [("mine_ore", "large_iron_ore", 1), ("smelt_ore", "iron_ingot", 1), ("craft", "metal_shield", 1),
              ("sell_goods", "metal_shield", -1), ("store", "gold_coin", -1)]  # fmt: skip
    passed = 0
    for outcome in life.of("outcome"):
        procedure, item, sign = stages[passed % 5]
        passed += outcome["procedure"] == procedure and outcome["pack"].get(item, 0) * sign > 0
    return passed // 5


@pytest.mark.parametrize("seed", seeds(2, soak=20))
def test_four_hours(seed):
    life = Life(seed=seed).run(4 * HOUR)
    summary = life.summary()
    wealth = life.player.balance + life.world.items.count(life.player, "gold")
    assert cycles(life) >= 8 and wealth > 10_000 and life.of("problem") == []
    assert wealth == 1000 + summary["gold_earned"] - summary["gold_spent"]
    assert summary["stuck_seconds"] < 0.01 * 4 * 3600 and summary["town_trips"] <= 40
    for activity, target in {"mining": 0.6, "crafting": 0.2, "selling": 0.1, "banking": 0.1}.items():
        assert summary["activities"][activity]["actual"] == pytest.approx(target, abs=0.1)
    assert summary["lingering_seconds"] < 0.03 * 4 * 3600
    assert not any(
        held.get("clause") == "pack.digging_tool > 0"
        for each in life.of("decision")
        for held in each.get("held_back", ())
    ), "he ran out of tools"


@pytest.mark.soak
def test_the_games_ratios_at_a_locked_skill_of_fifty():
    books, swings = Counter(), 0
    for seed in (1, 2, 3, 4):
        life, said = Life(grimm_with(LOCKED, NO_TINKERING), seed=seed), []
        life.agent.context.beliefs.subscribe(events.Message, said.append)
        books.update(life.run(4 * HOUR).world.items.ledger)
        swings += sum(message.number in (1007072, 503043) for message in said)
    ore = sum(amount for (cause, _), amount in books.items() if cause == "harvested")
    assert ore / swings == pytest.approx(0.56, rel=0.05)
    assert books["refined", "iron_ingot"] / ore == pytest.approx(1.12, rel=0.05)
    assert books["sold", "gold_coin"] / (-14 * books["sold", "metal_shield"]) == pytest.approx(4.9, rel=0.05)
    assert -ore / (books["worn out", "shovel"] + books["worn out", "pickaxe"]) == pytest.approx(55, rel=0.05)


def test_the_smelting_threshold_steers_him():
    def ore_per_smelt(threshold):
        life = Life(grimm_with(("85%", threshold))).run(30 * MINUTE)
        outcomes = life.of("outcome", rule="smelt_when_heavy")
        return mean(-sum(n for item, n in each["pack"].items() if item.endswith("_ore")) for each in outcomes)

    assert ore_per_smelt("60%") < 0.75 * ore_per_smelt("85%")


def test_the_mix_steers_him():
    mix = (
        "mining: 60%, crafting: 20%, selling: 10%, banking: 10%",
        "mining: 30%, crafting: 20%, selling: 20%, banking: 30%",
    )
    usual, changed = (Life(files).run(4 * HOUR).summary()["activities"] for files in ({}, grimm_with(mix)))
    assert changed["banking"]["actual"] > usual["banking"]["actual"] and changed["banking"]["nothing_to_do"] > 0.3
    assert changed["mining"]["actual"] < usual["mining"]["actual"]


def test_the_radius_steers_him():
    life = Life(grimm_with(("radius: 200", "radius: 85"))).run(HOUR)
    assert all(max(abs(each["at"][0] - 2503), abs(each["at"][1] - 552)) <= 85 for each in life.of("outcome"))
    goods = life.summary()["goods"]
    assert "shovel" not in goods and goods["pickaxe"]["bought"] > 0 and goods["metal_shield"]["sold"] > 0


def test_a_lock_steers_him():
    free, locked = (Life(files).run(20 * MINUTE).summary()["skills"] for files in ({}, grimm_with(LOCKED)))
    assert free["mining"]["end"] > 55 and locked["mining"]["end"] == free["blacksmithy"]["end"] == 50


@pytest.mark.parametrize(("first", "second"), [("shovel", "pickaxe"), ("pickaxe", "shovel")])
def test_the_preferred_tool_is_the_one_bought_and_used(first, second):
    life = Life(grimm_with(("[shovel, pickaxe]", f"[{first}, {second}]"))).run(HOUR)
    books = life.world.items.ledger
    assert (
        books["bought", first] >= 8 and 3 * books["bought", second] <= books["bought", first]
    )  # once his first choice is sold out
    assert -books["worn out", first] > -2 * books["worn out", second]


def test_he_tinkers_his_tools_when_he_can():
    life = Life()
    life.player.skills["tinkering"] = 700
    life.run(HOUR)
    books = life.world.items.ledger
    assert books["crafted", "shovel"] >= 8 and books["bought", "shovel"] == 0


def test_a_persona_needs_only_a_name_and_a_profession():
    summary = Life({"personas/bob.yaml": "name: Bob\nprofession: miner"}, "bob").run(HOUR).summary()
    assert summary["gold_earned"] > 1000 and summary["stuck_seconds"] < 36


def hurt(life):
    life.world.vitals.change(life.player, HITS, 15 - life.player.pools[HITS])
    return life


def test_hurt_he_stops_work_and_heals_then_goes_back():
    life = hurt(Life().run(2 * MINUTE).give("bandage", 10))
    assert life.run(1_500).rules()[-1] == "heal"
    life.run(4 * MINUTE)
    assert life.world.items.ledger["used", "bandage"] < 0 and life.rules()[-1] != "heal"
    assert life.player.pools[HITS] >= 0.7 * 80


@pytest.mark.parametrize(("monster", "is_hurt"), [("mongbat", True), ("skeleton", False)])
def test_he_flees_when_hurt_and_attacked_or_from_what_is_far_too_strong(monster, is_hurt):
    life = Life().run(20_000)
    foe = life.world.creatures.spawn(monster, (life.player.x, life.player.y - 1, 0))
    if is_hurt:
        assert "flee" not in life.run(3_000).rules()
        hurt(life)
    assert "flee" in life.run(3_000).rules()
    life.run(15_000)
    assert not life.player.dead and life.player.distance(foe.x, foe.y) > 8
