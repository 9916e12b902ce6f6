"""Memories that hold a person or are kept by text, and what can be known of other people."""

import json
from types import SimpleNamespace

import pytest

from anima_engine.compiler.source.yaml_loader import load
from anima_engine.protocol import events
from anima_lint.checks import unused
from lint_support import linted
from meadow_support import ANN, BOB
from support import ROOT, mistakes, tester
from talk_support import NAMES, Parlour, on_word, procedure

HEAD = "memory: {leader: {type: person}, rival: {type: person, per: person}, letter: {type: text, per: text}}"
FACTS = (
    "known(memory.leader)",
    "present(memory.leader)",
    "memory.leader == guest",
    "memory.rival[guest] == memory.leader",
)


def flags(*conditions):
    return 'say "' + "".join(f"{{{each} ? 1 : 0}}" for each in conditions) + '"'


PROCEDURES = {
    "lead": procedure("remember guest as leader"),
    "envy": procedure("remember memory.leader as rival of guest"),
    "who": procedure(flags(*FACTS), 'say "({memory.leader.name})"'),
    "tell": procedure('whisper "Psst" to memory.leader'),
    "resign": procedure("forget leader"),
    "write": procedure({'ask guest "Well?"': {"otherwise": "remember answer_as_typed as letter of ' BOB!'"}}),
    "read": procedure('say "({memory.letter[guest.name]})"', "forget letter of guest.name"),
    "blank": procedure({"remember 'x' as letter of ' ' or else": 'say "No."'}, flags("sees('')", "sees('ann')")),
    "look": procedure(flags("is_murderer(guest)", "is_criminal(guest)", "is_young(guest)")),
    "gap": procedure({'say "{distance_between(guest, memory.leader)}" or else': 'say "Gone."'}),
}


def parlour(saved=None):
    life = Parlour("".join(map(on_word, PROCEDURES)), HEAD, **PROCEDURES)
    if saved:
        life.agent.restore(json.loads(json.dumps(saved)), 1_800_000_100)
    return life


def test_a_remembered_person_is_no_namesake_and_is_known_while_away_and_after_a_restart(monkeypatch):
    life = parlour()
    assert life.hear(ANN, "who") == ["0001", "()"]
    life.hear(ANN, "lead")
    monkeypatch.setitem(NAMES, BOB, "Ann")
    life.hear(BOB, "envy")
    assert [life.hear(each, "who")[0] for each in (ANN, BOB)] == ["1110", "1101"]
    life = parlour(life.agent.save(0))
    assert life.send(events.Gone(ANN)).hear(BOB, "who") == ["1001", "(Ann)"]
    life.see(ANN, 104, 100)
    assert life.hear(ANN, "who")[0] == "1110" and life.hear(BOB, "gap") == ["3"]
    assert life.send(events.Gone(ANN)).hear(BOB, "gap") == ["Gone."]
    life.hear(BOB, "resign")
    assert life.hear(BOB, "who") == ["0000", "()"]


def test_a_text_is_filed_under_a_name_however_that_is_typed():
    life = parlour()
    life.hear(ANN, "write")
    life.hear(ANN, "Meet me at Despise")
    life = parlour(life.agent.save(0))
    assert [life.hear(each, "read") for each in (ANN, BOB, BOB)] == [["()"], ["(Meet me at Despise)"], ["()"]]


def test_stored_ones_are_read():
    life = parlour(json.loads((ROOT / "tests/formats/7/memory_of_absent_people.json").read_text()))
    assert life.hear(BOB, "who") + life.hear(BOB, "read") == ["1101", "(Ann)", "(Meet me)"]


def test_an_empty_name_is_nobodys():
    life = parlour()
    assert life.see(99, 102, 100).name == ""
    assert life.hear(ANN, "blank") == ["No.", "01"]


def test_what_a_name_shows():
    life = parlour()
    ann, bob = (life.context.beliefs.mobiles[each] for each in (ANN, BOB))
    ann.notoriety, bob.notoriety, bob.name = events.MURDERER, events.CRIMINAL, "Bob (Young)"
    assert life.hear(ANN, "look") + life.hear(BOB, "look") == ["100", "011"]


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ("forget letter of guest", "For its name, add `.name`."),
        ("forget letter", "`forget letter of guest.name`"),
        ("wait distance(guest, minoc_bank)", "Or use `distance_between`."),
        ("forget letter of Anna", "put it in quotes: 'Anna'"),
        ("wait memory.zzz", "Declare it under `memory:` in the profession."),
    ],
)
def test_a_slip_is_explained(step, advice):
    (found,) = mistakes(tester(on_word("act"), head=HEAD, act=procedure(step)))
    assert advice in found.help and "Choose from" not in found.help


@pytest.mark.parametrize(
    ("memory", "message"),
    [
        ("leader: Anne", "There is no player called `Anne`."),
        ("leader: {Ann: Ann}", "This memory has no `per`."),
        ("letter: Hello", "This memory has a `per`."),
        ("rival: {Bob: Ann}", "There is no player called `Bob`."),
    ],
)
def test_a_scenario_must_say_whose_a_memory_is(memory, message):
    scenario = f"persona: tester\nlasts: 1m\ngiven: {{memory: {{{memory}}}}}\nplayers: {{Ann: {{steps: [wait 1s]}}}}\n"
    files = tester("idle: {priority: 9, do: rest}", head=HEAD)
    files["scenarios/start.yaml"] = scenario + "expect: {at_end: run.problems == 0}"
    assert [each.message for each in linted(files).diagnostics if each.severity == "error"] == [message]


def test_a_place_that_only_a_scripted_player_goes_to_is_used():
    written = load(b"players: {Ann: {steps: [go to post]}}", "run.yaml")
    project = SimpleNamespace(document=lambda kind, id: written)
    assert ("place", "post") in unused._uses(project, "scenario", "run")


def test_a_step_says_that_someone_is_out_of_sight():
    life = parlour()
    life.hear(ANN, "lead")
    life.send(events.Gone(ANN)).hear(BOB, "tell")
    failure = life.of("outcome", rule="tell")[0]["failure"]
    assert (failure["awaited"], failure["instead"]) == ("to reach Ann", "that is not in sight")
