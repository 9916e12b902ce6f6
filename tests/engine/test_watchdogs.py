import shlex

import pytest

from anima_engine.monitoring.watchdogs import WATCHDOGS
from anima_simulator.batch.statistics import run_once
from support import HOUR, MINUTE, Life, anima, plan_of, tester, write

GO = "takes: {spot: place}\nsteps: [go to spot]"
DIG = "dig: {priority: 5, do: mine_ore}"
MINER = "skills: {mining: {start: 50}, blacksmithy: {start: 50}}"
ANGLER = "skills: {fishing: {start: 50}, cooking: {start: 50}}"
DEN = {"locations/den.yaml": "at: [2590, 640, 0]\ncreatures: [{creature: orc, at: [2590, 640, 0]}]"}
DEADLY = {
    **tester("visit: {priority: 5, do: go, with: {spot: den}}", head="uses: [survival]", go=f"{GO[:-1]}, wait 15s]"),
    **DEN,
    "rules/survival.yaml": "rules: {flee: off, heal: off}",
}
WALLED = {"locations/cell.yaml": "at: [2520, 552, 0]\nsketch: [{ground: water, area: [2516, 548, 2524, 556]}]"}
# For each code: the content, how long it needs, the rules that must be named, and words of the message.
BROKEN = {
    "idle": (tester(f"nap: {{priority: 1, do: rest}}\n{DIG}", MINER), 12, ["nap"], "did nothing"),
    "no-progress": (
        tester(f"patrol: {{priority: 1, do: march}}\n{DIG}", MINER, march=["go to minoc_smithy", "go to minoc_bank"]),
        16,
        ["dig", "patrol"],
        "100% on `patrol`. `dig` could not run for 15 minutes: it was ready, but another rule went first",
    ),
    "shortfall": (
        tester("fish: {priority: 5, do: catch_fish}", ANGLER, "earns: 100000"),
        10,
        ["fish"],
        "its work should bring about 15,000",
    ),
    "ghost": (
        {**DEADLY, "personas/tester.yaml": "name: Tester\nprofession: testing\nhome: den\nradius: 5"},
        8,
        ["return_to_life"],
        "its procedure cannot start until it knows where to find the nearest healer (",
    ),
    "babbling": (
        tester("call: {priority: 1, do: shout}", shout=['say "A letter!"', "wait 5s"]),
        2,
        ["call"],
        "the line “A letter!” (procedures/shout.yaml:1) 20 times",
    ),
    "flipping": (
        tester(
            """
            west: {priority: 1, when: distance(minoc_smithy) > 5, do: go, with: {spot: minoc_smithy}}
            east: {priority: 2, do: go, with: {spot: minoc_bank}}
            """,
            go=GO,
        ),
        6,
        ["east", "west"],
        "to and fro",
    ),
    "draining": (
        tester(
            """
            unload: {priority: 1, do: sell_goods, with: {goods: katana, keep: 0}}
            stock_up: {priority: 2, do: shop, with: {goods: katana, count: 4}}
            """
        ),
        3,
        ["stock_up", "unload"],
        "Gold fell from 1,000",
    ),
    "futile-retry": (
        tester("ask: {priority: 1, do: beg}", beg=["go to a banker", "buy up to 1 shovel"]),
        12,
        ["ask"],
        "`no_vendor`",
    ),
    "no-effect": (
        tester("hope: {priority: 1, do: wish}", wish='progress: me.gold\nsteps: [say "More gold!"]'),
        3,
        ["hope"],
        "`progress` stayed the same",
    ),
    "starved": (
        tester(
            """
            eat: {priority: 1, when: time.elapsed > 10s, do: rest}
            work: {priority: 5, do: toil}
            """,
            toil=["wander for 2h"],
        ),
        17,
        ["eat", "work"],
        "`work` keeps running instead",
    ),
    "overweight": (
        tester(DIG, f"{MINER}\nstats: {{strength: 10, dexterity: 40, intelligence: 40}}"),
        10,
        ["dig"],
        "stones of at most",
    ),
    "dying": (
        DEADLY,
        20,
        ["visit"],
        "Died 3 times",
    ),
    "died": (DEADLY, 8, ["visit"], "with 1 orc"),
    "waiting": (
        tester(
            """
            dig: {priority: 5, activity: mining, do: linger, with: {spot: minoc_mine}}
            swing: {priority: 5, activity: mining, cooldown: 1h, do: mine_ore}
            """,
            f"{MINER}\nactivities: {{mining: 100%}}",
        ),
        5,
        ["dig"],
        "of `mining`, under `dig`. That is not work",
    ),
    "displaced": (
        tester("buy: {priority: 6, do: shop, with: {goods: shovel, count: 2}}", head="uses: [leisure]"),
        7,
        ["buy", "take_it_easy"],
        "Give `buy` a priority below 5",
    ),
    "immobile": (
        {**tester("leave: {priority: 1, do: go, with: {spot: cell}}", go=GO), **WALLED},
        5,
        ["leave"],
        "Has tried to leave",
    ),
    "undoing": (
        tester(
            """
            save: {priority: 1, when: me.gold > 500, do: store, with: {goods: gold, keep: 100}}
            fetch: {priority: 2, do: fetch}
            """,
            fetch=["go to a banker", "open the bank", "restock gold to 900"],
        ),
        3,
        ["fetch", "save"],
        "banked and fetched back",
    ),
    "under-share": (
        tester(
            """
            hoard: {priority: 5, activity: banking, when: pack.ore > 0, do: store, with: {goods: ore, keep: 0}}
            loaf: {priority: 5, activity: resting, do: rest}
            """,
            "activities: {banking: 60%, resting: 40%}",
        ),
        61,
        ["hoard"],
        "not 60%. Most often, for `hoard`, it waits until it has some ore in its backpack, but the amount of ore in "
        "its backpack is 0 (professions/testing.yaml:3)",
    ),
}


def test_every_watchdog_has_broken_content():
    # It takes a server to show a menu, so that one is in tests/content/test_other_eras.py. No content breaks a
    # connection, so that one is in test_verdict.py.
    assert {dog.code for dog in WATCHDOGS} == {*BROKEN, "blocking-menu", "connection"}


@pytest.mark.parametrize("fast", [False, True], ids=["exact", "fast"])
@pytest.mark.parametrize("code", BROKEN)
def test_broken_content_trips_its_watchdog(code, fast):
    files, minutes, rules, words = BROKEN[code]
    life, announced = Life(files, fast=fast), []
    life.simulation.tallies[0].on_problem = lambda problem: announced.append(dict(problem))
    problems = life.run(minutes * MINUTE).simulation.finish()["problems"]
    problem = next(each for each in announced if each["code"] == code)
    assert len(problems) == 1 and code in (problems[0]["code"], *problems[0]["also"])
    assert problem["rules"] == rules and words in problem["message"] and 0 < problem["at_s"] <= minutes * 60
    assert problem["replay"].startswith("anima why tester --at ")


def test_success_that_changes_nothing_is_noticed_without_a_declared_progress():
    life = Life(tester("twiddle: {priority: 1, do: thumbs}", thumbs=["succeed"])).run(MINUTE)
    assert [each["code"] for each in life.of("problem")] == ["no-effect"]


def test_a_problems_command_shows_that_moment(tmp_path):
    write(tmp_path / "my content", BROKEN["flipping"][0])
    shown = anima(
        "simulate", "tester", "--hours", 0.2, "--seed", 3, "--fault", "lag", "--content", "my content", cwd=tmp_path
    )
    command = next(line for line in shown.stdout.splitlines() if "See: " in line).partition("See: ")[2]
    assert "--seed 3 --fault lag" in command
    assert "doing go" in anima(*shlex.split(command)[1:], cwd=tmp_path).stdout


def test_they_watch_a_live_run_too(tmp_path):
    write(tmp_path / "content", BROKEN["no-effect"][0])
    skills = "skills: {mining: {start: 50}, healing: {start: 50}}"
    write(tmp_path / "content", {"personas/tester.yaml": f"name: Tester\nprofession: testing\n{skills}"})
    live = anima("run", "tester", "--minutes", 3, "--speed", 60, "--journal", "j.jsonl", "--strict", cwd=tmp_path)
    assert live.returncode == 1 and "no-effect" in live.stderr and "--journal j.jsonl" in live.stdout
    assert "not try again" in anima("why", "tester", "--at", "2m", "--journal", "j.jsonl", cwd=tmp_path).stdout


def test_waiting_and_strolling_that_the_mix_asks_for_are_no_problem():
    rules = """
        guard: {priority: 5, activity: guarding, do: rest}
        stroll: {priority: 5, activity: strolling, do: linger, with: {spot: minoc_smithy}}
    """
    assert (
        Life(tester(rules, "activities: {guarding: 90%, strolling: 10%}", "pastimes: [guarding]"))
        .run(4 * HOUR)
        .of("problem")
        == []
    )


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 51))
def test_none_fires_on_grimm(seed):
    assert run_once(plan_of(), "grimm", seed, 4 * HOUR, None, {})["problems"] == []


def test_a_run_of_a_few_minutes_says_that_it_is_too_short_to_tell():
    text = anima("simulate", "grimm", "--minutes", 3).stdout
    assert "Too short" in text and "No problems" not in text


def test_a_step_that_the_simulator_has_no_model_of_is_reported():
    life = Life(tester("a: {priority: 1, do: p}", p=["use skill anatomy", "use gold_coin"])).run(MINUTE)
    messages = [each["message"] for each in life.of("problem", code="not-simulated")]
    assert "the skill `anatomy`" in messages[0] and "procedures/p.yaml:1" in messages[0]
