"""Kept runs."""

import json
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from anima_engine.base.diagnostics import AnimaError, Report
from anima_engine.compiler.source.files import read_folder
from anima_simulator.run.simulation import Simulation
from anima_studio.calls import playing as calls
from anima_studio.checking import Checker
from anima_studio.runs import kept, playing
from anima_studio.runs.kept import KeptRuns
from anima_studio.runs.new_scenario import scenario_text
from studio_support import DOOMED
from support import MINUTE, plan_of, write

SAMPLE = Path(__file__).parents[1] / "formats/5/runs"


def opened(folder):
    return KeptRuns(folder, None, str(folder / "anima.db"))


def played(runs, who="dora", hours=0.05, files=DOOMED, **more):
    id = runs.start(plan_of(files), who, hours, **more)
    runs.wait()
    return id


def test_runs_played_at_once_are_those_of_the_command_line_and_outlast_the_studio(tmp_path):
    runs, plan = opened(tmp_path), plan_of(DOOMED)
    ids = {who: runs.start(plan, who, 0.05) for who in ("grimm", "ash")}
    runs.rename(ids["ash"], " A hunt ")
    runs.wait()
    runs = opened(tmp_path)
    assert [(each.who, each.name, each.state) for each in runs.labels()] == [
        ("ash", "A hunt", "done"),
        ("grimm", "", "done"),
    ]
    for who, id in ids.items():
        alone = Simulation(plan, [who], 1)
        alone.run_until(3 * MINUTE)
        assert runs.details(id).result()["digest"] == alone.finish()["digest"]
    report = Report()
    assert read_folder(tmp_path, report) == [] and report.diagnostics == []


def test_the_first_format_opens_and_tells_what_led_up_to_a_death(tmp_path):
    shutil.copytree(SAMPLE, tmp_path / ".anima/runs")
    runs = opened(tmp_path)
    (old,) = runs.labels()
    for id in (old.id, played(runs)):
        details = runs.details(id)
        (death,) = details.day("Dora")["deaths"]
        assert {name for _, name in death["attackers"]} == {"dire wolf"} and death["choices"][0][1] == "yawn"
        assert death["health"][0][1] > 50 and death["health"][-1][1] == 0
        assert "expect: {rule: yawn}" in scenario_text(details.moment("Dora", 0))
        assert "dora" in details.plan().personas and details.result()["seconds"] == 180
        assert calls.why(SimpleNamespace(runs=runs), id, "Dora", 0)["rows"][0]["rule"] == "yawn"


def test_a_long_run_keeps_few_decisions_but_those_before_a_death(tmp_path, monkeypatch):
    monkeypatch.setattr(playing, "_MOST_EXPLAINED", 1)
    hurt = "  wince: {priority: 1, when: me.hits < me.max_hits * 50% && !me.dead, interrupt: true, do: dawdle}\n"
    files = {**DOOMED, "professions/dawdler.yaml": DOOMED["professions/dawdler.yaml"] + hurt}
    runs = opened(tmp_path)
    details = runs.details(played(runs, files=files))
    day = details.day("Dora")
    at_s, rule = day["deaths"][0]["choices"][-1]
    assert rule == details.moment("Dora", at_s).decision.rule == "wince" and len(day["decisions"]) == 2


def test_a_stopped_run_keeps_what_was_played_and_one_cut_short_says_so(tmp_path):
    runs = opened(tmp_path)
    id, deleted = (runs.start(plan_of(DOOMED), "grimm", 720) for _ in range(2))
    assert "cut short" in opened(tmp_path).label(id).error
    runs.delete(deleted)
    runs.stop_all()
    assert runs.label(id).state == "stopped" and 0 < runs.details(id).result()["seconds"] < 720 * 3_600
    assert {each.name for each in (tmp_path / ".anima/runs").iterdir()} == {".gitignore", f"{id}.json", f"{id}.zip"}


def test_the_oldest_go_but_never_a_named_one(tmp_path, monkeypatch):
    monkeypatch.setattr(kept, "MOST_RUNS", 2)
    runs = opened(tmp_path)
    runs.rename(named := played(runs, hours=0.01), "Mine")
    _, newest = played(runs, hours=0.01), played(runs, hours=0.01)
    assert [each.id for each in runs.labels()] == [newest, named]
    monkeypatch.setattr(kept, "MOST_BYTES", 1_000)
    with pytest.raises(AnimaError, match="no room"):
        played(runs)
    assert len(runs.labels()) == 2


def test_a_damaged_or_later_run_says_so_and_can_be_deleted(tmp_path):
    folder = shutil.copytree(SAMPLE, tmp_path / ".anima/runs")
    runs = opened(tmp_path)
    (label,) = runs.labels()
    (folder / f"{label.id}.zip").write_bytes(b"PK")
    (folder / "00000000.json").write_text("[")
    (folder / "11111111.json").write_text(json.dumps({"format": "anima-run", "version": 2}))
    with pytest.raises(AnimaError, match="no such run"):
        runs.delete("../x")
    for id, words in ((label.id, "damaged"), ("00000000", "damaged"), ("11111111", "later Anima")):
        with pytest.raises(AnimaError, match=words):
            runs.details(id).result()
        runs.delete(id)
    assert runs.labels() == []


def test_two_runs_on_several_seeds_are_judged_as_by_diff(tmp_path):
    studio = SimpleNamespace(runs=(runs := opened(tmp_path)))
    before = played(runs, tries=3)
    after = played(runs, tries=3, files={**DOOMED, "locations/den.yaml": "at: [2530, 560]"})
    verdict = calls.verdict(studio, before, after)
    (deaths,) = (row for row in verdict["rows"] if row["label"] == "Deaths")
    assert (verdict["verdict"], deaths["old"], deaths["new"]) == ("gain", 1, 0)
    once = calls.play(studio, "dora", 0.05, seed=2, content_of=before)
    runs.wait()
    assert runs.label(once).figures["deaths"] == 1 and calls.verdict(studio, once, after) is None


def test_a_run_starts_at_the_hour_that_is_asked_for(tmp_path):
    rules = "rules:\n  prowl: {priority: 4, when: time.hour >= 22, do: dawdle}\n  stand: {priority: 5, do: dawdle}\n"
    runs, files = (
        opened(tmp_path),
        DOOMED | {"professions/dawdler.yaml": rules, "locations/den.yaml": "at: [2530, 560]"},
    )
    days = [runs.details(played(runs, files=files, start_hour=hour)).day("Dora") for hour in (None, 23)]
    assert [day["spans"][0][1] for day in days] == ["stand", "prowl"]


def test_a_scenario_is_watched_and_why_looks_inside_a_list_test(tmp_path):
    when = "nearby.creatures.exists(beast, beast.distance > 40)"
    rules = f"rules:\n  stare: {{priority: 4, when: '{when}', do: dawdle}}\n  stand: {{priority: 5, do: dawdle}}\n"
    scene = (
        "persona: dora\ngiven: {spot: [2530, 560], around: [{creature: cow, spot: [2533, 560]}]}\nexpect: {rule: stare}"
    )
    write(tmp_path, DOOMED | {"professions/dawdler.yaml": rules, "scenarios/stares.yaml": scene})
    studio = SimpleNamespace(runs=opened(tmp_path), checker=Checker(tmp_path, None))
    id = calls.play_scenario(studio, "stares", 1)
    studio.runs.wait()
    assert studio.runs.label(id).plan == calls.content_digest(studio)
    (row,) = (each for each in calls.why(studio, id, "Dora", 0)["rows"] if each["rule"] == "stare")
    assert re.search("“[a ]*cow” is 3 tiles", row["facts"]), row["facts"]
