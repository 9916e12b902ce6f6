import json

import pytest

import anima as api
from support import anima, tester, write

BROKEN = {"personas/bob.yaml": "name: Bob\nprofession: minor\n"}


def test_simulate_in_an_empty_folder_says_that_it_uses_the_bundled_world(tmp_path):
    result = anima("simulate", "grimm", "--hours", 0.5, cwd=tmp_path)
    assert result.returncode == 0 and "bundled" in result.stderr
    assert all(word in result.stdout for word in ("Gold", "mining", "lingering", "stuck", "mine_ore", "metal_shield"))
    assert max(map(len, result.stdout.splitlines())) <= 80


def test_the_json_summary_the_journal_and_the_api_agree(tmp_path):
    assert anima("compile", "-o", tmp_path / "plan.json").returncode == 0
    flags = (
        "--hours",
        0.25,
        "--seed",
        7,
        "--json",
        "--journal",
        tmp_path / "run.jsonl",
        "--plan",
        tmp_path / "plan.json",
    )
    summary = json.loads(anima("simulate", "grimm", *flags).stdout)
    assert summary == api.simulate(api.load_plan(tmp_path / "plan.json"), "grimm", hours=0.25, seed=7)
    assert (summary["seed"], summary["hours"], summary["problems"]) == (7, 0.25, [])
    header, *records = map(json.loads, (tmp_path / "run.jsonl").read_text().splitlines())
    assert (header["format"], header["version"]) == ("anima-journal", 1)
    swings = [each["result"] for each in records if each["kind"] == "outcome" and each["procedure"] == "mine_ore"]
    assert swings.count("missed") == summary["characters"][0]["procedures"]["mine_ore"]["missed"] > 50


def test_lint_gives_text_or_json_and_exit_codes(tmp_path):
    write(tmp_path / "content", BROKEN)
    text, data = anima("lint", cwd=tmp_path), anima("lint", "content", "--format", "json", cwd=tmp_path)
    assert text.returncode == data.returncode == 1 and "content/personas/bob.yaml:2:13" in text.stdout
    assert json.loads(data.stdout) == [
        {"file": "content/personas/bob.yaml", "line": 2, "column": 13, "end_column": 18, "fixable": False,
         "code": "unknown-name", "severity": "error",
         "message": "There is no profession called `minor`.", "help": "Did you mean `miner`?"}
    ]  # fmt: skip
    clean = anima("lint", "content", "--format", "json")
    assert (clean.returncode, json.loads(clean.stdout)) == (0, [])


def test_a_failed_compile_leaves_the_old_plan_alone(tmp_path):
    write(tmp_path, {"content/personas/bob.yaml": BROKEN["personas/bob.yaml"], "plan.json": "old"})
    result = anima("compile", "-o", "plan.json", cwd=tmp_path)
    assert result.returncode == 1 and "miner" in result.stderr and (tmp_path / "plan.json").read_text() == "old"


def test_eval_answers_each_line():
    lines = "me.gold / 8\nme.hits < me.max_hits * 30%\npack.ore\n1 / bank.ore\nme.hitz\n\n1e308 * 10\n"
    result = anima("eval", "-", "--set", "me.hits=20", "--set", "pack.large_iron_ore=3", stdin=lines)
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert answers[:3] == [{"value": 125}, {"value": True}, {"value": 3}] and len(answers) == 7
    assert "zero" in answers[3]["error"] and "`hits`" in answers[4]["error"] and "error" in answers[6]
    assert anima("eval", "-1 + 5m").stdout == "299\n"


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["simulate", "grim"], 2, "Did you mean `grimm`?"),
        (["simulate", "grimm", "--hours", "nan"], 2, "--hours must be"),
        (["simulate", "grimm", "--content", "nowhere"], 2, "not a folder"),
        (["simulate", "grimm", "--plan", "README.md"], 1, "not a plan"),
        (["simulate", "grimm", "--journal", "nowhere/run.jsonl"], 1, "Cannot write"),
        (["eval", "me.hits +"], 1, "ends too early"),
        (["eval", "1", "--set", "me.load=1"], 2, "worked out from"),
    ],
)
def test_bad_input_gets_plain_words(arguments, code, words):
    result = anima(*arguments)
    assert (
        (result.returncode, result.stdout) == (code, "") and words in result.stderr and "Traceback" not in result.stderr
    )


def test_problems_fail_only_under_strict_and_names_stay_text(tmp_path):
    files = tester("never: {priority: 1, when: me.dead, do: rest}")
    files["personas/tester.yaml"] = 'name: "\\e[31m[bold]광부"\nprofession: testing'
    flags = "simulate", "tester", "--hours", 0.1, "--content", write(tmp_path, files)
    result = anima(*flags, PYTHONIOENCODING="cp1252")
    assert result.returncode == 0 and "no rule was ready" in result.stdout and "\\x1b[31m[bold]" in result.stdout
    assert anima(*flags, "--strict").returncode == 1
