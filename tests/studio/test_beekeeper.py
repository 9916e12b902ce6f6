"""A trade with a fixture of its own, and the slips that an author makes in setting it up."""

from types import SimpleNamespace

import pytest

from anima_engine.compiler.source.yaml_edits import values_of
from anima_lint import fixing
from anima_lint.linting import lint_folder
from anima_simulator.run.simulation import Simulation
from anima_studio.calls.editing import edited, offer, path_at
from anima_studio.checking import Checker
from anima_studio.spots import fault_at
from support import MINUTE, write

GARDEN = "locations/garden.yaml"
FILES = {
    "game/bees.yaml": "interactions: {take_honey: {use: beehive, gives: {jar_honey: 1}, again_after: 5m}}\n"
    "items: {beehive: {graphics: [2330]}}\n",
    "professions/beekeeper.yaml": "trade: {sell: [jar_honey], gather: [take_honey]}\n"
    "skills: {cooking: {start: 50}, healing: {start: 50}}\n",
}
MELISSA = {"personas/melissa.yaml": "name: Melissa\nprofession: beekeeper\nhome: garden\n"}


def garden(at, hive):
    """Round a yard that has no way in."""
    wall = "{ground: wall, area: [2304, 694, 2316, 706], outline: true}"
    return {GARDEN: f"at: {at}\nfixtures: [{{item: beehive, at: {hive}}}]\nsketch: [{wall}]\n"}


def misplaced(folder):
    return [each for each in lint_folder(folder).diagnostics if each.code == "wrong-place"]


@pytest.mark.parametrize(
    ("hive", "why"),
    [([2300, 730], "30 tiles away"), ([2310, 700], "no way to get near it"), ([2305, 700], None), ([2300, 715], None)],
)
def test_a_hive_out_of_reach_is_a_mistake(tmp_path, hive, why):
    found = misplaced(write(tmp_path, FILES | garden([2300, 700], hive)))
    assert [(each.span.line, why in each.message) for each in found] == ([(2, True)] if why else [])


def test_a_run_says_that_the_hive_is_out_of_reach(tmp_path):
    plan = Checker(write(tmp_path, FILES | MELISSA | garden([2300, 700], [2300, 730])), None).plan()
    simulation = Simulation(plan, ["melissa"], 1)
    simulation.run_until(17 * MINUTE)
    (problem,) = simulation.finish()["problems"]
    wanted = (
        "all that it needs for “take honey”, but it lacks a beehive: the one at 2300,730 is out of reach from garden"
    )
    assert wanted in problem["message"]


def test_a_spot_in_the_sea_is_noticed_and_the_fix_takes_the_hive_along(tmp_path):
    plan = Checker(write(tmp_path, FILES), None).plan()
    fault = fault_at(plan, None, (1498, 1844))
    assert "no way" in fault["message"] and fault_at(plan, None, fault["better"]) is None
    text = "at: [1498, 1844]\nfixtures: [{item: beehive, at: [1498, 1844]}]\n"
    (found,) = misplaced(write(tmp_path, {GARDEN: text}))
    assert fixing.apply(text.encode(), list(found.fix)).decode() == text.replace(
        "[1498, 1844]", str([*fault["better"]])
    )


def test_what_stands_in_a_place_follows_its_spot():
    text = "at: [10, 20]  # the gate\narea: [8, 18, 14, 24]\nfixtures: [{item: beehive, at: [12, 21, 5]}]\n"
    typed = edited(None, text, "place", ["at", 1], 30)
    assert typed == "at: [10, 30]  # the gate\narea: [8, 28, 14, 34]\nfixtures: [{item: beehive, at: [12, 31, 5]}]\n"
    assert values_of(edited(None, text, "place", ["at"], [11, 20]))["fixtures"][0]["at"] == [13, 21]
    assert edited(None, text, "place", ["at", 0], "ten") == text.replace("[10,", "[ten,")


def test_a_job_that_nobody_has_is_offered_a_home_by_its_work(tmp_path):
    checker = Checker(write(tmp_path, FILES | garden([1487, 1875], [1487, 1875])), None)
    homes = offer(SimpleNamespace(checker=checker), "beekeeper")["homes"]
    assert "garden" in homes and "minoc_bank" not in homes


def test_a_question_between_brackets_blocks_no_edit():
    text = "name: Zoë 🐝  # née\ntopics: {way: {words: [Where?], say: [Here.]}}\nhome: a\n"
    assert edited(None, text, "set", ["home"], "b") == text.replace("home: a", "home: b")
    assert edited(None, text, "rewrite", ["topics", "way", "say", 0], "There.") == text.replace("Here.", "There.")
    assert path_at(None, text, 3) == ["home"] and path_at(None, text, 2, 24) == ["topics", "way", "words", 0]
