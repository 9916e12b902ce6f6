"""Context menus, reading, a bare target and typing, against the simulator's items with properties of their own."""

import pytest

from anima_simulator.world.core.entities import HITS, MANA
from support import Life, mistakes, plan_of, tester

FACTS = """
items:
  talking_stone: {graphics: [0x7A30], properties: {charges: 1200}}
  riddle_box: {graphics: [0x7A31]}
captions:
  charges: {number: 1060741, words: "charges: {charges}"}
interactions:
  greet: {use: banker, gives: {feather: 70}}
  riddle:
    {use: riddle_box, button: Answer, typed_into: box, answer: Mellon, shows: [Speak and enter], gives: {feather: 50},
     messages: {missed: Nothing stirs}}
"""
STEPS = {
    "mend": [
        "go to the stations for katana",
        "use smithing_tool",
        'choose "repair item"',
        "target katana",
        {"wait for": {"repaired": 'say "mended"', "needs_no_repair": 'say "as new"', "not_repaired": 'say "alas"'}},
        'read katana for "durability {now} / {most}"',
        'say "{now} of {most}"',
    ],
    "order": [
        "go to a blacksmith",
        "find the nearest blacksmith as smith",
        'choose "Bulk Order Info" from smith',
        'read the menu for "amount to make: {count}"',
        'choose "OK"',
        "wait 1s",
        'read bulk_order_deed for "{piece as recipe}: {made}"',
        'say "{made} of {count} {piece}"',
        {"for each makes(piece) as one": "perform add_to_order on one"},
        "perform hand_in_order",
    ],
    "order_twice": ["perform ask_for_an_order", "perform ask_for_an_order"],
    "fill": [{"for each dagger as one": "perform add_to_order on one"}, "perform hand_in_order"],
    "no_entry": ["go to a blacksmith", "find the nearest blacksmith as smith", 'choose "Train" from smith'],
    "stone": ['read talking_stone for "charges {left}"', 'say "{left + 1}"', 'read talking_stone for "weight {w}"'],
    "greet": ["perform greet"],
    "rune": ["use marked_rune", 'type "Home"', "wait 1s", 'read marked_rune for "home"', 'say "named"'],
    "riddle": ["use riddle_box", 'type "friend"', 'choose "Answer"', "wait 1s", "perform riddle"],
    "dig": ["read the pin of treasure_map as spot", "perform dig_for_treasure on spot", "wait 1h"],
    "loot": [
        "find the nearest treasure_map_chest as chest",
        {"open chest or else": 'say "locked"'},
        "perform pick_lock on chest",
        {"open chest or else": 'say "ouch"'},
        "perform disarm_trap on chest",
        "take gold from chest",
    ],
    "hide": ["perform hiding", "wait 20s", 'say "Boo"'],
    "write": [{"repeat 3 times": "perform lightning_scroll"}],
}
# One plan serves every test. The number of feathers says which rule runs.
RULES = (
    f"{id}: {{priority: 1, when: pack.feather == {n}, do: try_{id}, cooldown: 9h}}" for n, id in enumerate(STEPS, 1)
)
FILES = {"game/own.yaml": FACTS, **tester("\n".join(RULES), **{f"try_{id}": each for id, each in STEPS.items()})}


def doing(what, skills=(), seed=1, **pack):
    life = Life(FILES, seed=seed).give("feather", list(STEPS).index(what) + 1)
    life.player.skills.update({skill: 10 * value for skill, value in dict(skills).items()})
    for item, amount in pack.items():
        life.give(item, amount)
    return life


def own(life, item):
    return life.world.properties.of(life.world.items.carried(life.player, item)[0])


def results(life):
    return [each["result"] for each in life.of("performed")]


def failure(life):
    (found,) = (each["failure"] for each in life.records if each.get("failure"))
    return found


@pytest.mark.parametrize(
    ("skill", "durability", "said"),
    [(100, 40, ["mended"]), (100, 50, ["as new", "50 of 50"]), (20, 1, ["alas"])],
)
def test_a_repair_through_the_menu_and_a_bare_target(skill, durability, said):
    life = doing("mend", {"blacksmithy": skill}, tongs=1, katana=1)
    own(life, "katana").update(durability=durability, full_durability=50)
    now, full = own(life.run(90_000), "katana").values()
    assert life.said() == [said[0], f"{now} of {full}"] and life.said()[: len(said)] == said
    assert full in (49, 50) and (now == full) == (said[0] != "alas")


def test_no_repair_away_from_a_forge():
    life = doing("mend", {"blacksmithy": 100}, tongs=1, katana=1)
    own(life, "katana").update(durability=40, full_durability=50)
    for pile in [each for each in life.world.items.piles.values() if each.kind.id == "anvil"]:
        life.world.items.decay(pile)
    assert own(life.run(90_000), "katana")["durability"] == 40 and "mended" not in life.said()


def test_an_order_is_asked_for_read_and_refused_until_it_is_full():
    life = doing("order", {"blacksmithy": 50}).run(120_000)
    order = own(life, "bulk_order_deed")
    assert life.said() == [f"0 of {order['ordered']} {order['piece']}".replace("_", " ")]
    assert results(life)[-1] == "short" and life.player.balance == 0


def test_a_second_order_must_wait():
    life = doing("order_twice", {"blacksmithy": 50}).run(120_000)
    assert results(life) == ["done", "too_soon"] and life.world.items.count(life.player, "bulk_order_deed") == 1


@pytest.mark.parametrize(
    ("order", "ends"),
    [
        ({}, ["done", "done", "done"]),
        ({"piece": "mace"}, ["wrong_target"]),
        ({"needs_exceptional": 1}, ["not_good_enough"]),
    ],
)
def test_only_the_right_pieces_fill_an_order(order, ends):
    life = doing("fill", bulk_order_deed=1, dagger=1)
    own(life, "bulk_order_deed").update({"piece": "dagger", "ordered": 2, "made": 0} | order)
    assert results(life.run(120_000)) == ends
    price = min(each.sells["dagger"].price for each in life.world.game.vendors.values() if "dagger" in each.sells)
    left = [life.world.items.count(life.player, each) for each in ("dagger", "bulk_order_deed")]
    assert (left, life.player.balance) == (([2, 1], 0) if order else ([0, 0], price))


def test_a_missing_entry_is_reported_with_those_that_there_are():
    assert failure(doing("no_entry").run(120_000))["instead"].endswith("`Bulk Order Info`, `Buy` and `Sell`")


def test_a_shards_own_property_is_read_and_a_missing_one_is_reported():
    life = doing("stone", talking_stone=1).run(5_000)
    assert life.said() == ["1201"] and failure(life)["instead"] == 'it says "talking stone; charges: 1200"'


def test_typing_at_a_prompt():
    life = doing("rune", marked_rune=1).run(5_000)
    assert life.said() == ["named"] and own(life, "marked_rune") == {"inscription": "Home"}


def test_typing_in_a_box_works_only_with_the_answer():
    life = doing("riddle", riddle_box=1)
    feathers = life.world.items.count(life.player, "feather")
    assert results(life.run(8_000)) == ["done"] and life.world.items.count(life.player, "feather") == feathers + 50


def test_a_double_click_on_a_vendor_can_be_an_interaction():
    life = doing("greet").run(30_000)
    assert results(life) == ["done"] and life.world.items.count(life.player, "feather") > 70


def digging(**pack):
    life = doing("dig", blank_map=1, **pack)
    own(life, "treasure_map").update(x=life.player.x, y=life.player.y + 6)
    return life, (life.player.x, life.player.y + 6)


def chests(life):
    return [each for each in life.world.items.piles.values() if each.kind.id == "treasure_map_chest"]


def test_a_chest_and_its_guardians_rise_at_the_pin():
    life, spot = digging(shovel=1)
    (chest,) = chests(life.run(32_000))
    assert (chest.x, chest.y) == spot and len(chest.guardians) == 4 and own(life, "treasure_map")["dug"]


def test_without_a_shovel_the_entry_is_not_offered_and_a_blank_map_has_no_pin():
    assert failure(digging()[0].run(20_000))["reason"] == "no_such_button"
    assert failure(doing("dig", blank_map=1, shovel=1).run(8_000))["reason"] == "not_found"


@pytest.mark.parametrize("is_guarded", [False, True])
def test_a_chest_opens_after_its_guardians_its_lock_and_its_trap(is_guarded):
    life = doing("loot", {"lockpicking": 100, "remove_trap": 100}, lockpick=1)
    player, world = life.player, life.world
    chest = world.items.leave_chest("treasure_map_chest", {"gold_coin": 500}, (player.x + 1, player.y, player.z))
    if is_guarded:
        chest.guardians = (world.creatures.spawn("sheep", (player.x + 3, player.y, player.z)).serial,)
    hits = player.pools[HITS]
    life.run(12_000)
    assert (player.pools[HITS] < hits) != is_guarded
    assert results(life.run(20_000)) == (["guarded"] if is_guarded else ["done", "done"])
    assert life.said() == (["locked"] if is_guarded else ["locked", "ouch"]) and bool(chest.contents) == is_guarded


def test_another_character_loses_sight_of_one_who_hides_until_it_speaks():
    life = doing("hide", {"hiding": 100})
    simulation = life.simulation
    simulation.add(simulation.program.persona("tester")._replace(name="Watcher"), lambda ms: "", False)
    simulation.links[1].log_in()
    in_sight = simulation.agents[1].context.beliefs.mobiles
    assert life.run(10_000).player.serial not in in_sight
    assert life.run(15_000).player.serial in in_sight


def test_nobody_hides_from_a_creature_that_is_after_it():
    life = doing("hide", {"hiding": 100})
    player, creatures = life.player, life.world.creatures
    creatures.provoke(creatures.spawn("sheep", (player.x + 2, player.y, player.z)), player)
    assert results(life.run(3_000)) == ["in_a_fight"] and not player.hidden


def test_a_scribe_writes_only_as_far_as_its_mana_goes():
    life = doing("write", {"inscription": 100}, scribes_pen=1, blank_scroll=9, mandrake_root=9, sulfurous_ash=9)
    life.player.stats[2] = life.player.pools[MANA] = 23
    assert [each == "too_weak" for each in results(life.run(12_000))] == [False, False, True]
    assert life.world.items.count(life.player, "lightning_scroll") == 2


def test_what_is_on_demand_is_in_a_plan_only_once_a_step_calls_for_it():
    assert {"repair", "ask_for_an_order", "pick_lock"} <= plan_of(FILES).game.interactions.keys()
    bundled = plan_of().game
    assert {"repair", "ask_for_an_order", "pick_lock"}.isdisjoint(bundled.interactions)
    assert "halberd" not in bundled.recipes and "hiding" not in bundled.skills


def test_mistakes_in_how_an_interaction_begins():
    entries = {
        "{use: dagger, entry: 5, button: OK}": "`entry` already says how this begins.",
        "{use: begging, button: OK}": "`button` needs an item, and `begging` is a skill.",
        "{use: dagger, dropped: true}": "This does not say whom it is dropped on.",
        "{use: dagger, typed_into: box}": "A box is sent with a button.",
        "{use: dagger, answer: open}": "Nothing is typed here.",
    }
    written = "interactions:\n" + "".join(f"  odd_{n}: {each}\n" for n, each in enumerate(entries))
    assert [each.message for each in mistakes({"game/odd.yaml": written})] == list(entries.values())


def test_an_older_folders_own_interaction_takes_the_place_of_one_with_its_name():
    own = "interactions:\n  repair: {use: dagger, gives: {feather: 1}}"
    repair = plan_of({"anima.yaml": "format: 1", "game/own.yaml": own}).game.interactions["repair"]
    assert (repair.use, repair.button, repair.effects) == ("dagger", "", None)


def test_mistakes_in_what_is_read():
    lines = {
        "read dagger for durability": "These are not words to look for.",
        'read dagger for "uses {left"': "These are not words to look for.",
        'read dagger for "by {who as txt}"': "A blank cannot be read as `txt`.",
        'read dagger for "{a} / {a}"': "Two blanks are called `a`.",
        'read dagger for "uses {}"': "`` cannot be a name.",
    }
    assert [each.message for each in mistakes(tester("r: {priority: 1, do: p}", p=list(lines)))] == list(lines.values())
