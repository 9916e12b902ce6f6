"""Interactions, trades, containers, animals, runes and menus, each from content alone."""

import pytest

from anima_simulator.world.core.entities import HITS
from support import MINUTE, Life, tester

ONCE = "once: {priority: 1, do: p, cooldown: 9h}"
CHEESE = """
items:
  moon_milk: {graphics: [0x7A10], stacks: true}
  moon_cheese: {graphics: [0x7A11], stacks: true}
  cheese_press: {graphics: [0x7A12], blocks: true}
  coffer: {graphics: [0x7A13], holds_things: true}
interactions:
  press: {use: moon_milk, on: cheese_press, takes: 4s, consumes: {moon_milk: 2}, gives: {moon_cheese: 1}}
vendors:
  cheesemonger: {title: the cheesemonger, sells: {moon_milk: {price: 2, stock: 900}}, buys: {moon_cheese: 30}}
"""
DAIRY = {
    "game/cheese.yaml": CHEESE,
    "locations/dairy.yaml": """
        at: [2510, 565]
        fixtures: [{item: cheese_press, at: [2511, 565]}, {item: coffer, at: [2509, 565]}]
        vendors: [{vendor: cheesemonger, at: [2510, 567]}]
    """,
}
TAMER = "skills: {animal_taming: {start: 50}, animal_lore: {start: 50}}"
MAGE = """
skills: {magery: {start: 50}, meditation: {start: 50}}
seasoned: {skills: {magery: 100}, stats: [60, 20, 100], spells: [mark, recall]}
"""


def doing(*steps, persona="", **options):
    return Life({**DAIRY, **tester(ONCE, persona, p=list(steps))}, **options)


def ending(life, minutes=3):
    outcome = life.run(minutes * MINUTE).of("outcome")[0]
    return outcome["reason"] or outcome["result"]


def held(life, item):
    return life.world.items.count(life.player, item)


def beside(life, kind):
    return life.world.creatures.spawn(kind, (life.player.x + 1, life.player.y, life.player.z))


def test_an_invented_interaction_needs_no_message():
    life = doing("perform press").give("moon_milk", 5)
    assert ending(life) == "succeeded" and (held(life, "moon_milk"), held(life, "moon_cheese")) == (3, 1)
    assert 4_000 <= life.of("performed")[0]["took_ms"] < 4_500


def test_it_is_judged_by_the_pack_and_not_by_the_declared_yield():
    barren = {**DAIRY, "game/cheese.yaml": CHEESE.replace(", gives: {moon_cheese: 1}", "")}
    facts = Life({**barren, **tester(ONCE, p=["perform press"])}).agent.program.plan.game
    life = doing("perform press", world_facts=facts).give("moon_milk", 5)
    assert ending(life) != "succeeded" and held(life, "moon_cheese") == 0


def test_a_trade_buys_its_materials_makes_and_sells():
    files = {**DAIRY, **tester("")}
    files["professions/testing.yaml"] = "trade: {make: [press], sell: moon_cheese}"
    summary = Life(files).run(30 * MINUTE).summary()
    assert summary["goods"]["moon_cheese"]["sold"] > 100 and summary["gold_earned"] > 5 * summary["gold_spent"]
    assert summary["gold_in_bank"] > 1_000


def test_a_trade_that_gathers_nothing_does_not_sell_its_materials_before_it_has_begun():
    files = {**DAIRY, **tester(""), "game/cheese.yaml": CHEESE.replace("buys: {", "buys: {moon_milk: 1, ")}
    files["professions/testing.yaml"] = "trade: {make: [press], sell: [moon_cheese, moon_milk]}"
    rules = Life(files).give("moon_milk", 1).run(MINUTE).rules()
    assert "sell_moon_milk" not in rules[: rules.index("press")]


def sold_by(trade, interactions):
    """In a dairy that also makes butter, with salt for sale."""
    facts = (
        CHEESE.replace("items:", "items:\n  moon_butter: {graphics: [0x7A14], stacks: true}")
        .replace("items:", "items:\n  moon_salt: {graphics: [0x7A15], stacks: true}")
        .replace("interactions:", f"interactions:\n  {interactions}")
        .replace("sells: {", "sells: {moon_salt: {price: 1, stock: 900}, ")
        .replace("buys: {", "buys: {moon_butter: 30, ")
    )
    files = {**DAIRY, **tester(""), "game/cheese.yaml": facts, "professions/testing.yaml": f"trade: {trade}"}
    goods = Life(files).run(12 * MINUTE).summary()["goods"]
    return [goods.get(item, {}).get("sold", 0) for item in ("moon_cheese", "moon_butter")]


CHURN = "churn: {use: %s, on: coffer, takes: 4s, consumes: {%s}, gives: {moon_butter: 1}}"


@pytest.mark.parametrize("material", ["moon_milk", "moon_salt"])
def test_the_products_of_a_trade_take_turns_whether_or_not_they_share_a_material(material):
    sold = sold_by("{make: [press, churn], sell: [moon_cheese, moon_butter]}", CHURN % (material, f"{material}: 2"))
    assert min(sold) >= 40 and max(sold) - min(sold) <= 20


def test_a_product_that_is_beyond_the_skill_holds_up_no_other():
    churn = CHURN.replace("takes", "skill: cooking, check: [90, 100], takes") % ("moon_salt", "moon_salt: 2")
    cheese, butter = sold_by("{make: [churn, press], sell: [moon_cheese, moon_butter]}", churn)
    assert cheese >= 100 and butter == 0


def test_a_second_stage_gets_its_own_materials_though_the_first_could_go_on_for_ever():
    churn = CHURN % ("moon_cheese", "moon_cheese: 1, moon_salt: 1")
    assert sold_by("{make: [press, churn], sell: moon_butter}", churn)[1] >= 60


def test_what_keeps_a_character_from_an_interaction_is_put_in_words():
    life = doing('say "{lacking(press)}"').give("moon_milk", 1)
    assert ending(life) == "succeeded" and life.said() == ["2 moon_milk"]


def test_a_gatherer_whose_targets_are_all_resting_goes_on_to_make_and_sell():
    cheese = CHEESE.replace("moon_milk: {price: 2, stock: 900}", "").replace(
        "interactions:", "interactions:\n  scrape: {use: blade, on: coffer, gives: {moon_milk: 8}, again_after: 1h}"
    )
    files = {**DAIRY, **tester(""), "game/cheese.yaml": cheese}
    files["professions/testing.yaml"] = "trade: {gather: scrape, make: press, sell: moon_cheese}"
    assert Life(files).run(4 * MINUTE).summary()["goods"]["moon_cheese"]["sold"] == 4


def test_a_field_grows_again_one_plant_at_a_time():
    field = {
        "locations/plot.yaml": "at: [2505, 560]\nfixtures: [{item: wheat_plant, at: [2505, 560], count: 5, range: 3}]"
    }
    life = Life({**field, **tester("reap: {priority: 1, do: work_at, with: {job: pick_wheat}}")}).run(5 * MINUTE)
    assert 15 <= held(life, "wheat_sheaf") <= 5 + 15


def test_a_potions_name_brews_it_and_drinking_has_another():
    alchemist = "skills: {alchemy: {start: 50}, focus: {start: 50}}"
    life = doing("perform heal_potion", persona=alchemist).give("ginseng")
    assert ending(life) == "succeeded" and held(life, "heal_potion") == 1
    life = doing("perform drink_heal_potion").give("heal_potion")
    life.world.vitals.change(life.player, HITS, -20)
    assert ending(life) == "succeeded" and held(life, "heal_potion") == 0


def test_goods_go_into_a_chest_and_come_out_again():
    counted = 'say "{count_in(box, moon_milk)}"'
    steps = "go to dairy", "find the nearest coffer as box", "move moon_milk to box keeping 10", counted
    life = doing(*steps, "take moon_milk from box up to 25", counted).give("moon_milk", 50)
    assert ending(life) == "succeeded" and life.said() == ["40", "25"] and held(life, "moon_milk") == 25


def test_what_is_never_sold_stays():
    life = doing("go to dairy", "sell moon_cheese", persona="never_sells: [moon_cheese]").give("moon_cheese", 5)
    assert ending(life) and life.of("arrived") and held(life, "moon_cheese") == 5


def test_a_tamed_animal_follows_and_is_stabled_and_claimed():
    count = 'say "{size(nearby.pets)}"'
    taming = {"repeat until size(nearby.pets) > 0": [{"perform tame or else": "wait 1s"}]}
    life = doing(taming, "stable nearby.pets[0]", "wait 1s", count, "claim my pets", "wait 1s", count, persona=TAMER)
    beside(life, "cow")
    assert ending(life, 10) == "succeeded" and [each for each in life.said() if each.isdigit()] == ["0", "1"]


def test_a_rider_goes_twice_as_fast():
    def takes(*before):
        life = doing("acquire a horse", *before, "go to minoc_bank", 'say "off"', "go to minoc_inn", 'say "there"')
        assert ending(life, 10) == "succeeded"
        off, there = (life.of("said", text=text)[0]["t_ms"] for text in ("off", "there"))
        return there - off

    assert 0.45 < takes("ride nearby.pets[0]") / takes() < 0.65


def test_a_pack_animal_carries_the_load():
    load = "move iron_ingot to nearby.pets[0]", "go to minoc_bank", 'say "{count_in(nearby.pets[0], iron_ingot)}"'
    life = doing("acquire a pack_horse", *load).give("iron_ingot", 300)
    assert ending(life, 10) == "succeeded" and life.said()[-1] == "300" and held(life, "iron_ingot") == 0


def recalling(*after_marking):
    steps = "mark a rune", *after_marking, "go to minoc_inn", 'say "off"', "go to minoc_bank", 'say "back"'
    life = doing(*steps, persona=MAGE, seasoned=True).give("recall_rune").give("runebook")
    for reagent in ("black_pearl", "blood_moss", "mandrake_root"):
        life.give(reagent, 5)
    assert ending(life) == "succeeded"
    return life, life.of("said", text="back")[0]["t_ms"] - life.of("said", text="off")[0]["t_ms"]


def test_go_to_recalls_by_a_marked_rune():
    life, took_ms = recalling()
    assert took_ms < 6_000 and held(life, "marked_rune") == 1


def test_go_to_recalls_by_the_runebook():
    life, took_ms = recalling("add marked_rune to the runebook")
    assert took_ms < 8_000 and held(life, "marked_rune") == 0


def test_an_archer_spends_arrows_from_a_distance():
    steps = "equip bow", "find the nearest cow as foe", "attack foe"
    life = doing(*steps, persona="skills: {archery: {start: 50}, focus: {start: 50}}")
    before = held(life, "arrow")
    beside(life, "cow")
    assert ending(life) == "succeeded" and 0 < held(life, "arrow") < before


def test_poison_hurts_until_it_is_cured():
    life = Life(tester("idle: {priority: 9, do: rest}", head="uses: [survival]")).run(2_000)
    full = life.player.pools[HITS]
    life.world.poisons.poison(life.player)
    assert life.run(15_000).agent.context.me.poisoned and life.player.pools[HITS] < full
    assert not life.give("cure_potion", 3).run(15_000).agent.context.me.poisoned


def test_a_moongates_menu_is_answered_by_its_words():
    steps = "go to minoc_moongate", "find the nearest moongate as gate", "use gate", "choose trinsic"
    life = Life({**tester(ONCE, p=[*steps, "wait 2s"]), "game/gate.yaml": "labels: {trinsic: 1012008}"})
    assert ending(life, 5) == "succeeded" and life.player.y > 2_900


def test_a_character_calls_the_operator_and_stops():
    life = doing('alert the operator with "Done."', "log out").run(MINUTE)
    assert [each["text"] for each in life.of("alerted")] == ["Done."] and life.agent.asked_to_log_out


def test_each_hive_has_a_wait_of_its_own_and_a_second_flask_does_not():
    hives = ", ".join(f"{{item: hive, at: [{x}, 575]}}" for x in (2518, 2521, 2524))
    files = {
        "locations/apiary.yaml": f"at: [2520, 573]\nfixtures: [{hives}]",
        "game/bees.yaml": """
            items: {hive: {graphics: [0x91A], blocks: true}, flask: {graphics: [0x182D]}}
            interactions:
              rob: {use: hive, gives: {feather: 1}, again_after: 1h}
              tap: {use: flask, gives: {arrow: 1}, again_after: 1h}
            """,
        **tester(
            """
            tap: {priority: 4, cooldown: 1h, do: tap}
            rob: {priority: 5, do: work_at, with: {job: rob}}
            """,
            tap=[{"for each contents(myself).filter(it, is_a(it, flask)) as one": ["use one", "wait 2s"]}],
        ),
    }
    pack = Life(files).give("flask", 2).run(2 * MINUTE).agent.context.pack
    assert (pack["feather"], pack["arrow"]) == (3, 1)
