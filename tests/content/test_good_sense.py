"""Small situations in which a character used to do something foolish."""

import pytest
from msgspec.structs import replace

from anima_engine.game.model import Vendor
from anima_engine.protocol import events
from support import CONTENT, HOUR, MINUTE, Life, plan_of, tester

MAGE = "radius: 20\nskills: {magery: {start: 50}, meditation: {start: 50}}\n"
MAGE += "stats: {strength: 30, dexterity: 10, intelligence: 50}"


def take(life, *names):
    for pile in list(life.player.pack.contents.values()):
        if set(names) & set(life.world.game.names_of[pile.kind.id]):
            life.world.items.destroy(life.player, pile, pile.amount, "test")
    return life


@pytest.mark.parametrize("step", ["cast strength on it", "flee from it"])
def test_a_step_about_something_in_the_backpack_takes_him_nowhere(step):
    life = Life(tester("a: {priority: 1, do: p}", MAGE, p=[{"for each dagger as it": [step]}, "wait 10s"]))
    at = life.player.x, life.player.y
    assert life.run(2 * MINUTE).player.distance(*at) == 0


@pytest.mark.parametrize(("name", "profession"), [("finn", "fisher"), ("bjorn", "woodcutter")])
def test_a_tool_is_not_swapped_for_a_sword_again_and_again(name, profession):
    text = (CONTENT / f"professions/{profession}.yaml").read_text()
    text = text if "fighting," in text else text.replace("uses: [survival, ", "uses: [survival, fighting, ")
    life = Life({f"professions/{profession}.yaml": text}, name).give("katana").run(30 * MINUTE)
    assert life.rules().count("wield_the_best") < 10 and life.of("problem") == []


@pytest.mark.parametrize(("monster", "count"), [("ettin", 2), ("orc", 4)])
def test_a_miner_leaves_the_face_where_monsters_have_moved_in(monster, count):
    den = f"at: [2570, 480, 0]\ncreatures: [{{creature: {monster}, count: {count}, at: [2566, 485], range: 8}}]"
    life = Life({"locations/den.yaml": den}).run(2 * HOUR)
    assert life.rules().count("flee") < 20 and len(life.of("died")) < 2
    assert (
        len(life.of("outcome", procedure="mine_ore", result="succeeded")) > 150 and life.summary()["gold_earned"] > 500
    )


@pytest.mark.parametrize("procedure", ["rest", "meditate", "recover"])
def test_nobody_settles_down_within_a_monsters_reach(procedure):
    life = Life(tester(f"a: {{priority: 1, do: {procedure}}}", MAGE.replace("radius: 20", "")))
    zombie = life.world.creatures.spawn("zombie", (life.player.x + 4, life.player.y, life.player.z))
    life.run(20_000)
    assert life.player.distance(zombie.x, zombie.y) > 6 and not life.player.dead


@pytest.mark.parametrize(("title", "at"), [("the blacksmith", [2475, 564, 5]), ("the tinker", [2472, 562, 5])])
def test_a_bystander_with_a_vendors_title_does_not_close_the_shop(title, at):
    files = {
        "game/idler.yaml": "vendors: {idler: {title: the idler}}",
        "locations/corner.yaml": f"at: {at}\ntown: Minoc\nvendors: [{{vendor: idler, at: {at}}}]",
    }
    game = plan_of(files).game
    world = replace(game, vendors={**game.vendors, "idler": Vendor(title, {}, {})})
    summary = Life(files, world_facts=world).give("metal_shield", 20).run(20 * MINUTE).summary()
    assert summary["procedures"]["sell_goods"]["failed"] <= 2 and summary["gold_earned"] > 1_000


@pytest.mark.parametrize(("goods", "amount"), [("metal_shield", 10), ("iron_ingot", 60)])
def test_with_no_tool_and_no_gold_he_sells_what_he_has_before_he_begs(goods, amount):
    life = take(Life(), "gold", "digging_tool", "tinkering_tool", "weapon", "iron_ingot").give(goods, amount)
    assert "beg_for_a_start" not in life.run(15 * MINUTE).rules() and "dig" in life.rules()


def test_only_a_whole_word_is_a_greeting():
    def answers(words):
        life = Life(name="hob").run(5_000)
        life.player.send(events.Speech(7, "Ann", words))
        return len(life.run(5_000).of("meanwhile", rule="return_a_greeting"))

    assert [answers(words) for words in ("Hail, friend!", "Hailstorm last night", "Hellos all round")] == [1, 0, 0]


def test_a_second_player_is_greeted_too_but_the_first_not_twice():
    life = Life(name="hob").run(5_000)
    for serial, name in ((7, "Ann"), (8, "Bob"), (7, "Ann")):
        life.player.send(events.Speech(serial, name, "Hail"))
        life.run(15_000)
    assert len(life.of("meanwhile", rule="return_a_greeting")) == 2


def test_a_refusal_for_distance_makes_him_stand_closer():
    game = plan_of().game
    world = replace(game, resources={**game.resources, "rock": replace(game.resources["rock"], reach=1)})
    mining = Life(world_facts=world).run(20 * MINUTE).summary()["procedures"]["mine_ore"]
    assert mining["reasons"]["out_of_reach"] == 1 and mining["succeeded"] > 200


def test_fleeing_on_a_pier_sets_out_for_no_spot_in_the_water():
    steps = ["go to vesper_fishmonger", "find the nearest fisherman as him", "flee from him for 20 tiles", "wait 1h"]
    life = Life(tester("idle: {priority: 1, do: p}", p=steps)).run(20 * MINUTE)
    assert life.player.distance(3034, 827) > 10 and life.agent.walker.walks_failed == 0
