"""Whatever happens to the cookbook's smith, a player gets the sword back."""

import json

from anima_engine.compiler.pipeline import analyse_folder
from anima_simulator.scenarios.run import try_scenario
from doc_support import examples
from support import ROOT, write

HERS = ("berit.yaml", "mender.yaml", "/mend.yaml", "fill_the_order.yaml")
FILES = {name: text for name, text in examples(ROOT / "docs/cookbook.md").items() if name.endswith(HERS)}
ASKS = ['say "Can you repair this?"', "give longsword to berit"]
COLLECTS = {"take any longsword from berit within 2m or else": ['say "Berit?"', "take any longsword from berit"]}


def customer(full, *steps, **more):
    worn = {"longsword": {"durability": full - 10, "full_durability": full}}
    return {"pack": {"longsword": 1}, "properties": worn, "steps": list(steps), **more}


def scenario(players, at_end, **more):
    given = {"skills": {"blacksmithy": 70}, "pack": {"tongs": 1, "gold": 0, "longsword": 1}}
    return json.dumps(
        {
            "persona": "berit",
            "given": given,
            "lasts": "4m",
            "seeds": 1,
            "players": players,
            "expect": {"at_end": at_end},
        }
        | more
    )


def has_its_own(name, full):
    return f"property_of('{name}', longsword, 'full_durability') in [{full - 1}, {full}]"


def is_mended(name, full):
    return f"property_of('{name}', longsword, 'durability') >= {full - 1}"


def test_two_customers_one_who_walks_off_and_a_crash(tmp_path):
    ann = customer(200, "follow berit for 20s", *ASKS, COLLECTS)
    away = customer(200, "follow berit for 20s", *ASKS, "log out for 1m", "go to minoc_smithy_yard", COLLECTS)
    cases = {
        "two": scenario(
            {"Ann": ann, "Bob": customer(150, "follow berit for 50s", *ASKS, COLLECTS)},
            [is_mended("Ann", 200), is_mended("Bob", 150), has_its_own("Bob", 150)],
        ),
        "away": scenario({"Ann": away}, [is_mended("Ann", 200)]),
    }
    patient = customer(200, "follow berit for 20s", ASKS[0], {f"{ASKS[1]} or else": "succeed"}, COLLECTS)
    for second in (30, 32):  # as the sword changes hands, and in mid-repair
        crash = [{"at": f"{second}s", "restart": "crash"}]
        cases[f"crash_{second}"] = scenario({"Ann": patient}, [has_its_own("Ann", 200)], happenings=crash)
    write(tmp_path, FILES | {f"scenarios/{name}.yaml": text for name, text in cases.items()})
    plan, scenarios = analyse_folder(tmp_path).runnable()
    failures = {name: try_scenario(plan, scenarios[name], 1, "").failure for name in cases}
    assert failures == dict.fromkeys(cases)
