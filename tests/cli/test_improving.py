"""calibrate, tune and learn. Each takes many runs, so the full-size cases are in the soak suite."""

import codecs
import importlib.util
import json
import re
import time
from statistics import fmean

import pytest

import anima as api
from anima.authoring import params
from anima.authoring.edit import Draft
from anima_engine.base.structs import from_json
from anima_engine.compiler import compile_folder
from anima_engine.game.model import GameFacts
from anima_engine.plan.format import decode
from anima_simulator.run.simulation import Simulation
from learning_support import PROSPECTOR, journal, world_with
from support import HOUR, Life, anima, grimm_with, mistakes, need, plan_of, tester, write, written_plan

POOR = grimm_with(
    ("smelt_above: 85%", "smelt_above: 50%, sell_above: 20%, forge_above: 100, spare_tools: 3, bank_above: 500")
)
# The goal is how often he talks, which a shorter pause raises. `mood` does nothing.
TALKER = tester(
    "talk: {priority: 5, when: params.mood > -1, do: talk}",
    "params: {pause: 50s}  # a slow one",
    "params: {pause: {value: 30s, range: [10s, 1m]}, mood: {value: 50%, range: [0%, 100%]}}",
    talk=["wander for params.pause"],
)
QUICKLY = ("tune", "tester", "--goal", "ran(talk)", "--hours", 0.1, "--trials", 12)


def swings_and_gold(plan, seeds, hours, world=None):
    def run(seed):
        simulation = Simulation(plan, ["grimm"], seed, world_facts=world and from_json(world, GameFacts))
        simulation.run_until(hours * HOUR)
        summary = simulation.finish()["characters"][0]
        return sum(each["succeeded"] for id, each in summary["procedures"].items() if "mine" in id), summary[
            "gold_earned"
        ]

    return [fmean(column) for column in zip(*map(run, seeds), strict=True)]


def test_calibrating_finds_what_differs_and_nothing_else(tmp_path):
    plan, own = plan_of(), {"game/mine.yaml": "vendors: {blacksmith: {buys: {dagger: 11}}}"}
    world = world_with(plan, minoc_mine=2)
    world["resources"]["rock"]["takes"] = "1400ms"
    world["vendors"]["blacksmith"]["buys"]["metal_shield"] = 40
    journal(tmp_path / "a.jsonl", plan, 1.5, world_facts=world)
    folder = write(tmp_path / "content", own)
    assert "+++ game/calibrated.yaml" in anima("calibrate", "a.jsonl", "--write", cwd=tmp_path).stdout
    game = api.compile_content(folder)._data["game"]
    rock, buys = game["resources"]["rock"], game["vendors"]["blacksmith"]["buys"]
    assert int(rock["takes"][:-2]) == pytest.approx(1_400, abs=30) and buys["metal_shield"] == pytest.approx(40, abs=2)
    assert rock["richness"] == {"minoc_mine": pytest.approx(2, abs=0.25)} and buys["dagger"] == 11
    assert (
        game["crafts"] == written_plan()["game"]["crafts"]
        and rock["veins"] == written_plan()["game"]["resources"]["rock"]["veins"]
    )
    assert (
        api.lint(folder) == []
        and "# resources.rock.takes\n#   A try took" in (folder / "game/calibrated.yaml").read_text()
    )


@pytest.mark.soak
def test_a_journal_of_the_same_world_changes_nothing(tmp_path):
    journal(tmp_path / "a.jsonl", plan_of(), 1)
    result = anima("calibrate", "a.jsonl", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (0, "") and "already agrees" in result.stderr


def test_tuning_changes_only_the_value_that_matters_and_resumes(tmp_path):
    persona = write(tmp_path / "content", TALKER) / "personas/tester.yaml"
    before = persona.read_text()
    shown = anima(*QUICKLY, cwd=tmp_path).stdout
    assert (
        "-params: {pause: 50s}" in shown
        and "allowing for luck, between" in " ".join(shown.split())
        and persona.read_text() == before
    )
    result = json.loads(anima(*QUICKLY, "--json", "--write", cwd=tmp_path).stdout)
    assert result["simulated"] == 0 and list(result["values"]) == ["pause"] and result["values"]["pause"] < 25
    assert persona.read_text() == before.replace("50s", f"{result['values']['pause']:g}s")


def test_a_param_with_no_effect_gets_no_proposal(tmp_path):
    write(tmp_path / "content", TALKER)
    assert anima(*QUICKLY, "--param", "mood", "--write", cwd=tmp_path).stdout.startswith("Nothing is reliably better")


@pytest.mark.soak
def test_what_is_to_be_kept_and_the_scenarios_hold_it_back(tmp_path):
    write(tmp_path / "content", TALKER)
    kept = json.loads(anima(*QUICKLY, "--keep", "ran(talk) < 14", "--json", cwd=tmp_path).stdout)
    assert 25 < kept["values"]["pause"] < 50
    write(tmp_path / "content", {"scenarios/calm.yaml": "persona: tester\nlasts: 2m\nexpect: {at_end: ran(talk) < 4}"})
    result = anima(*QUICKLY, cwd=tmp_path)
    assert "fail the scenario calm" in result.stderr and not re.search(r"\+params: .pause: [123]", result.stdout)


@pytest.mark.parametrize(
    "persona",
    [
        "name: Ann\nprofession: miner",
        "name: Ann\r\nparams:\r\n    # why\r\n    smelt_above: '85%'  # note\r\nprofession: miner\r\n",
        "name: Änn\nprofession: miner\nparams: {greeting: Ö, smelt_above: 0.85}\n",
        "name: Ann\nprofession: miner\nparams: {}\n",
        "{name: Ann, profession: miner}",
    ],
)
@pytest.mark.parametrize(("mark", "encoding"), [(b"", "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")])
def test_values_are_put_into_files_as_people_save_them(tmp_path, persona, mark, encoding):
    draft = Draft(write(tmp_path, {"personas/ann.yaml": mark + persona.encode(encoding)}))
    params.set_values(draft, "ann", {"smelt_above": 0.7, "spare_tools": 5}, params.with_ranges(draft, "ann"))
    draft.write()
    text = (tmp_path / "personas/ann.yaml").read_bytes().removeprefix(mark).decode(encoding)
    assert "smelt_above: 70%" in text and "spare_tools: 5" in text and text.count("#") == persona.count("#")
    assert "\r" not in persona or "\n" not in text.replace("\r\n", "")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--goal", "run.gold_a_hour"], "gold_an_hour"),
        (["--param", "smelt_abov"], "smelt_above"),
        (["--write"], "anima init"),
    ],
)
def test_wrong_usage(tmp_path, flags, words):
    result = anima("tune", "grimm", *flags, cwd=tmp_path)
    assert result.returncode == 2 and words in result.stderr


@pytest.mark.soak
def test_a_poor_grimm_is_tuned_to_a_fifth_more(tmp_path):
    folder, began = write(tmp_path / "content", POOR), time.monotonic()
    print(anima("tune", "grimm", "--write", cwd=tmp_path).stdout, time.monotonic() - began)
    before, after = (
        swings_and_gold(plan, range(51, 59), 2)[1] for plan in (plan_of(POOR), decode(compile_folder(folder)))
    )
    print(before, after)
    assert after >= 1.2 * before


@pytest.mark.soak
def test_a_mine_that_secretly_pays_double_is_learnt(tmp_path):
    plan, folder = plan_of(PROSPECTOR), write(tmp_path / "content", PROSPECTOR)
    world = world_with(plan, minoc_mine=2)
    for seed in range(1, 5):
        journal(tmp_path / f"{seed}.jsonl", plan, 6, seed, world_facts=world)
    print(anima("learn", ".", "--write", cwd=tmp_path).stdout)
    assert "choice: minoc_mine\n" in (folder / "preferences/grimm.yaml").read_text()
    before, after = (
        swings_and_gold(each, range(51, 59), 4, world)[1] for each in (plan, decode(compile_folder(folder)))
    )
    print(before, after)
    assert after >= 1.1 * before


CHOOSER = tester(
    """
    urgent: {priority: 1, when: time.elapsed > 10m, do: rest}
    laze: {priority: 5, do: laze}
    dig: {priority: 5, when: pack.ore < 10, do: dig}
    cash_in: {priority: 4, when: pack.ore >= 10, do: cash_in}
    """,
    "skills: {mining: {start: 50}, blacksmithy: {start: 50}}",
    "reward: {chain: [iron_ore, iron_ingot]}",
    laze=["wait 20s"],
    dig=[{"repeat 5 times": ["do mine_ore"]}],
    cash_in=[
        "do smelt_ore",
        "do sell_goods with iron_ingot as goods, 0 as keep",
        {"do shop with pickaxe as goods, 2 as count or else": "wait 1s"},
    ],
)


@pytest.mark.soak
def test_an_order_of_rules_is_learnt_from_exploring_and_why_cites_it(tmp_path):
    write(tmp_path / "content", {name: text.replace("> 10m", "> 99h") for name, text in CHOOSER.items()})
    anima("simulate", "tester", "--hours", 0.5, "--journal", "plain.jsonl", cwd=tmp_path)
    assert "never left it a choice" in anima("learn", "plain.jsonl", cwd=tmp_path).stdout
    anima("simulate", "tester", "--hours", 4, "--explore", "--journal", "a.jsonl", cwd=tmp_path)
    learnt = anima("learn", "a.jsonl", "--hours", 0.3, "--write", cwd=tmp_path)
    assert "+  - rule: dig\n+    before: laze" in learnt.stdout, learnt.stdout + learnt.stderr
    why = anima("why", "tester", "--at", "5s", cwd=tmp_path).stdout
    assert (
        " (preferences/tester.yaml:3)" in why
        and "It prefers " in why
        and "): After choosing dig" in why
        and "“dig” is preferred" in why
    )


def test_a_preference_yields_to_priority_and_to_what_is_not_ready():
    life = Life({**CHOOSER, "preferences/tester.yaml": "prefer: [{rule: dig, before: laze}]"}).run(HOUR // 4)
    decisions = life.of("decision")
    assert decisions[0]["rule"] == "dig" and "cash_in" in life.rules() and not life.of("explored")
    assert {each["rule"] for each in decisions if each["t_ms"] > 601_000} == {"urgent"}
    preferring = {**PROSPECTOR, "preferences/grimm.yaml": "prefer: [{rule: dig, choice: minoc_north_face}]"}
    draws = Life(preferring).run(HOUR // 2).of("drew")
    assert {(each["drawn"] == "minoc_north_face", "minoc_north_face" in each["among"]) for each in draws} == {
        (True, True),
        (False, False),
    }


@pytest.mark.parametrize(
    ("preference", "words"),
    [
        ("{rule: dig, before: cash_in}", "the same priority"),
        ("{rule: dgi, before: laze}", "`dig`"),
        ("{rule: dig, choice: minoc_mine}", "no `choose`"),
        ("{rule: dig}", "`choice:`"),
    ],
)
def test_a_preference_cannot_reach_past_the_open_choices(preference, words):
    (mistake,) = mistakes({**CHOOSER, "preferences/tester.yaml": f"prefer: [{preference}]"})
    assert words in mistake.message + mistake.help


@pytest.mark.soak
def test_a_dask_cluster_gives_the_same_results_as_one_process(tmp_path):
    need(importlib.util.find_spec("distributed"), 'Dask: pip install ".[cluster]"')
    from distributed import LocalCluster

    write(tmp_path / "content", TALKER)
    seeds = ("simulate", "grimm", "--hours", 0.2, "--seeds", 3, "--json")
    with LocalCluster(n_workers=3, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        flags = "--cluster", cluster.scheduler_address
        runs = json.loads(anima(*seeds, *flags, cwd=tmp_path).stdout)["runs"]
        tuned = anima(*QUICKLY, "--json", *flags, cwd=tmp_path, ANIMA_CACHE_DIR=str(tmp_path / "one")).stdout
        assert cluster.scheduler.n_tasks > 20
    plan = api.compile_content(tmp_path / "content")
    assert [each["digest"] for each in runs] == [
        api.simulate(plan, "grimm", hours=0.2, seed=seed)["digest"] for seed in (1, 2, 3)
    ]
    assert tuned == anima(*QUICKLY, "--json", cwd=tmp_path, ANIMA_CACHE_DIR=str(tmp_path / "two")).stdout != ""
