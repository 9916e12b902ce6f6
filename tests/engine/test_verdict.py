"""Who is said to fall short, who is not, and what is blamed."""

import json

import pytest

from anima.render.summary import show_summary
from anima_engine.agent.features.animals import Pets
from anima_engine.agent.features.income import Income
from anima_engine.agent.program import Program
from anima_engine.journal.problems import Finding, ProblemList
from anima_engine.journal.records import STALLED
from anima_engine.protocol import events
from anima_runtime.agents.wire_agent import WireAgent
from anima_simulator.run.population import PopulationSimulation
from support import CONTENT, MINUTE, Life, grimm_with, plan_of, tester

MINER = "skills: {mining: {start: 50}, blacksmithy: {start: 50}}"
DIG = "dig: {priority: 5, do: mine_ore}"
ONCE = "act: {priority: 1, cooldown: 9h, do: act}\nidle: {priority: 9, do: rest}"
AT_THE_MINE = {
    "personas/tester.yaml": f"name: Tester\nprofession: testing\nhome: minoc_mine\nradius: 15\n{MINER}",
    "professions/testing.yaml": "rules: {dig: {priority: 5, when: me.load < 70%, do: mine_ore},"
    " stroll: {priority: 6, do: linger, with: {spot: minoc_mine}}}",
}


def problems(life):
    return life.simulation.finish()["problems"]


def only_problem(life):
    found = problems(life)
    assert len(found) == 1, str(found)
    return found[0]


def after(*steps):
    return Life(tester(ONCE, MINER, act=list(steps)))


def bank(life, item, amount):
    life.world.items.stow(life.player, life.world.items.create(item, amount, "test"), life.player.bank)


def test_unsold_goods_count_at_the_vendors_price_and_those_he_began_with_are_no_gain():
    life = after("wait 1s").give("iron_ingot", 100).run(MINUTE)
    summary = life.give("iron_ingot", 40).run(1_000).summary()
    assert summary["goods_worth_at_start"] > 3 * 150 and not summary["bank_seen"]
    assert summary["goods_worth"] - summary["goods_worth_at_start"] == summary["gained"] == 3 * 40


def test_ore_that_no_vendor_buys_is_worth_part_of_its_ingots():
    assert after("wait 1s").run(MINUTE).give("large_iron_ore", 10).run(1_000).summary()["gained"] == 10 * 2 * 3 / 2


def test_what_is_found_in_the_bank_is_no_gain_and_what_is_put_there_is_no_loss():
    life = after("go to a banker", "put away iron_ingot", "put away gold keeping 100", "restock iron_ingot to 70")
    bank(life, "iron_ingot", 500)
    life.world.banking.charge(life.player, -7_000, "test")
    summary = life.run(2 * MINUTE).summary()
    assert summary["bank_seen"] and summary["goods_worth"] > 3 * 550 and summary["gained"] == 0


def test_a_purchase_from_a_bank_that_he_has_not_looked_at_is_a_cost():
    life = Life(tester("buy: {priority: 1, do: shop, with: {goods: shovel, count: 5}}", MINER))
    life.world.items.consume(life.player, "gold", 1_000, "test")
    life.world.banking.charge(life.player, -5_000, "test")
    life.agent.context.inventory.balance = 5_000
    summary = life.run(3 * MINUTE).summary()
    assert summary["gold_spent"] > 0
    assert summary["gained"] == summary["goods_worth"] - summary["goods_worth_at_start"] - summary["gold_spent"]


def test_an_animals_load_is_his_until_it_dies():
    life = after("do get_an_animal with pack_horse as animal", "move iron_ingot to nearby.pets[0]").run(5 * MINUTE)
    earnings = life.simulation.tallies[0].earnings
    assert life.of("stored") and earnings.summary()["goods_worth"] == earnings.summary()["goods_worth_at_start"]
    life.player.send(events.Died(*life.agent.context[Pets].owned, 0))
    summary = life.run(1_000).summary()
    assert summary["goods_worth_at_start"] - summary["goods_worth"] == 3 * 50


def test_the_summary_shows_both_for_one_and_for_many(capsys):
    show_summary(Life().run(3 * MINUTE).simulation.finish(), as_json=False)
    assert "at vendors' prices; with the gold, gained" in capsys.readouterr().out
    pair = PopulationSimulation(plan_of(), "companions", 1)
    pair.run_until(MINUTE)
    show_summary(pair.finish(), as_json=False)
    lines = capsys.readouterr().out.splitlines()
    assert lines[2].split()[3:7] == ["earned", "spent", "goods", "gained"] and max(map(len, lines)) < 80


@pytest.mark.parametrize("name", ["grimm", "elric", "rowan", "corwin"])
def test_a_beginner_is_not_blamed_after_ten_minutes(name):
    assert problems(Life(name=name).run(10 * MINUTE)) == []


def test_one_who_has_spent_more_on_tools_than_he_has_yet_dug_is_not_blamed():
    life = Life(grimm_with(("smelt_above: 85%", "spare_tools: 12"), ("[shovel, pickaxe]", "[pickaxe]")))
    life.world.items.consume(life.player, "pickaxe", 9, "test")
    life.player.skills["tinkering"] = 0
    summary = life.run(10 * MINUTE).simulation.finish()
    assert summary["characters"][0]["gold_spent"] > 250 and summary["problems"] == []


def test_gaining_skill_is_no_living():
    rules = f"litter: {{priority: 1, when: pack.ore > 0, do: litter}}\n{DIG}"
    life = Life(tester(rules, MINER, litter=["drop ore"])).give("shovel", 5)
    problem = only_problem(life.run(10 * MINUTE))
    assert life.player.skills["mining"] > 500
    assert problem["code"] == "shortfall" and "% on `dig`" in problem["message"]


def test_a_hunter_with_no_ground_is_told_which_rule_held_the_work_back():
    timid = (CONTENT / "personas/elric.yaml").read_text().replace("params:", "params:\n  bravery: 0%")
    problem = only_problem(Life({"personas/elric.yaml": timid}, "elric").run(12 * MINUTE))
    assert "on `take_it_easy` (time off)" in problem["message"] and "Gained nothing in 11m" in problem["message"]
    assert "`draw_a_ground` could not run for 11 minutes: it has nothing to choose from" in problem["message"]


def test_goods_that_nobody_buys_are_named():
    life = Life(AT_THE_MINE)
    assert "iron_ore`" in (message := only_problem(life.run(10 * MINUTE))["message"])
    assert "which no vendor in its radius buys" in message


def test_a_death_and_the_loss_by_it_are_one_problem():
    life = Life().give("gold_coin", 2_000).run(5 * MINUTE)
    life.world.items.consume(life.player, "gold", 3_000, "test")  # as if his corpse were looted
    life.world.vitals.change(life.player, 0, -1_000)
    problem = only_problem(life.run(5 * MINUTE))
    assert (problem["code"], problem["also"]) == ("died", ["shortfall"]) and "Lost 2," in problem["message"]


def test_his_past_outlasts_a_restart_but_not_a_change_of_trade():
    saved = json.loads(json.dumps({"profession": "miner", "best": 90_000, "spells": [15_000, *[500] * 5]}))
    life = Life()
    life.simulation.tallies[0].earnings.restore(saved)
    assert "in its last 1h of work, where it used to gain about 8" in only_problem(life.run(11 * MINUTE))["message"]
    assert life.simulation.tallies[0].earnings.save()["spells"][:-1] == saved["spells"]
    for other in ({**saved, "profession": "fisher"}, {}, {"best": "much"}):
        earnings = Life().simulation.tallies[0].earnings
        earnings.restore(other)
        assert earnings.save() == {"profession": "miner", "best": 0, "spells": []}


def test_a_bad_run_is_not_held_against_the_good_one_after_it():
    life = Life()
    life.simulation.tallies[0].earnings.restore({"profession": "miner", "best": 3_000, "spells": [0] * 18})
    assert problems(life.run(11 * MINUTE)) == []


def test_his_past_outlasts_a_new_plan():
    simulation = Life().simulation
    wire_agent = WireAgent(simulation.program.role("grimm", simulation.atlas), 1)
    wire_agent.tally.earnings.restore(saved := {"profession": "miner", "best": 4_000, "spells": [700]})
    wire_agent.take_up(wire_agent._role._replace(program=(new := Program(simulation.program.plan))))
    assert wire_agent.agent.program is new and wire_agent.tally.earnings.save() == saved


def test_a_slow_fall_to_an_eighth_leaves_him_far_below_his_best():
    earnings = Life().simulation.tallies[0].earnings
    for minute in range(100 * 60):
        earnings.gain += 60 * 0.125 ** (minute / 6_000)
        earnings.work_a_minute()
    assert earnings.an_hour(18) < 0.2 * earnings.best


LEISURELY = tester(
    "dig: {priority: 5, activity: mining, do: mine_ore}",
    f"{MINER}\nactivities: {{mining: 20%, resting: 80%}}\nstretch: 20m",
    "uses: [leisure]",
)
ASLEEP = ("radius: 200", "routine: [{hours: ['00:00', '23:59'], activity: sleeping}]\nradius: 200")


@pytest.mark.parametrize("excuse", ["asleep", "paused", "capped", "brief", "leisurely"])
def test_no_gain_is_asked_of_one_who_is_not_meant_to_be_working(excuse):
    files = {"asleep": grimm_with(ASLEEP), "leisurely": LEISURELY}.get(excuse)
    life = Life(files, gold_a_day=100 if excuse == "capped" else 0)
    if excuse == "capped":
        life.agent.context[Income].add(1_000)
    if excuse in ("paused", "brief"):
        life.player.send(events.Ordered("pause", ""))
    if excuse == "brief":
        life.run(13 * MINUTE).player.send(events.Ordered("resume", ""))
    summary = life.run((2 if excuse == "brief" else 15) * MINUTE).simulation.finish()
    assert summary["problems"] == [] and summary["characters"][0]["gained"] < 100


POSTS = {
    "crier": ("cry: {priority: 5, cooldown: 20m, do: cry}\nwait: {priority: 9, do: rest}", "", ""),
    "sentry": ("stand: {priority: 5, activity: guarding, do: rest}", "activities: {guarding: 100%}", ""),
    "patrol": ("walk: {priority: 5, do: round}", "", "uses: [survival, fighting, errands, hard_times]"),
    "watchman": ("walk: {priority: 5, do: beat}", "", ""),
    "doorman": ("stand: {priority: 5, do: stay}", "", ""),
    "innkeeper": ("mind_the_bar: {priority: 5, activity: serving, do: rest}", "", "uses: [survival, dealing, talk]"),
}


@pytest.mark.parametrize("post", POSTS)
def test_one_who_keeps_a_post_is_not_idle(post):
    rules, persona, head = POSTS[post]
    steps = {"cry": ['say "Hear ye!"'], "round": ["go to minoc_smithy", "wait 12m", "go to minoc_bank"]}
    steps |= {"beat": ["go to minoc_smithy", "go to minoc_bank"], "stay": ["go to minoc_bank"]}
    files = tester(rules, f"skills: {{swords: {{start: 50}}, healing: {{start: 50}}}}\n{persona}", head, **steps)
    assert problems(Life(files).run(35 * MINUTE)) == []


def test_a_ghost_with_no_healer_is_one_problem_that_names_the_healer():
    life = Life(grimm_with(("radius: 200", "radius: 5"))).run(1_000)
    life.world.vitals.change(life.player, 0, -1_000)
    problem = only_problem(life.run(70 * MINUTE))
    assert problem["code"] == "ghost" and "the nearest healer" in problem["message"] and "Died at" in problem["message"]
    assert problem["until_s"] > 3_600 and len(life.of("problem")) == 2


def filed(*findings):
    casebook = ProblemList("Ann", str)
    for code, rule, since, until in findings:
        casebook.file(Finding(code, code, [rule], until * MINUTE, since * MINUTE, until * MINUTE))
    return [(each["code"], *each["also"]) for each in casebook.problems]


def test_an_effect_joins_its_cause_whichever_is_seen_first():
    cause, effect = ("futile-retry", "dig", 0, 12), ("no-progress", "dig", 0, 15)
    assert filed(cause, effect) == filed(effect, cause) == [("futile-retry", "no-progress")]


@pytest.mark.parametrize(
    "findings",
    [
        [("futile-retry", "greet", 0, 12), ("no-progress", "dig", 0, 15)],  # another rule
        [("immobile", "dig", 0, 2), ("shortfall", "dig", 0, 60)],  # too brief to explain it
        [("futile-retry", "sell", 0, 20), ("overweight", "dig", 8, 20)],  # it came afterwards
        [("futile-retry", "dig", 0, 5), ("futile-retry", "sell", 0, 5)],
        [("died", "hunt", 5, 5), ("died", "hunt", 30, 30)],
    ],
)
def test_troubles_with_different_causes_stay_apart(findings):
    assert len(filed(*findings)) == 2


@pytest.mark.parametrize("then", ["it recovers", "it is cut", "the run ends"])
def test_a_stalled_connection_is_blamed_and_no_step_is(then):
    life = Life(tester("buy: {priority: 1, do: shop, with: {goods: shovel, count: 500}}", MINER), faults={"lag": 2})
    while not life.of("arrived"):
        life.run(250)
    link = life.simulation.links[0]
    link.hold(4 * MINUTE)
    if then == "it is cut":
        life.run(35_000).agent.step(life.world.clock.now_ms, [events.Disconnected("the connection was reset")])
    summary = life.run(4 * MINUTE + 500 if then == "it recovers" else 3 * MINUTE).simulation.finish()
    assert life.of("outcome", result="failed") and summary["characters"][0]["failures"] == []
    assert [each["code"] for each in summary["problems"]] == ["connection"], str(summary["problems"])


def test_a_death_during_a_stall_is_put_down_to_the_connection():
    life = Life().run(MINUTE)
    life.world.throw_out(life.player, STALLED)
    life.world.vitals.change(life.player, 0, -1_000)
    problem = only_problem(life.run(2 * MINUTE))
    assert problem["code"] == "connection" and "stalled" in problem["message"]


def test_one_short_break_is_no_problem_and_many_are_one():
    life = Life().run(MINUTE)
    life.simulation.faults[0].cause("disconnect")
    assert life.run(2 * MINUTE).of("problem") == []
    problem = only_problem(Life(faults={"disconnect": 2 * MINUTE}).run(15 * MINUTE))
    assert problem["code"] == "connection" and "lost 3 times" in problem["message"]


def test_time_off_for_want_of_work_ends_when_there_is_work():
    rules = "dig: {priority: 5, activity: mining, when: time.elapsed > 1m, do: mine_ore}"
    persona = f"{MINER}\nactivities: {{mining: 75%, resting: 25%}}\nstretch: 20m"
    life = Life(tester(rules, persona, "uses: [leisure]")).run(2 * MINUTE)
    assert (life.rules()[0], life.rules()[-1]) == ("take_it_easy", "dig")
