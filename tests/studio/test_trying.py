"""What the page does in place of `anima test`, `anima eval` and `anima explain`, and what a change starts from."""

from types import SimpleNamespace

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_studio.calls.forms import borrowed_rules, game_fact, param_values
from anima_studio.calls.trying import run_scenario, work_out
from anima_studio.checking import Checker
from support import write

FILES = {
    "personas/robin.yaml": "name: Robin\nprofession: fletcher\nhome: vesper_bank\n",
    "professions/fletcher.yaml": """
        uses: [survival]
        params: {patience: 7}
        skills: {fletching: {start: 50}, lumberjacking: {start: 50}}
        rules:
          spend: {priority: 4, when: me.gold > 5000, do: rest}
          idle: {priority: 9, do: rest}
        """,
    "scenarios/idles.yaml": "persona: robin\nexpect: {rule: idle}\n",
    "scenarios/spends.yaml": "persona: robin\nseeds: 2\nexpect: {rule: spend}\n",
}


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("content"), FILES)
    return SimpleNamespace(checker=Checker(folder, None), maps=None, files=SimpleNamespace(folder=folder))


def test_a_scenario_says_whether_it_passed_and_what_it_left_untried(studio):
    passed, failed = run_scenario(studio, "idles"), run_scenario(studio, "spends")
    assert passed["failures"] == [] and [each["name"] for each in passed["untried"]] == ["spend"]
    assert [each["seed"] for each in failed["failures"]] == [1, 2] and "`spend`" in failed["failures"][0]["message"]
    with pytest.raises(AnimaError, match="no scenario called `gone`"):
        run_scenario(studio, "gone")


def test_the_tutorials_sums_are_worked_out(studio):
    assert 1 < work_out(studio, "robin", "return_on(bow)") < 2
    with pytest.raises(AnimaError, match="Did you mean `board`"):
        work_out(studio, "robin", "price(boardd)")
    with pytest.raises(AnimaError, match="no character called `nobody`"):
        work_out(studio, "nobody", "1")


def test_a_change_starts_from_what_is_there(studio):
    assert game_fact(studio, ["vendors", "bowyer", "buys", "bow"]) == 17
    assert game_fact(studio, ["vendors", "bowyer", "buys", "moon"]) is None
    assert param_values(studio, "personas/robin.yaml", {"profession": "fletcher"})["patience"] == 7
    borrowed = borrowed_rules(studio, "fletcher")
    assert borrowed and "idle" not in borrowed and all("priority" in each for each in borrowed.values())
