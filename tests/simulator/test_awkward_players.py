"""Players who idle, overhear, or offer the wrong thing."""

import json

import pytest

from anima_engine.compiler.pipeline import analyse_folder
from anima_simulator.scenarios.run import ScenarioRun
from support import tester, write
from talk_support import on_word, procedure

HEAD = """uses: [manners]
memory: {leader: {type: person}, stage: {type: number, per: person}, note: {type: text, per: text}}"""
STAKES = ['say "Stakes."', "take 100 gold from guest as stake", "keep stake", "give stake to memory.leader"]
PROCEDURES = {
    "gift": procedure("remember 1 as stage of guest", "give 10 gold to guest"),
    "secret": procedure('whisper "{memory.note[guest.name]} {memory.stage[guest]}" to guest'),
    "bet": procedure(*STAKES, {"give stake to memory.leader or else": 'say "Once."'}),
    "fee": procedure({"take 100 gold from guest within 12s or else": "miss"}),
}
IDLER = {"steps": ['say "gift"', "wait 6m"]}
SCENARIOS = {
    "idlers": (
        "6m",
        {
            **dict.fromkeys(("Al", "Cy", "Di"), IDLER),
            "Bob": {"steps": ["wait 25s", 'say "gift"', "take 10 gold from tester within 20s"]},
        },
        ["carried_by('Bob', gold) == 10", "said_by('Tester', 'I owe you') <= 6", "run.problems == 0"],
    ),
    "back_at_the_keyboard": (
        "5m",
        {"Al": {"steps": ['say "gift"', "wait 4m", 'say "Sorry"', "take 10 gold from tester within 9s"]}},
        ["carried_by('Al', gold) == 10", "said_by('Tester', 'I owe you') == 2"],
    ),
    "whisper": (
        "30s",
        {"Bob": {"steps": ["wait 15s", 'say "secret"']}, "Al": {"steps": ["go to across_the_road"]}},
        ["heard_by('Bob', 'Psst 2') == 1", "heard_by('Al', 'Psst') == 0"],
    ),
    "stake": (
        "30s",
        {
            "Al": {"pack": {"gold": 100}, "steps": ['say "bet"', "give 100 gold to tester"]},
            "Bob": {"steps": ["take 100 gold from tester"]},
        },
        ["carried_by('Bob', gold) == 100", "said('Once')"],
    ),
    "wrong_sum": (
        "30s",
        {"Bob": {"pack": {"gold": 100}, "steps": ['say "fee"', {"give 60 gold to tester or else": "wait 1s"}]}},
        ["said_by('Tester', 'in no bag: 100 gold') == 1"],
    ),
    "pest": ("9s", {"Al": {"steps": [{"repeat 9 times": 'say "Oi"'}]}}, ["said_by('Al', 'Oi') == 9"]),
    "out_of_turn": (
        "20s",
        {
            "Bob": {"steps": ['say "fee"']},
            "Al": {"pack": {"gold": 9}, "steps": ["wait 2s", {"give 9 gold to tester or else": "wait 1s"}]},
        },
        ["said('I am waiting for: Bob') || said('I have not asked')"],
    ),
}
GIVEN = {"pack": {"gold": 500}, "memory": {"leader": "Bob", "stage": {"Bob": 2}, "note": {"bob": "Psst"}}}


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    rules = "".join(on_word(each, "interrupt: true") for each in PROCEDURES) + "idle: {priority: 9, do: rest}"
    files = tester(rules, head=HEAD, **PROCEDURES)
    files["locations/across_the_road.yaml"] = "at: [2503, 560]"
    for id, (lasts, players, at_end) in SCENARIOS.items():
        given = GIVEN if "Bob" in players else {"pack": GIVEN["pack"]}
        scenario = {"persona": "tester", "lasts": lasts, "given": given, "players": players}
        files[f"scenarios/{id}.yaml"] = json.dumps(scenario | {"expect": {"at_end": at_end}})
    return analyse_folder(write(tmp_path_factory.mktemp("awkward"), files)).runnable()


@pytest.mark.parametrize("id", SCENARIOS)
def test_a_scenario(compiled, id):
    plan, scenarios = compiled
    assert ScenarioRun(plan, scenarios[id], 1, "", None).result().failure is None


@pytest.mark.parametrize(
    ("id", "words"),
    [("wrong_sum", "but the offer was 60 gold"), ("pest", 'Al: "Oi" (This came 9 times in a row.)')],
)
def test_the_story_explains_and_does_not_repeat_itself(compiled, id, words):
    plan, scenarios = compiled
    run = ScenarioRun(plan, scenarios[id], 1, "", None)
    run.result()
    assert any(words in each.words for each in run._simulation.transcript.entries)
