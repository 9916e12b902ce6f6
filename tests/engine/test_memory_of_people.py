"""Memories that are declared with `per: person`."""

import json

import pytest

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.features.memory_of_people import MemoryOfPeople
from anima_engine.base.limits import PEOPLE_IN_A_MEMORY
from meadow_support import ANN, BOB
from support import MINUTE, ROOT, mistakes, tester
from talk_support import MEMORY, NAMES, Parlour, on_word, procedure

RULES = "".join(map(on_word, ("advance", "reset", "gift")))
PROCEDURES = {
    "advance": procedure("remember memory.stage[guest] + 1 as stage of guest", 'say "{memory.stage[guest]}"'),
    "reset": procedure("forget stage of guest"),
    "gift": procedure({"if since_set(memory.note[guest]) > 24h": ["remember 'had' as note of guest", 'say "Here."']}),
}


def parlour(saved=None, epoch_s=0):
    life = Parlour(RULES, **PROCEDURES)
    if saved:
        life.agent.restore(json.loads(json.dumps(saved)), epoch_s)
    return life


def test_each_person_has_their_own_whatever_they_are_called(monkeypatch):
    life = parlour()
    monkeypatch.setitem(NAMES, BOB, "Ann")
    assert [life.hear(each, "advance") for each in (ANN, ANN, BOB)] == [["1"], ["2"], ["1"]]
    life.hear(ANN, "reset")
    assert [life.hear(each, "advance") for each in (ANN, BOB)] == [["1"], ["2"]]


@pytest.mark.parametrize(("away_h", "said"), [(23, []), (25, ["Here."])])
def test_once_a_day_holds_through_a_restart(away_h, said):
    first = parlour()
    assert [first.hear(ANN, "gift") for _ in range(2)] == [["Here."], []]
    assert parlour(first.agent.save(10**9), 10**9 + away_h * 3_600).hear(ANN, "gift") == said


def test_a_stored_one_is_read():
    saved = json.loads((ROOT / "tests/formats/7/memory_of_people.json").read_text())
    assert parlour(saved, 1_800_000_100).hear(ANN, "advance") == ["3"]


def test_it_outlasts_an_edit_that_changes_its_type_and_one_that_changes_it_back():
    life = parlour()
    life.hear(ANN, "advance")
    as_text = {"procedures/advance.yaml": procedure('say "({memory.stage[guest]})"')}
    life.edit(as_text, MEMORY.replace("number, per", "text, per")).run(MINUTE)
    assert life.hear(ANN, "advance") == ["()"]
    assert life.edit().run(MINUTE).hear(ANN, "advance") == ["2"]


@pytest.mark.parametrize("stages", [(1, 2, 3), (3,)])
def test_a_crowd_pushes_out_neither_one_who_has_finished_nor_one_who_has_just_begun(stages):
    context = parlour().context
    memory, ann = context[MemoryOfPeople], Thing(ANN, "", 0)
    for stage in stages:
        memory.remember("stage", ann, stage)
    for serial in range(1_000, 1_000 + 3 * PEOPLE_IN_A_MEMORY):
        context.now_ms += 1_000
        memory.remember("stage", Thing(serial, "", 0), 1)
        assert serial < 1_100 or serial - 100 in memory.entries["stage"]
    assert memory.entry("stage", ann).value == 3 and len(memory.entries["stage"]) <= PEOPLE_IN_A_MEMORY


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("remember 1 as stage", "`stage` is kept for each person."),
        ("forget stage", "`stage` is kept for each person."),
        ("remember 1 as n of guest", "`n` holds only one value."),
        ("wait memory.stage", "`memory.stage` is kept for each person."),
        ("wait memory.n[guest]", "`memory.n` holds only one value."),
        ("wait memory.stage[guest.name]", "This is text, not a thing in the world."),
        ("wait since_set(memory.n)", "This is a number, not a memory of one person, as in memory.NAME[guest]."),
    ],
)
def test_a_mix_up_with_an_ordinary_memory_is_explained(step, message):
    files = tester(on_word("advance"), head=MEMORY, advance=procedure(step))
    assert [each.message for each in mistakes(files)] == [message]
