import re
import shlex
from xml.etree import ElementTree

import pytest

from anima import compile_content
from anima_lint.linting import lint_folder
from support import CONTENT, anima, tester, write

WRONG = "persona: grimm\ngiven: {load: {ore: 70%}, pack: {tinkering_tool: 2}}\nexpect: {rule: smelt_when_heavy}"


def run_tests(tmp_path, files, *flags):
    write(tmp_path / "content", files)
    return anima("test", *flags, cwd=tmp_path)


def test_a_failure_explains_itself_as_why_does(tmp_path):
    result = run_tests(tmp_path, {"scenarios/wrong.yaml": WRONG}, "--junit", "out.xml")
    assert (
        result.returncode == 1
        and "scenarios/wrong.yaml:3: Expected `smelt_when_heavy` to win, but dig won" in result.stdout
    )
    clause = "until the weight that it carries is more than its carrying limit times its “smelt above” setting"
    assert clause in result.stdout and "its “smelt above” setting is 85%" in result.stdout
    suite = ElementTree.parse(tmp_path / "out.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("1", "1") and clause in suite.find("testcase/failure").text
    command = result.stdout.partition("See: ")[2].splitlines()[0]
    assert clause in anima(*shlex.split(command)[1:], cwd=tmp_path).stdout


@pytest.mark.parametrize("expect", ["do: smelt_ore", "sometime: doing(smelt_when_heavy)"])
def test_of_many_rules_a_failure_lists_those_that_it_is_about(tmp_path, expect):
    output = run_tests(tmp_path, {"scenarios/wrong.yaml": f"persona: grimm\nlasts: 5s\nexpect:\n  {expect}"}).stdout
    assert "smelt_when_heavy (priority 2)" in output and "Chosen, " in output
    assert "return_to_life" not in output and "Other rules held back: " in output


@pytest.mark.parametrize(
    ("expect", "words"),
    [
        ("always: me.gold < 2000", "should always be true. At 31s, the money in its backpack is 6,000 gold"),
        ("sometime: [me.gold > 2000, me.dead]", "Expected that it is dead. That was never true"),
        ("at_end: run.deaths == 1", "the number of deaths is 0"),
    ],
)
def test_each_kind_of_expectation_can_fail(tmp_path, expect, words):
    scenario = (
        f"persona: tester\nlasts: 1m\nseeds: 2\nhappenings: [{{at: 30s, give: {{gold: 5000}}}}]\nexpect:\n  {expect}"
    )
    result = run_tests(tmp_path, {**tester("nap: {priority: 1, do: rest}"), "scenarios/one.yaml": scenario})
    assert result.returncode == 1 and words in result.stdout and "2 of 2 seeds" in result.stdout


def test_coverage_names_the_authors_own_rules_and_outcomes_that_were_not_reached(tmp_path):
    files = tester(
        "mend: {priority: 1, do: mend}\nnever: {priority: 2, do: rest}",
        "skills: {healing: {start: 50}, focus: {start: 50}}",
        mend="steps:\n- use bandage on myself\n- wait for: {not_hurt: wait 5s, bandage_begun: succeed}",
    )
    files["scenarios/one.yaml"] = "persona: tester\nlasts: 10s\nexpect: {do: mend}"
    result = run_tests(tmp_path, files)
    assert result.returncode == 0 and "Rules reached: 1 of 2" in result.stdout and ": never" in result.stdout
    assert "Outcomes reached: 1 of 2\n  untried procedures/mend.yaml:3: bandage_begun" in result.stdout
    assert anima("test", "--strict", cwd=tmp_path).returncode == 1


def test_the_world_can_differ_from_what_the_character_believes(tmp_path):
    scenario = """
        persona: grimm
        given: {pack: {digging_tool: 0, tinkering_tool: 2}, params: {spare_tools: 3}}
        world: {vendors: {tinker: {sells: {shovel: {price: 300}}}}}
        lasts: 70s
        expect: {at_end: "run.gold_spent == 900 && price(pickaxe) == 22"}
    """
    assert "1 passed" in run_tests(tmp_path, {"scenarios/dear.yaml": scenario}).stdout


@pytest.mark.parametrize(
    ("pacing", "scenario", "harm"),
    [
        ("between_actions: 400ms", "keeps_to_the_servers_pace", "was told to wait is 0. That should be true"),
        ("reopen_pack: 0s", "notices_missing_tools", "the amount of digging tool really in its backpack is 0"),
    ],
)
def test_a_shipped_scenario_shows_the_harm_of_bad_pacing(tmp_path, pacing, scenario, harm):
    files = {f"scenarios/{scenario}.yaml": next(CONTENT.glob(f"scenarios/*/{scenario}.yaml")).read_text()}
    assert run_tests(tmp_path, files).returncode == 0
    result = run_tests(tmp_path, {"game/pace.yaml": f"pacing: {{{pacing}}}"})
    assert result.returncode == 1 and harm in result.stdout


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("persona: grim\nexpect: {rule: dig}", "unknown-name", "`grimm`"),
        ("persona: grimm\nexpect: {rule: digg}", "unknown-name", "`dig`"),
        ("persona: grimm\nexpect: {}", "missing-key", "expects nothing"),
        ("persona: grimm\nexpect: {always: me.dead}", "missing-key", "`lasts`"),
        ("persona: grimm\nlasts: 900h\nexpect: {always: me.dead}", "past-limit", "48h"),
        ("persona: grimm\nlasts: 1m\nexpect: {always: run.deth > 0}", "unknown-name", "deaths"),
        ("persona: grimm\nlasts: 1m\nhappenings: [{at: 2m, hits: 5%}]\nexpect: {rule: dig}", "bad-value", "after"),
        ("persona: grimm\ngiven: {params: {smelt_abve: 5%}}\nexpect: {rule: dig}", "unknown-name", "smelt_above"),
        ("persona: grimm\nfaults: {lagg: 1s}\nexpect: {rule: dig}", "unknown-key", "`lag`"),
        ("persona: grimm\nworld: {server: {lag: soon}}\nexpect: {rule: dig}", "bad-value", "duration"),
        ("persona: grimm\ngame: {pacing: {between_actions: 1ms}}\nexpect: {rule: dig}", "bad-value", "400ms"),
        ("persona: grimm\nworld: {items: {shovel: off}}\nexpect: {rule: dig}", "bad-value", "shovel"),
    ],
)
def test_lint_finds_a_scenarios_mistakes_and_they_do_not_stop_a_simulation(tmp_path, text, code, words):
    (found,) = lint_folder(write(tmp_path, {"scenarios/one.yaml": text})).diagnostics
    assert (found.span.file, found.code) == ("scenarios/one.yaml", code) and words in found.message + found.help
    assert compile_content(tmp_path).digest == compile_content().digest


@pytest.mark.soak
def test_the_bundled_scenarios_reach_four_in_five_outcomes():
    reached, of = re.search(r"Outcomes reached: (\d+) of (\d+)", anima("test", CONTENT).stdout).groups()
    assert int(reached) >= 0.8 * int(of)
