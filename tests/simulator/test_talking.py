"""Talk with scripted players and between members: what is said, what is withheld, and what `anima why` makes of it."""

import json

import pytest

from anima_engine.compiler.pipeline import analyse_folder
from anima_simulator.scenarios.run import ScenarioRun
from doc_support import examples
from support import ROOT, anima, write

RAT = "size(nearby.hostiles) > 0"
OPEN = {
    "open": {"priority": 3, "when": "time.elapsed > 5s", "cooldown": "1h", "do": "speak", "with": {"line": "'Ring!'"}}
}


def cue(when, line):
    return {
        "cue": {"priority": 1, "on": "heard", "meanwhile": True, "when": when, "do": "speak", "with": {"line": line}}
    }


def pair(id, aldo, berta, expected, **more):
    files = {}
    for name, rules in ("Aldo", aldo), ("Berta", berta):
        own = f"{id}_{name.lower()}"
        files[f"personas/{own}.yaml"] = {"name": name, "profession": own, "home": "minoc_bank"}
        files[f"professions/{own}.yaml"] = {"rules": {**rules, "idle": {"priority": 9, "do": "rest"}}}
    cast = {"persona": f"{id}_aldo", "others": [{"persona": f"{id}_berta", "at": "minoc_bank"}]}
    return files | {f"scenarios/{id}.yaml": {**cast, "lasts": "30s", "expect": {"at_end": expected}, **more}}


def both_say(word, times):
    return f"said_by('Aldo', '{word}') + said_by('Berta', '{word}') == {times}"


def quest(how, second):
    riddle = ['say "Agnes"', "wait 1s", 'say "comb"', "wait 1s", 'say "gold"', "wait 2s"]
    errand = [
        'say "Agnes"',
        "wait 1s",
        'say "yes"',
        "wait 1s",
        'say "Agnes"',
        {"give 1 pickaxe to agnes or else": "wait 1s"},
    ]
    reward = ['say "comb"', "wait 1s", 'say "gold"', {"take 50 gold from agnes within 3s or else": "wait 1s"}]
    steps = [{"repeat 3 times": [*errand, *reward, *riddle, reward[-1]]}]
    return {
        "persona": "agnes",
        "lasts": "4m",
        "given": {"pack": {"gold": 500}},
        "players": {"Ann": {"pack": {"pickaxe": 3}, "steps": steps}},
        "happenings": [{"at": f"{second}s", "restart": how}],
        "expect": {"at_end": ["carried_by('Ann', gold) == 50", "carried_by('Ann', pickaxe) == 2"]},
    }


def reward_while_another_pays():
    """Bob chooses his reward just as Ann has put her pickaxe in a window, and a rat is in sight."""
    begins = ['say "Agnes"', "wait 1s", 'say "yes"', "wait 1s"]
    bob = [*begins, 'say "Agnes"', "give 1 pickaxe to agnes", "wait 1s", 'say "comb"', 'wait to hear "I have it"']
    bob += ['say "gold"', "take 50 gold from agnes"]
    ann = ["wait 9s", *begins, "offer 1 pickaxe to agnes", 'say "I have it"', "wait 1s", 'say "Agnes?"']
    ann += ["accept the trade within 1s"]
    return {
        "persona": "agnes",
        "lasts": "30s",
        "given": {"pack": {"gold": 500}},
        "players": {name: {"pack": {"pickaxe": 1}, "steps": steps} for name, steps in (("Bob", bob), ("Ann", ann))},
        "expect": {"at_end": ["carried_by('Bob', gold) == 50", "carried_by('Ann', pickaxe) == 0", RAT]},
    }


ANSWER, WHAT = cue("event.text.has_word('quest')", "'Help me.'"), cue("event.text.has_word('ring')", "'What?'")
SAME, LONGER = cue("event.name != ''", "'Aye ' + me.name"), cue("event.name != ''", "'Aye ' + event.text")
IN_ORDER = "said_in_order(['Aldo: ring', 'Berta: what', 'Aldo: gone'])"
ASKERS = {
    "Ann": {"steps": ["wait 2s", 'say "quest"'] * 2},
    "Bob": {"name": "Berta", "steps": ["wait 6s", 'say "quest"']},
}
REGULAR = {"Ann": {"steps": ['say "Hi"', "wait 9s", 'say "Ale"', "wait 2s", 'say "Hi"']}}
FILES = {
    **pair("no_silence_no_chorus", ANSWER, ANSWER, "heard_by('Ann', 'help') == 3", players=ASKERS),
    **pair("third_line_by_name", OPEN | cue("event.name == 'Berta'", "'Gone.'"), WHAT, IN_ORDER),
    **pair("third_line_by_words", OPEN | cue("event.text.has_word('what')", "'Gone.'"), WHAT, IN_ORDER),
    **pair("echo", OPEN | SAME, SAME, both_say("aye", 2)),
    **pair("long_exchange", OPEN | LONGER, LONGER, both_say("aye", 23)),
    **{f"scenarios/quest_{how}_{at}.yaml".lower(): quest(how, at) for how in (True, "crash") for at in range(1, 7)},
    "scenarios/reward_while_another_pays.yaml": reward_while_another_pays(),
    "locations/pillar.yaml": {"at": [2530, 580], "sketch": [{"ground": "wall", "area": [2531, 579, 2531, 581]}]},
    "locations/behind.yaml": {"at": [2532, 580]},
    "locations/before.yaml": {"at": [2526, 580]},
    "scenarios/a_wall_stops_speech.yaml": {
        "persona": "hilda",
        "given": {"at": "pillar"},
        "lasts": "5s",
        "players": {
            name: {"at": at, "steps": ["wait 1s", f'say "{name} here"']}
            for name, at in (("Ann", "behind"), ("Bob", "before"))
        },
        "expect": {"at_end": ["heard_by('hilda', 'Ann here') == 0", "heard_by('hilda', 'Bob here') == 1"]},
    },
    "scenarios/regular.yaml": {
        "persona": "hilda",
        "lasts": "1m",
        "players": REGULAR,
        "expect": {"at_end": "ran(sit) > 0"},
    },
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    recipes = examples(ROOT / "docs/cookbook.md")
    files = {
        name: recipes[name]
        for name in ("personas/agnes.yaml", "professions/elder.yaml", "procedures/lost_pickaxe.yaml")
    }
    files |= examples(ROOT / "docs/talking.md") | {name: json.dumps(each) for name, each in FILES.items()}
    hostess = files["professions/hostess.yaml"]
    files["professions/hostess.yaml"] = hostess.replace("event.names_me", "\"memory.usual[event.source] == ''\"")
    return write(tmp_path_factory.mktemp("talking"), files)


@pytest.fixture(scope="module")
def compiled(folder):
    return analyse_folder(folder).runnable()


@pytest.mark.parametrize("id", [name[10:-5] for name in FILES if name.startswith("scenarios/")])
def test_a_scenario(compiled, id):
    plan, scenarios = compiled
    assert ScenarioRun(plan, scenarios[id], 1, "", None).result().failure is None


@pytest.mark.parametrize(
    ("scenario", "name", "at", "words"),
    [
        (
            "echo",
            "Berta",
            "20s",
            "`cue` did not say “Aye Berta”, because that had been said already in the same exchange",
        ),
        ("regular", "hilda", "5s", "`welcome` began to wait for Ann, and is still waiting"),
        ("regular", "hilda", "21s", "its remembered “usual” of the other person is “ale”"),
    ],
)
def test_why(folder, scenario, name, at, words):
    assert words in anima("why", name, "--at", at, "--scenario", scenario, "--content", folder).stdout
