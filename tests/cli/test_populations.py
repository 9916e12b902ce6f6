"""An operator's day, through the command line."""

import io
import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest
import yaml
from rich.console import Console
from typer.testing import CliRunner

from anima.main import app
from anima.render.dashboard import Logger, dashboard
from anima_engine.agent.core.places.shared_knowledge import FIXTURE, MISSING, VENDOR, Finding
from anima_engine.population import Population
from anima_runtime.agents.run_agents import Start
from anima_runtime.fleet.fleet import Fleet
from anima_runtime.store.database import Database
from population_support import folk
from support import ROOT, anima, tester, write
from wire_support import on_stage

COUNTING = folk(
    4,
    "count: {priority: 5, do: count}",
    "memory: {turns: {type: number, start: 0}}",
    {"count": ["wait 5s", "remember memory.turns + 1 as turns"]},
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(folder, *flags, port=0):
    command = [sys.executable, "-m", "anima", "run", "folk", "--speed", "20", "--log", "-", "--json", *flags]
    environment = {**os.environ, "ANIMA_METRICS_PORT": str(port)}
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def logged(process, words, times=1):
    for line in process.stderr:
        times -= words in line
        if not times:
            return json.loads(line)
    raise AssertionError(f"the run ended without saying {words}")


def turns(path):
    with closing(Database(str(path))) as database:
        return {name.partition("/")[2]: saved["values"]["turns"] for name, saved in database.memories().items()}


def test_after_a_kill_the_store_is_whole_and_memory_carries_on(tmp_path):
    write(tmp_path / "content", COUNTING)
    with running(tmp_path, "--store", "a.db") as process:
        logged(process, "is in the world", 4)
        while len(counts := turns(tmp_path / "a.db")) < 4 or min(counts.values()) < 15:
            assert process.poll() is None
            time.sleep(0.2)
    with closing(sqlite3.connect(tmp_path / "a.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    before = turns(tmp_path / "a.db")
    again = anima("run", "folk", "--speed", 20, "--minutes", 0.6, "--store", "a.db", cwd=tmp_path)
    after = turns(tmp_path / "a.db")
    assert again.returncode == 0 and all(0 < after[name] - before[name] < 9 for name in before)
    assert "count won" in anima("why", min(before), "--at", "30s", "--store", "a.db", cwd=tmp_path).stdout


def test_a_second_run_of_the_same_characters_is_refused_and_the_first_plays_on(tmp_path):
    write(tmp_path / "content", COUNTING)
    with running(tmp_path, "--store", "a.db", "--journal", "a.jsonl") as first:
        logged(first, "is in the world", 4)
        second = anima("run", "folk", "--minutes", 0.01, "--store", "a.db", "--journal", "a.jsonl", cwd=tmp_path)
        assert first.poll() is None
    assert (second.returncode, second.stdout) == (1, "") and "is already playing" in second.stderr
    assert [path.name for path in tmp_path.glob("a.jsonl*")] == ["a.jsonl"]


@pytest.mark.skipif(os.name == "nt", reason="one process cannot press Ctrl-C for another on Windows")
def test_edits_are_followed_metrics_are_served_and_ctrl_c_sums_up(tmp_path):
    procedure, port = write(tmp_path / "content", COUNTING) / "procedures/count.yaml", free_port()
    with running(tmp_path, port=port) as process:
        logged(process, "is in the world", 4)
        (procedure.parent / ".#count.yaml").symlink_to("nowhere")
        procedure.write_text("steps: [wiat 5s]")
        assert "count.yaml:1" in logged(process, "cannot be used")["message"]
        procedure = procedure.rename(procedure.with_suffix(".YAML"))
        assert "count.YAML:1" in logged(process, "cannot be used")["message"]
        procedure.write_text("steps: [wait 2s]")
        assert logged(process, "being applied")["event"] == "plan"
        metrics = build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/metrics").read().decode()
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate()
    assert 'anima_online{persona="tester"} 4.0' in metrics and "anima_logins_total 4.0" in metrics
    assert process.returncode == 0 and "Traceback" not in errors and json.loads(output)["population"]["plans"] == 2


def test_findings_are_listed_and_exported_as_locations_that_lint_clean(tmp_path):
    now = int(time.time())
    with closing(Database(str(tmp_path / "anima.db"))) as database:
        database.write(
            [
                Finding(FIXTURE, "forge", 2500, 480, 0, 0.8, now - 3_600),
                Finding(FIXTURE, "anvil", 2501, 480, 0, 0.8, now),
                Finding(VENDOR, "tinker", 2510, 490, 0, 0.8, now),
                Finding(MISSING, "forge", 2468, 554, 5, 0.8, now, "minoc_smithy_yard"),
            ]
        )
    assert re.search(r"fixture +2500,480 +80% +1h.* forge", anima("places", cwd=tmp_path).stdout)
    assert anima("places", "--export", "content", cwd=tmp_path).stdout.count("Wrote") == 3
    assert anima("lint", "--strict", cwd=tmp_path).returncode == 0
    forges = anima("eval", "places.forge", cwd=tmp_path).stdout
    assert "found_" in forges and "minoc_smithy_yard" not in forges
    assert "Wrote" not in anima("places", "--export", "content", cwd=tmp_path).stdout


def test_a_preview_keeps_to_the_share_and_can_be_questioned(tmp_path):
    write(tmp_path / "content", COUNTING)
    summary = json.loads(anima("simulate", "folk", "--hours", 0.1, "--player-limit", 5, "--json", cwd=tmp_path).stdout)
    assert summary["population"]["most_online"] == 3
    name = next(each["name"] for each in summary["characters"] if each["procedures"])
    assert "count won" in anima("why", name, "--population", "folk", "--at", "1m", cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "town", "--node", "3/2"], "--node 2/5"),
        (["run", "grimm", "--node", "1/2"], "a population"),
        (["simulate", "town", "--start", "25:00"], "--start"),
        (["simulate", "twon"], "town"),
        (["places"], "no store"),
    ],
)
def test_wrong_usage_says_what_to_type(tmp_path, arguments, words):
    result = anima(*arguments, cwd=tmp_path)
    assert result.returncode and words in result.stderr and "Traceback" not in result.stderr
    assert not list(tmp_path.iterdir())


def test_the_commands_of_the_deployment_examples_run(tmp_path):
    unit = re.search("ExecStart=(.*)", (ROOT / "deploy/anima@.service").read_text())[1].replace("%i", "1").split()
    _, stateful_set = yaml.safe_load_all((ROOT / "deploy/statefulset.yaml").read_text())
    pod = [
        word.replace("$(NODE)", "2") for word in stateful_set["spec"]["template"]["spec"]["containers"][0]["command"]
    ]
    write(tmp_path / "content", {"populations/realm.yaml": "members: [{persona: hob, count: 6}]"})
    anima("compile", "-o", "plan.json", cwd=tmp_path)
    packing = re.search("#   anima (compile .*)", (ROOT / "deploy/statefulset.yaml").read_text())[1].split()
    assert anima(*packing, cwd=tmp_path).returncode == 0 and (tmp_path / packing[-1]).stat().st_size < 2**20
    played = []
    for command in (unit, pod):
        words = [word.rpartition("/")[2] if ".json" in word else word for word in command[1:]]
        summary = json.loads(anima(*words, "--minutes", 0.3, "--speed", 20, "--json", cwd=tmp_path).stdout)
        played += [each["name"] for each in summary["characters"]]
    assert len(played) == len(set(played)) == 6


def test_the_dashboard_says_who_is_where_and_keeps_text_as_text():
    async def scene(stage):
        logger = Logger(None, has_dashboard=True)
        fleet = Fleet(stage.folk(), stage.atlas, Start("folk"), stage.settings(), stage.clock, logger)
        async with stage.living(fleet):
            await stage.until(lambda: all(seat.session.wire_agent.agent.doing for seat in fleet.seats.values()))
            logger("warning", "idle", "[bold]\x1b[2J", "Eve")
            console = Console(width=80, record=True, file=io.StringIO())
            console.print(dashboard(fleet, logger, 40))
        return console.export_text()

    screen = on_stage(scene, COUNTING)
    assert "4 online of 4 wanted" in screen and len(re.findall(r"tester +2476,413 +count +80/80", screen)) == 4
    assert "Eve: [bold]" in screen and "\x1b" not in screen


@pytest.mark.parametrize(
    ("name", "limit"),
    [("ringers", "cooldown: 12h"), ("tester", "when: since(ring) > 12h")],
    ids=["population", "alone"],
)
def test_a_rules_timer_outlives_a_restart(tmp_path, name, limit):
    rules = f"ring: {{priority: 3, {limit}, do: ring}}\nidle: {{priority: 9, do: rest}}"
    files = tester(rules, "skills: {cooking: {start: 50}, healing: {start: 50}}", ring=['say "Dong!"'])
    write(tmp_path / "content", {**files, "populations/ringers.yaml": "members: [{persona: tester, count: 1}]"})
    command = "run", name, "--speed", 20, "--minutes", 0.5, "--store", "a.db", "--json"
    runs = [json.loads(anima(*command, cwd=tmp_path).stdout)["characters"][0]["procedures"] for _ in range(2)]
    assert ["ring" in each for each in runs] == [True, False]


def test_a_live_run_works_out_its_members_once(tmp_path, monkeypatch):
    made, make = [], Population.__init__
    monkeypatch.setattr(Population, "__init__", lambda *given: made.append(make(*given)))
    monkeypatch.chdir(write(tmp_path / "content", folk(2)).parent)
    for runs in (1, 2):  # the second has a roster in its store
        result = CliRunner().invoke(app, "run folk --practice --store a.db --speed 50 --minutes 0.5")
        assert (result.exit_code, len(made)) == (0, runs), result.output
