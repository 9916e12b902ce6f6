import json
from collections import Counter
from itertools import groupby, pairwise

import pytest

from anima_engine.agent.core.planner.planner import LONGEST_CHAIN
from anima_engine.protocol import events
from support import HOUR, MINUTE, Life, tester

COUNTER = "memory: {n: {type: number}, site: {type: place}}"
COUNT = ["remember memory.n + 1 as n", "wait 1s"]


def changes(life):
    return [rule for rule, _ in groupby(life.rules())]


def test_lowest_priority_then_file_order_among_those_ready():
    rules = """
        late: {priority: 3, do: rest}
        unready: {priority: 1, when: me.gold < 5, do: rest}
        needy: {priority: 1, do: mine_ore}
        first: {priority: 2, do: rest, cooldown: 15s}
        second: {priority: 2, do: rest, cooldown: 1h}
    """
    life = Life(tester(rules)).run(35_000)
    assert life.rules() == ["first", "second", "late", "first"]
    why = {each["rule"]: each for each in life.of("decision")[0]["held_back"]}
    assert (why["unready"]["clause"], why["unready"]["values"]) == ("me.gold < 5", {"me.gold": 1000})
    assert (why["needy"]["clause"], why["needy"]["file"]) == (
        "pack.digging_tool > 0",
        "<bundled>/procedures/mine_ore.yaml",
    )
    assert (why["second"]["reason"], why["late"]["reason"]) == ("file_order", "priority")
    assert all(each["t_ms"] % 250 == 0 for each in life.of("decision"))


@pytest.mark.parametrize(
    ("limit", "steps", "reached"), [("1h", COUNT, 5), ("2s", COUNT, 3), ("1h", [*COUNT, "fail x"], 1)]
)
def test_until_holds_a_rule_to_its_goal_its_time_limit_or_a_failure(limit, steps, reached):
    rules = f"count: {{priority: 1, when: memory.n == 0, until: memory.n >= 5, time_limit: {limit}, do: count}}"
    assert Life(tester(rules, head=COUNTER, count=steps)).run(MINUTE).agent.memory.values["n"] == reached


@pytest.mark.parametrize("work", [["wait 1h"], ["go to minoc_inn"]])
@pytest.mark.parametrize(("flag", "priority", "cut"), [("true", 1, True), ("true", 2, False), ("false", 1, False)])
def test_only_a_strictly_lower_interrupt_cuts_work_short(work, flag, priority, cut):
    rules = f"""
        alarm: {{priority: {priority}, interrupt: {flag}, when: time.elapsed >= 5, do: rest}}
        work: {{priority: 2, do: work}}
    """
    life = Life(tester(rules, work=work)).run(6_000)
    assert changes(life) == (["work", "alarm"] if cut else ["work"])


def test_an_event_is_answered_once_meanwhile_and_the_work_goes_on():
    rules = """
        greet: {priority: 1, on: heard, meanwhile: true, when: event.text.contains('hail'), do: greet}
        work: {priority: 2, do: work, cooldown: 1h}
    """
    life = Life(tester(rules, greet=['say "{event.name}! {1 + 1}"'], work=["go to minoc_smithy", 'say "There."'])).run(
        3_000
    )
    for text in ("Hail!", "Weather?"):
        life.player.send(events.Speech(77, "[Ann", text))
    assert life.run(MINUTE).said() == ["Ann! 2", "There."]
    assert [each["result"] for each in life.of("outcome", rule="work")] == ["succeeded"]


def test_an_event_expires():
    rules = "greet: {priority: 1, on: heard, expires: 3s, do: rest}\nwork: {priority: 2, do: rest}"
    life = Life(tester(rules)).run(1_000)
    life.player.send(events.Speech(77, "Ann", "hail"))
    assert changes(life.run(MINUTE)) == ["work"]


def test_a_suggestion_goes_first_in_its_priority_but_its_chain_is_bounded():
    rules = "other: {priority: 2, when: memory.n > 0, do: rest}\nstart: {priority: 2, do: count}"
    life = Life(tester(rules, head=COUNTER, count=[*COUNT, "suggest count"])).run(MINUTE)
    assert life.rules()[: LONGEST_CHAIN + 2] == ["start"] * (LONGEST_CHAIN + 1) + ["other"]


@pytest.mark.parametrize(
    ("rival", "suggested", "second"), [(1, "recover", "rest"), (2, "recover", "recover"), (2, "mine_ore", "rest")]
)
def test_a_suggestion_yields_to_a_lower_priority_and_to_its_needs(rival, suggested, second):
    rules = f"rival: {{priority: {rival}, when: memory.n > 0, do: rest}}\nstart: {{priority: 2, do: count}}"
    life = Life(tester(rules, head=COUNTER, count=[*COUNT, f"suggest {suggested}"])).run(3_000)
    assert life.of("decision")[1]["procedure"] == second


def gaps_s(life):
    starts = [each["t_ms"] for each in life.of("decision") if each["rule"]]
    return [(after - before) / 1000 for before, after in pairwise(starts)]


@pytest.mark.parametrize("procedure", [["fail blocked"], "progress: me.gold\nsteps: [succeed]"])
def test_failure_or_no_progress_backs_off_longer_each_time_up_to_a_cap(procedure):
    life = Life(tester("a: {priority: 1, do: p}", p=procedure)).run(HOUR)
    assert [*gaps_s(life)[1:4], *gaps_s(life)[-2:]] == pytest.approx([8, 16, 32, 600, 600], abs=1)
    assert life.summary()["stuck_seconds"] > 3590


@pytest.mark.parametrize(("extra", "step"), [("", "miss"), (", back_off: false", "fail blocked")])
def test_misses_and_rules_that_opt_out_do_not_back_off(extra, step):
    assert set(gaps_s(Life(tester(f"a: {{priority: 1, do: p{extra}}}", p=[step])).run(5_000))) == {0.25}


def test_progress_resets_the_back_off():
    steps = ["remember memory.n + 1 as n", {"if memory.n != 4": "fail blocked"}]
    assert gaps_s(Life(tester("a: {priority: 1, do: p}", head=COUNTER, p=steps)).run(MINUTE))[1:5] == [
        8,
        16,
        0.25,
        4.75,
    ]


def test_back_off_is_for_the_target_that_failed():
    steps = ["go to a well as spot", {"if spot == near": "fail dry"}]
    files = {**tester("a: {priority: 1, do: p}", p=steps), "locations/near.yaml": "at: [2503, 565]\ntags: [well]"}
    life = Life({**files, "locations/far.yaml": "at: [2530, 580]\ntags: [well]"}).run(30_000)
    assert [each["reason"] for each in life.of("outcome")[:2]] == ["dry", ""]
    assert life.of("arrived")[1]["place"] == "far"


MIX = "a: {priority: 1, activity: a, do: p}\nb: {priority: 1, activity: b, do: q%s}"


def test_two_activities_end_within_two_points_of_their_shares_in_stretches():
    life = Life(tester(MIX % "", "activities: {a: 70%, b: 30%}", p=["wait 1s"], q=["wait 13s"])).run(4 * HOUR)
    starts = [next(group)["t_ms"] for _, group in groupby(life.of("decision"), lambda each: each["rule"])]
    assert min(after - before for before, after in pairwise(starts)) >= 2 * MINUTE
    assert life.summary()["activities"]["a"]["actual"] == pytest.approx(0.7, abs=0.02)


def test_an_activity_with_nothing_ready_earns_no_credit():
    files = tester(MIX % ", when: time.elapsed > 1h", "activities: {a: 70%, b: 30%}", p=["wait 5s"], q=["wait 5s"])
    late = [each["rule"] for each in Life(files).run(80 * MINUTE).of("decision") if each["t_ms"] > HOUR]
    assert late.count("b") / len(late) == pytest.approx(0.3, abs=0.06)


def test_choose_draws_by_rank_and_holds_the_draw():
    rules = """
        pick:
          priority: 1
          choose:
            from: "[minoc_inn, minoc_mine, minoc_smithy, minoc_tinker, minoc_armoury, minoc_bank]"
            where: it != me.home
            score: -it.distance
            remember: site
            keep_until: held >= 5s
    """
    draws = Life(tester(rules, head=COUNTER)).run(HOUR).of("drew")
    counts = Counter(each["drawn"] for each in draws)
    assert len(draws) == 721 and len(counts) == 5 and "minoc_bank" not in counts
    assert counts["minoc_armoury"] / 720 == pytest.approx(1 / 3, abs=0.05) and counts["minoc_inn"] / 720 < 0.15


def test_memory_outlives_a_reconnect_and_a_new_plan():
    life = Life(tester("a: {priority: 1, do: p, cooldown: 1h}", head=COUNTER, p=[*COUNT, "remember me.home as site"]))
    send = life.run(5_000).player.send
    life.world.throw_out(life.player, "cut")
    life.run(1_000).world.enter(life.player, send)
    saved = json.loads(json.dumps(life.run(5_000).agent.memory.save()))
    assert saved == {"format": "anima-memory", "version": 1, "values": {"n": 1, "site": "minoc_bank"}}
    memory = Life(
        tester("a: {priority: 1, do: rest}", head="memory: {site: {type: place}, n: {type: flag}}")
    ).agent.memory
    memory.restore(saved)
    assert memory.values == {"site": "minoc_bank", "n": False} and memory.save() == saved


def test_a_condition_that_fails_is_false_and_reported_once():
    life = Life(tester("a: {priority: 1, when: 1 / pack.ore > 0, do: rest}\nb: {priority: 2, do: rest}")).run(MINUTE)
    (problem,) = life.simulation.finish()["problems"]
    assert changes(life) == ["b"] and "testing.yaml:2" in problem["message"] and "zero" in problem["message"]
