"""The two speeds, the days of a long run, and the progress bar."""

import io
import json
import shlex
import sys
from types import SimpleNamespace

import pytest

from anima.render import progress, summary
from anima_engine.agent.program import Program
from anima_engine.journal import records
from anima_engine.journal.days import mean_days
from anima_engine.journal.summary import Tally, summarise
from anima_simulator.batch.local import in_parallel
from anima_simulator.batch.statistics import run_once
from anima_simulator.run.progress import watched_by
from anima_studio.runs.kept import KeptRuns
from browsers import new_page
from support import HOUR, MINUTE, anima, plan_of, tester, write

DAY = 24 * HOUR
# It has one thing to sell, and so earns on the first day only.
IDLER = {
    **tester(
        "sell: {priority: 4, when: count(dagger) > 0, do: sell_up}\nidle: {priority: 5, do: doze}",
        "seasoned: {kit: {dagger: 3}}",
        sell_up=["go to a buyer of dagger", "sell dagger"],
        doze=["wait 50m"],
    ),
    "populations/folk.yaml": "members: [{persona: tester, count: 2}]",
}


def tally_of(persona, *happenings):
    tally = Tally(Program(plan_of()).persona(persona), "gold")
    for each in happenings:
        tally.add(each)
    return tally


def sale(at_ms, gold):
    return records.Sold(at_ms, "Somebody", "smith", {"dagger": 1}, gold)


def test_each_day_has_what_happened_in_it_by_persona():
    first = tally_of("grimm", sale(HOUR, 100), sale(DAY, 20), sale(DAY + 1, 3), records.Died(3 * DAY + 5, "", [0, 0]))
    second = tally_of("grimm", records.Bought(2 * DAY + HOUR, "", "smith", {"tongs": 1}, 7), sale(3 * DAY + HOUR, 50))
    run = summarise(1, 3 * DAY + 6 * HOUR, "", [first, second, tally_of("ash", sale(30 * HOUR, 9))])
    days = run["days"]
    assert [(day["day"], day["hours"], day["whole"]) for day in days] == [
        *((number, 24, True) for number in (1, 2, 3)),
        (4, 6, False),
    ]
    earned = [(day["gold_earned"]["grimm"], day["gold_earned"]["ash"]) for day in days]
    assert earned == [(120, 0), (3, 9), (0, 0), (50, 0)]
    assert [day["gold_spent"]["grimm"] for day in days] == [0, 0, 7, 0]
    assert [day["deaths"]["grimm"] for day in days] == [0, 0, 0, 1]
    rows = [line.split() for line in summary._days(days)]
    assert ["4", "50", "-", "-", "1", "-", "only", "6h"] in rows and ["grimm", "120", "3", "-", "50"] in rows


def test_only_a_run_of_more_than_a_day_has_days_and_only_a_years_worth():
    assert "days" not in summarise(1, DAY, "", [tally_of("grimm", sale(HOUR, 1))])
    endless = tally_of("grimm", *(sale(day * DAY, day) for day in range(1, 1_001)))
    earned = [day["gold_earned"]["grimm"] for day in summarise(1, 1_000 * DAY, "", [endless])["days"]]
    assert earned == [*range(635, 1_001)]


def test_a_problem_counts_on_each_day_that_it_lasts_and_when_there_are_too_many_to_list():
    lasting = tally_of("ash", *(records.Problem(hour * HOUR, "", "idle", "", []) for hour in range(20, 30)))
    many = tally_of("grimm", *(records.Problem(hour * HOUR, "", "odd", "") for hour in range(1, 73)))
    run = summarise(1, 3 * DAY, "", [lasting, many])
    assert [day["problems"] for day in run["days"]] == [{"ash": count, "grimm": 24} for count in (1, 1, 0)]
    assert len(run["problems"]) == 51


def test_the_days_of_several_seeds_are_averaged():
    runs = [summarise(1, 2 * DAY, "", [tally_of("grimm", sale(DAY + 1, gold))])["days"] for gold in (10, 15)]
    assert [day["gold_earned"] for day in mean_days(runs)] == [{"grimm": 0}, {"grimm": 12.5}]


def test_the_json_the_journal_and_the_report_of_a_long_fast_run_agree(tmp_path):
    write(tmp_path / "content", IDLER)
    outputs = "--json", "--journal", "run.jsonl", "--report", "run.html"
    done = anima("simulate", "tester", "--days", 1.25, "--fast", "--seasoned", *outputs, cwd=tmp_path)
    run = json.loads(done.stdout)
    (character,), earned = run["characters"], [day["gold_earned"]["tester"] for day in run["days"]]
    assert earned == [character["gold_earned"], 0] and earned[0] > 0
    assert sum(day["gained"]["tester"] for day in run["days"]) == character["gained"]
    with (tmp_path / "run.jsonl").open() as journal:
        assert json.loads(next(journal))["speed"] == run["speed"] == "fast"
    assert done.stderr == "Wrote run.html. Open it in a browser.\n"
    with new_page("chromium") as page:
        page.goto((tmp_path / "run.html").as_uri())
        assert page.inner_text("#run").endswith(", fast")
        rows = [row.split("\t")[:2] for row in page.inner_text("#days").splitlines()]
        assert rows[1:] == [["1", str(earned[0])], ["2 (only 6h)", "0"]]


@pytest.mark.parametrize("fast", [False, True])
def test_a_problem_is_shown_again_at_the_speed_that_found_it(fast):
    plan = plan_of(tester("never: {priority: 5, when: me.gold > 5000, do: rest}"))
    run = run_once(plan, "tester", 1, 15 * MINUTE, None, {"fast": fast})
    assert run["speed"] == ("fast" if fast else "exact")
    assert {"--fast" in shlex.split(each["replay"]) for each in run["problems"]} == {fast}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("simulate grimm --days 0", "--days must be above 0"),
        ("simulate grimm --days 2 --hours 3", "Give the length of the run once"),
        ("simulate grimm --fast --step-by-step", "Give only one of them"),
        ("why grimm --at 400d", "not a time in a run"),
    ],
)
def test_options_that_cannot_be_met_are_refused(arguments, words):
    done = anima(*arguments.split())
    assert done.returncode == 2 and words in done.stderr


@pytest.mark.parametrize(
    ("name", "hours", "speed"), [("tester", 4, "exact"), ("tester", 5, "fast"), ("folk", 0.1, "fast")]
)
def test_the_studio_plays_long_runs_and_populations_fast(tmp_path, name, hours, speed):
    runs = KeptRuns(tmp_path, None, str(tmp_path / "anima.db"))
    id = runs.start(plan_of(IDLER), name, hours)
    runs.wait()
    assert runs.details(id).result()["speed"] == speed


def test_workers_tell_of_runs_that_are_still_under_way():
    parts, plan = [], plan_of(IDLER)
    with watched_by(SimpleNamespace(advance=parts.append)):
        runs = list(in_parallel(run_once, [(plan, "tester", seed, 90 * MINUTE, None, {}) for seed in (1, 2, 3)]))
    assert sum(parts) == pytest.approx(3)
    assert runs[0] == run_once(plan, "tester", 1, 90 * MINUTE, None, {})


class Screen(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(("is_fast", "hint"), [(False, ". --fast is quicker"), (True, ""), (None, "")])
def test_the_bar_gives_the_time_left_and_then_goes(monkeypatch, is_fast, hint):
    clock = SimpleNamespace(now_s=0)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(sys, "stderr", screen := Screen())
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: clock.now_s))
    with progress.simulating("Simulating", is_fast, 10) as bar:
        for clock.now_s, runs in ((500, 1), (560, 1), (920, 6)):  # the first is slow to start
            bar.advance(runs)
    assert [line.rstrip() for line in screen.getvalue().split("\r")[1::2]] == [
        "Simulating ...",
        "Simulating [##                  ] 10%",
        f"Simulating [####                ] 20%, about 8m left{hint}",
        f"Simulating [################    ] 80%, about 2m left{hint}",
        "",
    ]
