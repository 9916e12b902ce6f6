"""The second speed. tests/engine/test_watchdogs.py shows that it finds the same problems."""

import json

import pytest

from anima_engine.base.units import duration_ms
from anima_engine.journal.records import from_line
from anima_engine.plan.faults import FAULTS
from anima_simulator.learning.journal_stats import JournalStats
from anima_simulator.run.population import PopulationSimulation
from anima_simulator.run.simulation import Simulation
from support import HOUR, MINUTE, Life, anima, plan_of, tester, write

MINER = "skills: {mining: {start: 50}, blacksmithy: {start: 50}}"
DIG = "dig: {priority: 5, when: me.load < 90%, do: toil}\nidle: {priority: 9, do: rest}"
TOIL = """
steps:
  - go to a mine
  - find the nearest rock as spot
  %s
  - use digging_tool on spot
  - wait up to 3s for:
      dug_ore: succeed
      dug_nothing: miss
      tool_broke: miss
      no_metal_here: [ignore spot for 12m, miss]
"""


def digger(step="", rules="", head=""):
    return Life(tester(f"{rules}\n{DIG}", MINER, head, toil=TOIL % step), fast=True).run(1_000).give("shovel", 1)


def repeats(life):
    return sum(each["succeeded"] + each["missed"] for each in life.of("repeated"))


def test_a_run_is_the_same_however_it_is_sliced_and_whoever_reads_its_journal():
    whole = Simulation(plan_of(), ["grimm"], 3, fast=True)
    whole.run_until(20 * MINUTE)
    sliced = Life(seed=3, fast=True)
    for _ in range(1_200):
        sliced.run(1_000)
    assert whole.finish() == sliced.simulation.finish()


def test_an_authors_own_job_is_settled_in_stretches_and_every_try_is_counted():
    life = digger().run(5 * MINUTE)
    counts = life.summary()["procedures"]["toil"]
    assert repeats(life) > len(life.of("outcome", rule="dig"))
    assert counts["succeeded"] + counts["missed"] == repeats(life) + len(life.of("outcome", rule="dig"))
    ore = life.world.items.count(life.player, "ore")
    assert counts["succeeded"] <= ore == life.agent.context.pack["ore"]


def test_a_stretch_ends_at_the_try_that_makes_another_rule_ready():
    life = digger(rules="enough: {priority: 1, when: pack.ore >= 12, do: rest}").run(10 * MINUTE)
    assert repeats(life) and life.world.items.count(life.player, "ore") == 12


def test_a_stretch_ends_where_an_if_in_the_procedure_would_go_the_other_way():
    life = digger("- if pack.ore >= 12: [wait 1h]").run(10 * MINUTE)
    assert repeats(life) and life.world.items.count(life.player, "ore") == 12


@pytest.mark.parametrize("step", ["- remember memory.swings + 1 as swings", '- say "Heave!"', "- wait 1s"])
def test_a_procedure_that_does_more_than_try_is_played_exactly(step):
    life = digger(step, head="memory: {swings: {type: number}}").run(3 * MINUTE)
    assert len(life.of("outcome", rule="dig", result="succeeded")) > 10 and not repeats(life)


def test_a_sleep_takes_few_decisions_and_the_clock_can_still_end_it():
    rules = """
        wake: {priority: 1, interrupt: true, when: time.elapsed > 50m, do: long_wait}
        sleep: {priority: 5, do: rest}
    """
    life = Life(tester(rules, long_wait=["wait 2h"]), fast=True).run(HOUR)
    assert len(life.of("decision", rule="sleep")) < 60  # of 300
    assert 0 < life.of("decision", rule="wake")[0]["t_ms"] - 50 * MINUTE <= 31_000


def test_a_known_way_is_settled_in_one_event_and_takes_as_long():
    files = tester("pace: {priority: 5, do: march}", march=["go to minoc_mine", "go to minoc_bank"])
    exact, fast = Life(files), Life(files, fast=True)
    carried, carry = [], fast.world.movement.carry
    fast.world.movement.carry = lambda *details: (carried.append(details), carry(*details))
    arrivals = [len(each.run(HOUR).of("arrived")) for each in (exact, fast)]
    assert arrivals[1] == pytest.approx(arrivals[0], rel=0.03) and len(carried) > arrivals[1] * 0.8


def test_no_leap_passes_a_monster():
    files = tester("pace: {priority: 5, do: march}", march=["go to minoc_mine", "go to minoc_bank"])
    life = Life(files, fast=True).run(10 * MINUTE)
    life.world.creatures.spawn("orc", life.world.ground.footing(*life.of("outcome")[0]["at"]))
    life.run(5 * MINUTE)
    assert life.of("died") or any(each["hits"][0] < each["hits"][1] for each in life.of("state"))


def test_work_goes_on_through_every_fault():
    faults = {name: duration_ms(fault.usual) for name, fault in FAULTS.items()}
    life = Life(fast=True, faults=faults).run(HOUR)
    assert repeats(life) and life.of("fault") and life.of("sold") and life.of("outcome")[-1]["t_ms"] > 55 * MINUTE


def test_members_come_and_go_whatever_they_are_in_the_middle_of():
    town = PopulationSimulation(plan_of(), "town", 1, fast=True, start_minute=23 * 60 + 58)
    town.run_until(5 * MINUTE)
    online = [each for each in town.players if each.online]
    assert 20 <= len(online) < town.finish()["population"]["most_online"]


def test_its_journal_gives_every_try_to_analyze_and_none_to_calibrate(tmp_path):
    write(tmp_path / "content", {"personas/ann.yaml": "name: Ann\nprofession: miner"})
    arguments = "simulate", "grimm", "--minutes", 20, "--fast", "--journal", "j.jsonl", "--json"
    counts = json.loads(anima(*arguments, cwd=tmp_path).stdout)["characters"][0]["procedures"]["mine_ore"]
    stats = JournalStats("gold")
    for line in (tmp_path / "j.jsonl").read_text().splitlines()[1:]:
        stats.add(from_line(json.loads(line)))
    tries = sum(each.count for (procedure, *_), each in stats.tries.items() if procedure == "mine_ore")
    assert tries == counts["succeeded"] + counts["missed"] + counts["failed"]
    refused = anima("calibrate", "j.jsonl", cwd=tmp_path)
    assert refused.returncode and "fast run" in refused.stderr


def test_a_member_who_is_looked_for_does_not_leap_away():
    rules = """
        seek: {priority: 1, when: "me.name != 'Tester' && time.elapsed > 10m", cooldown: 2m, do: seek}
        pace: {priority: 5, when: "me.name == 'Tester'", do: march}
        stand: {priority: 9, do: rest}
    """
    files = {
        **tester(rules, march=["go to minoc_mine", "go to minoc_bank"], seek=['look for "Tester" as friend']),
        "personas/ann.yaml": "name: Ann\nprofession: testing\nhome: minoc_bank",
        "populations/pair.yaml": "members: [{persona: tester, count: 1}, {persona: ann, count: 1}]",
    }
    pair = PopulationSimulation(plan_of(files), "pair", 1, fast=True)
    pair.run_until(HOUR)
    searches = pair.finish()["characters"][1]["procedures"]["seek"]
    assert searches["succeeded"] > 15 and not searches["failed"]
