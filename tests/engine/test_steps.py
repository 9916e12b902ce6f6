import pytest
from msgspec.structs import replace

from anima_engine.protocol import commands, events
from support import MINUTE, Life, plan_of, tester

ONCE = "once: {priority: 1, do: p, cooldown: 9h}"
SMITH = "skills: {mining: {start: 50}, blacksmithy: {start: 50}}"


def doing(*steps, persona=SMITH, head="", **options):
    return Life(tester(ONCE, persona, head, p=list(steps)), **options)


def ending(life):
    outcome = life.run(5 * MINUTE).of("outcome")[0]
    return outcome["reason"] or outcome["result"]


def count(life, item):
    assert life.agent.context.pack[item] == life.world.items.count(life.player, item)
    return life.agent.context.pack[item]


def test_control_steps():
    life = doing(
        {"repeat until memory.n == 3": "remember memory.n + 1 as n"},
        {"if memory.n == 3": 'say "three"'},
        {"else": 'say "other"'},
        "forget n",
        {"if memory.n == 3": 'say "three"'},
        {"else": {"repeat 2 times": 'emote "{memory.n}"'}},
        {"for each [4, 5] as number": 'say "{number}" or "{number}"'},
        {"find the nearest orc as foe or else": ['say "none"', "miss"]},
        head="memory: {n: {type: number}}",
    )
    assert ending(life) == "missed" and life.said() == ["three", "0", "0", "4", "5", "none"]


def test_only_the_first_true_branch_of_a_chain_is_taken():
    chain = [
        {"if n < 2": 'say "a"'},
        {"else if n < 3": [{"if n > 9": "miss"}, 'say "b"']},
        {"else if n < 4": 'say "c"'},
        {"else": 'say "d"'},
    ]
    life = doing({"for each [1, 2, 3, 4] as n": chain})
    assert ending(life) == "succeeded" and life.said() == ["a", "b", "c", "d"]


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([{"wait up to 2s for": {"dug_ore": "succeed"}}], "timeout"),
        (["wait up to 2s until me.dead"], "timeout"),
        (["use shovel"], "missing_resource"),
        (["choose dagger"], "timeout"),
        (["use tongs", "choose shovel"], "no_such_button"),
        (["do smelt_ore"], "not_ready"),
        (["sell dagger"], "no_vendor"),
        (["wait 1 / pack.ore"], "no_value"),
        ([{"repeat 1000000000 times": "close"}], "too_many_steps"),
    ],
)
def test_every_step_ends_and_says_why(steps, reason):
    life = doing(*steps)
    assert ending(life) == reason and life.player.online and life.player.menu is None


def test_a_cursor_left_open_is_closed():
    life = doing("use pickaxe", "wait 1s", "fail clumsy")
    assert life.run(1_500).player.cursor is not None
    assert ending(life) == "clumsy" and life.player.cursor is None


def test_the_first_listed_message_wins_and_a_player_cannot_fake_one():
    life = doing(
        {"wait up to 9s for": {"no_metal_here": "fail fooled", "tool_broke": "fail broke", "dug_ore": "succeed"}}
    )
    life.run(1_000).player.send(events.Speech(77, "Ann", "There is no metal here to mine."))
    life.run(1_000).player.send(events.Message(1007072))
    life.player.send(events.Speech(events.SYSTEM, "System", "You have worn out your tool!"))
    assert ending(life) == "broke"


def test_banking_moves_goods_and_gold_both_ways():
    life = doing("put away gold keeping 100", "put away ingot keeping 5", "restock ingot to 20", "restock gold to 250")
    assert ending(life) == "succeeded"
    bank = life.agent.context.inventory.bank
    assert (count(life, "gold"), count(life, "ingot"), bank["gold"], bank["ingot"]) == (250, 20, 750, 30)
    assert life.player.balance == 750
    assert {way: count for way, count in life.summary()["goods"]["iron_ingot"].items() if count} == {"banked": 30}


def test_buying_follows_the_gear_order_and_the_stock_and_can_be_paid_from_the_bank():
    steps = ["put away gold", "go to a seller of digging_tool", "buy up to 25 digging_tool", "sell pickaxe keeping 1"]
    life = doing(*steps, persona=f"{SMITH}\ngear: [shovel]")
    assert ending(life) == "succeeded" and life.of("bought")[0]["goods"] == {"shovel": 20, "pickaxe": 2}
    assert (count(life, "pickaxe"), count(life, "gold")) == (1, 4 * 16)
    assert life.player.balance == life.agent.context.inventory.bank["gold"] == 1000 - 20 * 12 - 2 * 25


def test_equip_drop_and_pick_up():
    life = doing(
        "equip dagger", "equip pickaxe", "drop ingot keeping 8", "find the nearest ingot as heap", "move heap to myself"
    )
    assert ending(life) == "succeeded" and life.player.worn[1].kind.id == "pickaxe"
    assert (count(life, "dagger"), count(life, "ingot"), life.agent.context.inventory.worn["pickaxe"]) == (1, 50, 1)


def test_told_to_wait_the_character_slows_down_and_loses_nothing():
    facts = plan_of().game
    facts = replace(facts, server=replace(facts.server, action_delay_ms=900))
    life = doing("put away pickaxe", "put away ingot", world_facts=facts)
    assert ending(life) == "succeeded" and life.agent.context.inventory.bank["pickaxe"] == 3
    assert life.of("slowed") and life.agent.client.pace_ms > 600


def test_a_stale_belief_is_corrected_by_reopening_the_pack():
    life = doing("wait 2s", "use tongs").run(1_000)
    (tongs,) = life.world.items.carried(life.player, "tongs")
    del life.player.pack.contents[tongs.serial], life.world.items.piles[tongs.serial]
    assert life.run(8_000).of("outcome")[0]["reason"] == "timeout" and count(life, "tongs") == 0


def test_a_wall_that_no_map_shows_is_learnt_from_refused_steps():
    life = doing("go to minoc_armoury")
    life.world.visibility.obstacles.update({(2520, y): 0 for y in range(555, 585)})
    assert ending(life) == "succeeded" and life.player.distance(2533, 572) <= 1


def test_the_radius_stops_an_errand():
    life = doing("go to minoc_inn", persona="radius: 100")
    assert ending(life) == "outside_radius" and life.player.distance(2503, 552) == 0


@pytest.mark.parametrize(("ore", "result"), [(22, "succeeded"), (60, "overweight")])
def test_an_overloaded_character_trudges_or_gives_up(ore, result):
    life = doing("go to minoc_smithy").give("large_iron_ore", 1).give("large_iron_ore", ore)
    assert ending(life) == result


def test_the_change_to_the_pack_may_come_well_after_its_message():
    life = Life()
    send, after = life.player.send, life.world.clock.after
    life.player.send = lambda event: after(200, send, event) if isinstance(event, events.InContainer) else send(event)
    swings = life.run(2 * MINUTE).summary()["procedures"]["mine_ore"]
    assert swings["succeeded"] > 10 and not swings["failed"]


def test_a_door_in_the_way_is_opened(monkeypatch):
    life = doing("go to minoc_healer")
    life.world.items.install("dagger", (2572, 599, 0))  # something that the character does not know to block
    obstacles = life.world.visibility.obstacles
    obstacles[2572, 599] = 0
    monkeypatch.setitem(life.world._handlers, commands.OpenDoor, lambda player, _: obstacles.pop((2572, 599)))
    assert ending(life) == "succeeded" and (2572, 599) not in obstacles


def test_an_action_that_gets_no_answer_times_out_and_the_character_goes_on(monkeypatch):
    life = Life().run(MINUTE)
    with monkeypatch.context() as deaf:
        deaf.setitem(life.world._handlers, commands.TargetTile, lambda player, _: None)
        assert life.run(10_000).of("outcome", reason="timeout")
    assert life.run(MINUTE).of("outcome")[-1]["result"] != "failed"


def test_the_pack_is_reopened_every_five_minutes():
    life, listings = doing("wait 1h"), []
    life.agent.context.beliefs.subscribe(events.Contents, lambda _: listings.append(life.world.clock.now_ms))
    life.run(21 * MINUTE)
    assert [round(ms / MINUTE) for ms in listings] == [0, 5, 10, 15, 20]
